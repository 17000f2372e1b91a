// Writes the type of `t` from the English catalogue, so that a wrong key or argument fails `npm run check`.

import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { Visitor, parse } from '@fluent/syntax';

const ENGLISH = new URL('../src-tauri/crates/messages/locales/en/', import.meta.url);
const PLURALS = ['zero', 'one', 'two', 'few', 'many', 'other'];
const ANYTHING = 'string | number';

/** The messages and terms of a folder's files, each with its key and the name of its file. */
function read(folder) {
  const files = readdirSync(folder).filter((file) => file.endsWith('.ftl'));
  return files.flatMap((file) =>
    parse(readFileSync(new URL(file, folder), 'utf8'), {}).body.flatMap(({ type, id, value, content }) => {
      if (type === 'Junk') throw new Error(`This part of ${file} is not Fluent:\n${content}`);
      return id ? { key: (type === 'Term' ? '-' : '') + id.name, area: file.replace('.ftl', ''), value } : [];
    }),
  );
}

const page = read(new URL('page/', ENGLISH));
const keys = [...read(ENGLISH), ...page].map(({ key }) => key);
const twin = keys.find((key, index) => keys.indexOf(key) < index);
if (twin) throw new Error(`${twin} is written twice.`);

/** The page reads its files one by one, so a message can count only on its own and on the common one. */
function find(key, area) {
  const found = page.find((entry) => entry.key === key && [area, 'common'].includes(entry.area));
  if (!found) throw new Error(`There is no ${key} in ${area}.ftl or common.ftl.`);
  return found;
}

/** Finds a message's arguments, and types each by how it is used. */
class Arguments extends Visitor {
  types = new Map();

  constructor(area) {
    super();
    this.area = area;
  }

  visitVariableReference({ id }) {
    if (!this.types.has(id.name)) this.types.set(id.name, ANYTHING);
  }

  visitMessageReference({ id }) {
    this.visit(find(id.name, this.area).value);
  }

  visitTermReference({ id }) {
    find(`-${id.name}`, this.area);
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
  const found = new Arguments(node.area);
  found.visit(node.value);
  const fields = [...found.types].map(([name, type]) => `${name}: ${type}`);
  return fields.length > 0 ? `(args: { ${fields.join('; ')} }) => string` : 'string';
}

const root = new Map();
for (const message of page.filter(({ key }) => !key.startsWith('-'))) {
  const path = message.key.split('_');
  const name = path.pop();
  if (path[0] !== message.area) throw new Error(`${message.key} must begin with ${message.area}_.`);
  const branch = path.reduce(
    (parent, part) => parent.get(part) ?? parent.set(part, new Map()).get(part),
    root,
  );
  if (!(branch instanceof Map) || branch.has(name))
    throw new Error(`${message.key} clashes with a key that begins the same.`);
  branch.set(name, message);
}

writeFileSync(
  new URL('src/messages/types.generated.ts', import.meta.url),
  `import type { FluentDateTime } from '@fluent/bundle';\n\nexport interface Texts ${typeOf(root)}\n`,
);
