import type { Page } from '@playwright/test';
import { winStages } from './support/jobs';
import { SIZES, expect, settle, test } from './support';

const STAGES = `stage: pickpocket first-dip at hotel mark baron gives key
  stage: heist first-steps at ship
  stage: safe petty-cash at shop`;

/** What is wrong with the words of the story's panels, and how many faces were measured. */
const measure = (page: Page) =>
  page.locator('figure').evaluateAll((panels) => {
    const faults = [];
    let faceCount = 0;
    for (const [number, panel] of panels.entries()) {
      const boxes = (selector: string) =>
        [...panel.querySelectorAll(selector)].map((part) => part.getBoundingClientRect());
      const [frame, [words], [tail], faces] = [
        panel.getBoundingClientRect(),
        boxes('p'),
        boxes('.tail'),
        boxes('[data-face]'),
      ];
      const isFramed = (box: DOMRect) =>
        box.left >= frame.left &&
        box.right <= frame.right &&
        box.top >= frame.top &&
        box.bottom <= frame.bottom;
      const isOnAFace = (box: DOMRect) =>
        faces.some(
          (face) =>
            box.left < face.right && face.left < box.right && box.top < face.bottom && face.top < box.bottom,
        );
      faceCount += faces.length;
      if (![words, ...faces].every(isFramed)) faults.push(`${number}: cut off`);
      if (isOnAFace(words) || (tail && isOnAFace(tail))) faults.push(`${number}: a face is covered`);
      if (!tail) continue;

      const name = panel.querySelector('bdi').textContent;
      const [speaker] = boxes(`[aria-label="${name}"] [data-face]`);
      const offset = (face: DOMRect) => Math.abs(face.left + face.right - tail.left - tail.right) / 2;
      if (faces.some((face) => offset(face) < offset(speaker)) || offset(speaker) > speaker.width * 1.5)
        faults.push(`${number}: the tail misses the speaker`);
      if (tail.left < words.left || tail.right > words.right) faults.push(`${number}: the tail is adrift`);
    }
    return { faults, faceCount };
  });

test('balloons point at the speaker and cover no face, however long or large the text', async ({
  caper,
  page,
}) => {
  const [prose, unbroken] = ['Who would wear a mask? '.repeat(11).slice(0, 240), 'W'.repeat(240)];
  const panels = [
    `museum odile/sad you/glad | ${prose}`,
    `street you/sly plum/angry | ${prose}`,
    `mansion corvin/angry you/shocked | ${unbroken}`,
    `ballroom duchess/shocked maestro | ${prose}`,
    `harbour captain/glad | ${prose}`,
    `vault prize you | ${prose}`,
    'studio odile you | No.',
    'station you/shocked | Oh!',
  ];
  const text = `title: Talk\nprize: owl\n${panels.map((panel) => `panel: ${panel}\n`).join('')}${STAGES}`;
  const { id } = await caper.keep('talk.txt', text);
  for (const textScale of [100, 200]) {
    await caper.call('settings.set', { textScale });
    await caper.open({ room: 'jobs', id });
    await expect(page.locator('figure')).toHaveCount(panels.length);
    await settle(page);
    for (const size of [{ width: 320, height: 568 }, ...Object.values(SIZES)]) {
      await page.setViewportSize(size);
      expect(await measure(page), `${textScale}% at ${size.width}`).toEqual({ faults: [], faceCount: 13 });
    }
  }
});

test('each stage is drawn with its own place, mark and goods, and anew once it is won', async ({
  caper,
  page,
}) => {
  await caper.open();
  await page.getByRole('button', { name: 'That’s me' }).tap();
  await page.getByRole('button', { name: /hideout/i }).waitFor();
  const { id } = await caper.keep('job.txt', `title: Facts\nprize: owl\n${STAGES}`);
  await winStages(caper, id, 1);
  await caper.open({ room: 'jobs', id });

  const backdrops = new Set();
  for (const [picture, place, parts] of [
    ['You hold up what you lifted', 'hotel', ['[data-goods=key]']],
    ['You tiptoe to the plinth', 'ship', ['[data-goods=strongbox]', '[data-handed=key]']],
    ['You kneel at the safe', 'shop', ['[data-goods=prize] [href*=owl]']],
  ] as const) {
    const panel = page.getByRole('listitem').filter({ has: page.getByRole('img', { name: picture }) });
    for (const part of [...parts, '[data-mark=baron]', '[data-face=you]'])
      await expect(panel.locator(part)).toBeAttached();
    backdrops.add(await panel.locator(`[src*="${place}"]`).getAttribute('src'));
  }
  expect(backdrops.size).toBe(3);

  const head = (name: string) => page.getByRole('img', { name }).locator('image:has(+ [data-face=you])');
  const usual = await head('You kneel at the safe').getAttribute('href');
  await expect(head('You hold up'), 'a win shows on the face').not.toHaveAttribute('href', usual);
});

test('a job with no ending of its own hangs nothing in the museum', async ({ caper, page }) => {
  const { id } = await caper.keep('job.txt', `title: Aside\nprize: owl\n${STAGES}`);
  await winStages(caper, id, 3);
  await caper.open({ room: 'jobs', id });
  await expect(page.getByText('back with its owner by morning')).toBeVisible();
  await expect(page.getByRole('img', { name: 'The museum’s wall' })).toHaveCount(0);
});
