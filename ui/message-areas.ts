/** Makes each of the page's Fluent files load with the code that reads it, so a room's text waits for the room. */
import { existsSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { normalizePath, type Plugin } from 'vite';

const FOLDER = new URL('../src-tauri/crates/messages/locales/en/page/', import.meta.url);
/** The common area is always there. */
const READ = /\bt\s*\.(?!common\b)(\w+)/g;
const COMMENT = /^#.*\r?\n/gm;

const fileOf = (area: string) => normalizePath(fileURLToPath(new URL(`${area}.ftl`, FOLDER)));

export const messageAreas: Plugin = {
  name: 'message-areas',
  // By then a component is a script.
  enforce: 'post',
  load: {
    filter: { id: /\/page\/\w+\.ftl$/ },
    handler(file) {
      const args = [basename(file, '.ftl'), readFileSync(file, 'utf8').replace(COMMENT, '')];
      return `import { addArea } from '~/messages/texts'; addArea(...${JSON.stringify(args)});`;
    },
  },
  transform: {
    filter: { id: { include: /\/ui\/src\/.*\.(ts|svelte)$/, exclude: /\/messages\/texts\.ts$/ } },
    handler(code) {
      const files = new Set(Array.from(code.matchAll(READ), ([, area = '']) => fileOf(area)));
      const imports = [...files].filter(existsSync).map((file) => `\nimport ${JSON.stringify(file)};`);
      return { code: code + imports.join(''), map: null };
    },
  },
};
