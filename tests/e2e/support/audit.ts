import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

/** Fails on sideways overflow or a control under 44 px. */
export async function auditLayout(page: Page) {
  await settle(page);
  const faults = await page.evaluate(() => {
    const name = (element: Element) =>
      element.getAttribute('aria-label') ?? element.textContent.trim().slice(0, 40);
    const scrollsSideways = (element: Element) =>
      element &&
      (/auto|scroll/.test(getComputedStyle(element).overflowX) || scrollsSideways(element.parentElement));
    const root = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
    const found = [];
    for (const control of root.querySelectorAll('button, input, select, textarea, a[href], [role=button]')) {
      const box = control.getBoundingClientRect();
      if (!control.checkVisibility() || control.closest('.unseen')) continue;
      if (Math.min(box.width, box.height) < 43.5) found.push(`under 44 px: ${name(control)}`);
      if ((box.left < -1 || box.right > innerWidth + 1) && !scrollsSideways(control)) {
        found.push(`off the side: ${name(control)}`);
      }
    }
    for (const part of document.querySelectorAll('html, main, dialog .content')) {
      if (part.scrollWidth > part.clientWidth + 1) found.push(`overflows sideways: ${part.tagName}`);
    }
    return found;
  });
  expect(faults).toEqual([]);
}

/** As `auditLayout`, and also fails on what axe-core calls serious or critical. */
export async function audit(page: Page) {
  await auditLayout(page);
  const { violations } = await new AxeBuilder({ page })
    .options({ resultTypes: ['violations'] })
    .setLegacyMode()
    .analyze();
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect(
    serious.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 120)}`)),
  ).toEqual([]);
}

/** Waits for fonts and for the animations that end. */
export function settle(page: Page) {
  return page.evaluate(async () => {
    const ending = document.getAnimations().filter(({ effect }) => effect.getComputedTiming().endTime < 3000);
    await Promise.allSettled([document.fonts.ready, ...ending.map((animation) => animation.finished)]);
  });
}
