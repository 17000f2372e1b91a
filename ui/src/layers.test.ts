import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { expect, test } from 'vitest';

/** From the bottom up. A folder imports only those before it, and a room imports no other room. */
const LAYERS = 'bindings messages platform gestures state sound kit files shared play rooms shell site'.split(
  ' ',
);

/** The page's own path in an import, a dynamic import, a glob or a style's `url()`. */
const PATHS = /['(]((?:~|\.\.?)\/[^')]*)/g;

function mayImport(file: string, target: string): boolean {
  const [[from, room], [to, otherRoom]] = [file.split('/'), target.split('/')];
  if (from === 'rooms' && to === 'rooms') return room === otherRoom;
  return LAYERS.includes(to) && LAYERS.indexOf(to) <= LAYERS.indexOf(from);
}

test('imports point down the layers', () => {
  const imports = readdirSync(import.meta.dirname, { recursive: true, encoding: 'utf8' })
    .map((file) => file.replaceAll('\\', '/'))
    .filter((file) => /\/.*(?<!\.test)\.(ts|svelte|css)$/.test(file))
    .flatMap((file) =>
      [...readFileSync(join(import.meta.dirname, file), 'utf8').matchAll(PATHS)].map(([, path]) => ({
        file,
        target: path.startsWith('~') ? path.slice(2) : posix.join(posix.dirname(file), path),
      })),
    )
    // What lies outside the page is in no layer.
    .filter(({ target }) => !target.startsWith('..'));

  expect(imports).not.toEqual([]);
  expect(imports.filter(({ file, target }) => !mayImport(file, target))).toEqual([]);
});
