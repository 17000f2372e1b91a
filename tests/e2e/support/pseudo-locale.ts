import type { Page } from '@playwright/test';
import { test as base, expect } from '.';
import { pseudoTranslate } from '../../../ui/src/messages/pseudo';

/** The same in every language: a share code and an address. */
const UNTRANSLATED = /CAPER\(.*\)|https?:\S+/g;

type Sighting = { text: string; isPainted: boolean };

/** Runs in the page, and reports each text with a Latin letter as it appears, however briefly. */
function watch() {
  const ATTRIBUTES = ['aria-label', 'aria-valuetext', 'aria-description', 'title', 'alt', 'placeholder'];
  const seen = new Set<string>();
  const report = (text: string | null, isPainted = false) => {
    if (!/[a-z]/i.test(text ?? '') || seen.has(text)) return;
    seen.add(text);
    window['sighted']({ text, isPainted });
  };
  const read = (node: Node) => {
    if (node instanceof Text && !node.parentElement?.closest('head, style, [translate=no]'))
      report(node.data);
    if (node instanceof Element) for (const name of ATTRIBUTES) report(node.getAttribute(name));
    node.childNodes.forEach(read);
  };
  new MutationObserver((changes) => {
    for (const { type, target, addedNodes } of changes)
      (type === 'childList' ? addedNodes : [target]).forEach(read);
  }).observe(document, { subtree: true, childList: true, characterData: true, attributeFilter: ATTRIBUTES });

  for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
    for (const method of ['fillText', 'strokeText'] as const) {
      const paint = prototype[method];
      prototype[method] = function (text, ...rest) {
        report(text, true);
        paint.call(this, text, ...rest);
      };
    }
  }
}

/** Gathers the text that a page in the pseudo-locale shows without the catalogue. */
export class StrayText {
  readonly #sightings: Sighting[] = [];
  readonly #exempt: string[] = [];

  constructor(private readonly page: Page) {}

  async start() {
    await this.page.exposeFunction('sighted', (sighting: Sighting) => this.#sightings.push(sighting));
    await this.page.addInitScript(watch);
  }

  /** Lets these through, since a player wrote them. */
  allow(...texts: string[]) {
    this.#exempt.push(...texts);
  }

  /** Takes what has been found so far. */
  async take(): Promise<string[]> {
    // Reports arrive in order, so none is under way after this one.
    await this.page.evaluate(() => window['sighted']({ text: '', isPainted: false }));
    const exempt = [...this.#exempt].sort((one, other) => other.length - one.length);
    const isStray = ({ text, isPainted }: Sighting) => {
      // A canvas is given a title line by line.
      if (isPainted && exempt.some((whole) => whole.includes(text.replace(/[-…]$/, '')))) return false;
      const rest = exempt.reduce((rest, known) => rest.replaceAll(known, ''), text.replace(UNTRANSLATED, ''));
      return /[a-z]/i.test(rest);
    };
    return [
      ...new Set(
        this.#sightings
          .splice(0)
          .filter(isStray)
          .map(({ text }) => text),
      ),
    ];
  }
}

/** The button whose label begins with this English. */
export const button = (page: Page, english: string) =>
  page.getByRole('button', { name: new RegExp(`^\\s*${pseudoTranslate(english)}`) }).last();

/** Waits for this English to show. */
export const see = (page: Page, english: string) =>
  page.getByText(pseudoTranslate(english)).first().waitFor({ state: 'attached' });

/** A test in the pseudo-locale, which fails on any text from outside the catalogue. */
export const test = base.extend<{ strayText: StrayText }>({
  locale: 'en-XA',
  strayText: [
    async ({ page, caper }, use) => {
      void caper; // Which closes the page, and so must end last.
      const strayText = new StrayText(page);
      await strayText.start();
      await use(strayText);
      expect(await strayText.take()).toEqual([]);
    },
    { auto: true },
  ],
});
