import type { FluentVariable } from '@fluent/bundle';
import { format, load } from './catalogue';
import type { Texts } from './types.generated';

const files = import.meta.glob<string>('../../../src-tauri/crates/messages/locales/en/page/*.ftl', {
  query: '?raw',
  import: 'default',
  eager: true,
});

type Branch = Record<string, unknown>;
type Arguments = Record<string, FluentVariable | boolean>;

/** Fluent has no booleans, so a selector sees `true` and `false` as words. */
const toFluent = (args: Arguments) =>
  Object.fromEntries(
    Object.entries(args).map(([name, it]) => [name, typeof it === 'boolean' ? `${it}` : it]),
  );

const root: Branch = {};
for (const { id, value } of load(files)) {
  if (id.startsWith('-')) continue;
  const path = id.split('_');
  const [branch, name] = path
    .slice(1)
    .reduce<[Branch, string]>(
      ([parent, name], next) => [(parent[name] ??= next === '0' ? [] : {}) as Branch, next],
      [root, path[0] ?? id],
    );
  if (Array.isArray(value) && value.some((part) => typeof part !== 'string' && part.type !== 'term'))
    branch[name] = (args: Arguments) => format(id, toFluent(args));
  else Object.defineProperty(branch, name, { enumerable: true, get: () => format(id) });
}

/**
 * The page's messages. The key `play_retry` is `t.play.retry`, which is looked up whenever it is read.
 * A message with arguments is a function, as in `t.play.speed({ times })`. Keys numbered from 0 are an array.
 */
export const t = root as unknown as Texts;
