import type { FluentVariable } from '@fluent/bundle';
import site from '../../../src-tauri/crates/messages/locales/en/page/site.ftl?raw';
import { format, load } from './catalogue';
import type { Texts } from './types.generated';

const files = import.meta.glob<string>(
  ['../../../src-tauri/crates/messages/locales/en/page/*.ftl', '!**/site.ftl'],
  {
    query: '?raw',
    import: 'default',
    eager: true,
  },
);
// The app's own build leaves out what only the site says.
if (import.meta.env.MODE !== 'production') files['/site.ftl'] = site;

type Branch = Record<string, unknown>;
type Arguments = Record<string, FluentVariable | boolean>;

/** Fluent has no booleans, so a selector sees `true` and `false` as words. */
const toFluent = (args: Arguments) =>
  Object.fromEntries(
    Object.entries(args).map(([name, it]) => [name, typeof it === 'boolean' ? `${it}` : it]),
  );

/** Reads an area's file, and arranges its messages by the parts of their keys. */
function readArea(source: string): Branch {
  const area: Branch = {};
  for (const { id, value } of load(source)) {
    const [, first, ...rest] = id.split('_');
    if (!first) continue;
    const [branch, name] = rest.reduce<[Branch, string]>(
      ([parent, name], next) => [(parent[name] ??= next === '0' ? [] : {}) as Branch, next],
      [area, first],
    );
    if (Array.isArray(value) && value.some((part) => typeof part !== 'string' && part.type !== 'term'))
      branch[name] = (args: Arguments) => format(id, toFluent(args));
    else Object.defineProperty(branch, name, { enumerable: true, get: () => format(id) });
  }
  return area;
}

const areas = {};
for (const [path, source] of Object.entries(files)) {
  const name = path.slice(path.lastIndexOf('/') + 1, -'.ftl'.length);
  // A launch reads only what it shows, and what any area may refer to.
  let area = name === 'common' ? readArea(source) : undefined;
  Object.defineProperty(areas, name, { enumerable: true, get: () => (area ??= readArea(source)) });
}

/**
 * The page's messages. The key `play_retry`, in `play.ftl`, is `t.play.retry`, looked up whenever it is read.
 * A message with arguments is a function, as in `t.play.speed({ times })`. Keys numbered from 0 are an array.
 */
export const t = areas as Texts;
