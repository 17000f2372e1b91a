// Writes the type of `t` from the English catalogue, so that a wrong key or argument fails `npm run check`.

import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { Visitor, parse } from '@fluent/syntax';

const ENGLISH = new URL('../src-tauri/crates/messages/locales/en/', import.meta.url);
const PLURALS = ['zero', 'one', 'two', 'few', 'many', 'other'];
const ANYTHING = 'string | number';

/** The messages and terms of a folder's files. */
function read(folder) {
  const files = readdirSync(folder).filter((name) => name.endsWith('.ftl'));
  const entries = files.flatMap((name) => parse(readFileSync(new URL(name, folder), 'utf8'), {}).body);
  const junk = entries.find(({ type }) => type === 'Junk');
  if (junk) throw new Error(`${junk.annotations[0].message}:\n${junk.content}`);
  return entries.filter(({ id }) => id);
}

const page = read(new URL('page/', ENGLISH));
const catalogue = new Map();
for (const entry of [...read(ENGLISH), ...page]) {
  const key = (entry.type === 'Term' ? '-' : '') + entry.id.name;
  if (catalogue.has(key)) throw new Error(`${key} is written twice.`);
  catalogue.set(key, entry);
}

function find(key) {
  if (!catalogue.has(key)) throw new Error(`There is no ${key}.`);
  return catalogue.get(key);
}

/** Finds a message's arguments, and types each by how it is used. */
class Arguments extends Visitor {
  types = new Map();

  visitVariableReference({ id }) {
    if (!this.types.has(id.name)) this.types.set(id.name, ANYTHING);
  }

  visitMessageReference({ id }) {
    this.visit(find(id.name).value);
  }

  visitTermReference({ id }) {
    find(`-${id.name}`);
  }

  visitFunctionReference({ id, arguments: { positional } }) {
    this.types.set(positional[0].id.name, id.name === 'DATETIME' ? 'number | FluentDateTime' : 'number');
  }

  visitSelectExpression(select) {
    this.genericVisit(select);
    if (select.selector.type !== 'VariableReference') return;
    const words = select.variants.flatMap(({ key }) => key.name ?? []).filter((it) => !PLURALS.includes(it));
    const union = words.map((word) => (['true', 'false'].includes(word) ? word : `'${word}'`)).join(' | ');
    this.types.set(select.selector.id.name, union || 'number');
  }
}

function typeOf(node) {
  if (node instanceof Map) {
    if (node.has('0')) return `readonly [${[...node.values()].map(typeOf).join(', ')}]`;
    return `{\n${[...node].map(([name, child]) => `readonly '${name}': ${typeOf(child)};\n`).join('')}}`;
  }
  const found = new Arguments();
  found.visit(node.value);
  const fields = [...found.types].map(([name, type]) => `${name}: ${type}`);
  return fields.length > 0 ? `(args: { ${fields.join('; ')} }) => string` : 'string';
}

const root = new Map();
for (const message of page.filter(({ type }) => type === 'Message')) {
  const path = message.id.name.split('_');
  const name = path.pop();
  const branch = path.reduce(
    (parent, part) => parent.get(part) ?? parent.set(part, new Map()).get(part),
    root,
  );
  if (!(branch instanceof Map) || branch.has(name))
    throw new Error(`${message.id.name} clashes with a key that begins the same.`);
  branch.set(name, message);
}

writeFileSync(
  new URL('src/messages/types.generated.ts', import.meta.url),
  `import type { FluentDateTime } from '@fluent/bundle';\n\nexport interface Texts ${typeOf(root)}\n`,
);
