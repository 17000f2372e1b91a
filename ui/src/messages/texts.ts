import type { FluentVariable } from '@fluent/bundle';
import common from '../../../src-tauri/crates/messages/locales/en/page/common.ftl?raw';
import { format, load } from './catalogue';
import type { Texts } from './types.generated';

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

// Any area may refer to the common one.
const areas: object = { common: readArea(common) };

/** Called by each area's file, which `ui/message-areas.ts` imports wherever the code names that area. */
export function addArea(name: string, source: string): void {
  // A launch reads only what it shows.
  let area: Branch | undefined;
  Object.defineProperty(areas, name, {
    configurable: true,
    enumerable: true,
    get: () => (area ??= readArea(source)),
  });
}

/**
 * The page's messages. The key `play_retry`, in `play.ftl`, is `t.play.retry`, looked up whenever it is read.
 * A message with arguments is a function, as in `t.play.speed({ times })`. Keys numbered from 0 are an array.
 * An area loads with the files that spell out its name after `t`, so never pass `t` itself around.
 */
export const t = areas as Texts;
