import { expect, test } from 'vitest';
import { fit, piecesOf } from './lettering';

const measure = (text) => [...text].reduce((sum, letter) => sum + (letter > '\u2e80' ? 1 : 0.55), 0);
const set = (title, radius) =>
  fit(piecesOf(title), { radius, height: radius * 1.4, smallest: 10, largest: radius / 2 }, measure);
const text = ({ lines }) => lines.map((line) => line.text).join('');

const HEADLINE = 'Show HN: A “tiny” lock-picking robot (2026) that opens any safe in under an hour';
const JAPANESE = '#深夜の美術館で起きた不思議な出来事を語る会';

test('lines may end between words, in any script, and punctuation stays with its word', () => {
  expect(piecesOf('A “tiny” lock-pick (2026)')).toEqual(['A ', '“tiny” ', 'lock-', 'pick ', '(2026)']);
  expect(piecesOf('#SilentSunday')).toEqual(['#Silent', 'Sunday']);
  expect(piecesOf('#iPhoneArt')).toEqual(['#iPhone', 'Art']);
  expect(piecesOf(JAPANESE).slice(0, 2)).toEqual(['#深夜', 'の']);
});

test('a big ball holds the whole title, and a short title is set larger', () => {
  for (const title of [HEADLINE, JAPANESE]) expect(text(set(title, 60))).toBe(title);
  expect(set('Safe', 60).size).toBeGreaterThan(2 * set(HEADLINE, 60).size);
});

test('a small ball keeps its words whole', () => {
  expect(set('Building a house of cards', 20).lines.map(({ text }) => text.trim())).toEqual([
    'Building',
    'a house…',
  ]);
});

test('no word goes over two lines, and one is cut only if the title could not be begun otherwise', () => {
  const lines = (lettering) => lettering.lines.map(({ text }) => text.trim());
  for (const title of [HEADLINE, 'Championship winners announced', 'The Donaudampfschifffahrt']) {
    const words = piecesOf(title).map((piece) => piece.trim());
    for (let radius = 16; radius < 90; radius++) {
      const shown = lines(set(title, radius)).flatMap((line) => piecesOf(line.replace('…', '')));
      const whole = shown.map((piece) => piece.trim()).filter((word, index) => word === words[index]);
      if (whole.length === shown.length) continue;
      expect(whole.join('').length, `${shown}`).toBeLessThan(4);
      expect(shown).toHaveLength(whole.length + 1);
    }
  }
  const space = { radius: 25, height: 35, smallest: 14, largest: 12 };
  expect(lines(fit(['Championship'], space, measure))).toEqual(['Champio…']);
  expect(lines(fit(['Championship'], { ...space, tiniest: 8 }, measure))).toEqual(['Championship']);
});

test('at every size, lines stay inside the ball, legible, and start the title', () => {
  for (const title of [HEADLINE, JAPANESE, 'Donaudampfschifffahrtsgesellschaft', 'حكايات المتحف في الليل']) {
    for (let radius = 16; radius < 90; radius++) {
      const lettering = set(title, radius);
      expect(lettering.size).toBeGreaterThanOrEqual(10);
      expect(text(lettering) === title || title.startsWith(text(lettering).slice(0, -1))).toBe(true);
      for (const line of lettering.lines) {
        expect(line.room).toBeLessThan(2 * radius);
        expect(measure(line.text.trim()) * lettering.size * 0.8).toBeLessThanOrEqual(line.room + 1e-9);
      }
    }
  }
});
