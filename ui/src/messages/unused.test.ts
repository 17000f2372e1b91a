import { expect, test } from 'vitest';
import { t } from '.';

const sources = import.meta.glob(['../**/*.{ts,svelte}', '!../**/*.test.ts', '!../**/*.generated.ts'], {
  query: '?raw',
  import: 'default',
  eager: true,
});
const catalogue = import.meta.glob('../../../src-tauri/crates/messages/locales/en/page/*.ftl', {
  query: '?raw',
  import: 'default',
  eager: true,
});
// Every area, even one that no code names.
import.meta.glob(['../../../src-tauri/crates/messages/locales/en/page/*.ftl', '!**/common.ftl'], {
  eager: true,
});

const STEPS = String.raw`((?:\s*\.\w+|\[[^\]]*\])*)`;
const SHORTHAND = new RegExp(String.raw`const (\w+|\{[^{}=]*\}) = (?:\$derived\()?(\w+)${STEPS}\)?[;}]`, 'g');

/** A pattern for the part of a key that `.a[b].c` picks. What is computed may be anything. */
const patternOf = (steps) =>
  [...steps.matchAll(/\.(\w+)|\[[^\]]*\]/g)].map(([, name]) => `_${name ?? '[^_]+'}`).join('');

/** Patterns for the keys that a file reads from `t`, also through a shorthand like `const text = t.play`. */
function readsOf(source) {
  const names = new Map([['t', '']]);
  const rest = source.replace(SHORTHAND, (whole, declared, from, steps) => {
    if (!names.has(from)) return whole;
    const path = names.get(from) + patternOf(steps);
    if (!declared.startsWith('{')) names.set(declared, path);
    else
      for (const [, part, name] of declared.matchAll(/(\w+)(?:: (\w+))?/g))
        names.set(name ?? part, `${path}_${part}`);
    return '';
  });
  return [...names].flatMap(([name, path]) => {
    const uses = [...rest.matchAll(new RegExp(String.raw`(?<![\w-]|[^.]\.)${name}\b${STEPS}`, 'g'))];
    const parts = uses.map(([, steps]) => patternOf(steps)).filter(Boolean);
    // A shorthand that is never looked into is handed on whole.
    return parts.length > 0 ? parts.map((part) => path + part) : path && uses.length > 0 ? [path] : [];
  });
}

const keysOf = (node, key = '') =>
  typeof node === 'object'
    ? Object.entries(node).flatMap(([name, it]) => keysOf(it, `${key}_${name}`))
    : [key];

test('the page or another message uses every key of the page', () => {
  const reads = Object.values(sources)
    .filter((source) => /import .*\bt\b.* from/.test(source))
    .flatMap(readsOf);
  const references = [
    ...Object.values(catalogue)
      .join()
      .matchAll(/\{ (\w+) \}/g),
  ].map(([, key]) => `_${key}`);
  const used = new RegExp(`^(${[...reads, ...references].join('|')})(_|$)`);
  expect(keysOf(t).filter((key) => !used.test(key))).toEqual([]);
});
