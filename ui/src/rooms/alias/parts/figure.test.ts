/** The page and Rust fill the same templates, and Rust's own tests hold it to the same digests. */
import { createHash } from 'node:crypto';
import { expect, onTestFinished, test, vi } from 'vitest';
import type { AliasLook } from '~/bindings';
import { call } from '~/platform';
import { PARTS, UNDYED } from '~/shared/figure';
import released from '../../../../../tests/fixtures/released/faces.json';
import { startHost } from '../../../../../tests/host/start';
import { CAST } from './cast';
import { figureLayer } from './figure';
import { COLOURS } from './palette';

test('a figure from the page is saved as the bytes that its parts draw', { timeout: 60_000 }, async () => {
  const { address, stop } = await startHost();
  onTestFinished(stop);
  const realFetch = fetch;
  vi.stubGlobal('fetch', (path: string, request: RequestInit) => realFetch(address + path, request));

  const figures = released.filter(({ part }) => part.Figure);
  expect(figures).not.toEqual([]);
  for (const { part, digest } of figures) {
    const alias = { name: 'Magpie', layers: [figureLayer(part.Figure as AliasLook)], ink: [] };
    const saved = await call('alias.open', await call('alias.save', { profile: null, alias }));
    const hash = createHash('sha256').update(`${saved?.layers[0]?.svg}\0`).digest('hex');
    expect(hash.slice(0, digest.length), JSON.stringify(part)).toBe(digest);
  }
});

test('the cast and the black dye are those of the art', () => {
  expect(COLOURS.black).toBe(UNDYED);
  for (const { look } of Object.values(CAST)) {
    for (const part of ['head', 'face', 'beard', 'glasses'] as const) {
      expect([null, ...PARTS[part]]).toContain(look[part]);
    }
  }
});
