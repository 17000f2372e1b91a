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
