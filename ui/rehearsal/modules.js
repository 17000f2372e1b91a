/** Instances of the modules that `bind` has made to mark each function that runs. */
import { readFileSync, writeFileSync } from 'node:fs';
import { installFiles } from './files.js';

/** More than there are functions. */
const MARKS = 1 << 17;
const BUILT = new URL('../wasm/', import.meta.url);

/** @type {Record<string, WebAssembly.Memory[]>} */
const counted = { backend: [], drawing: [] };
let instances = 0;

installFiles();
Object.assign(globalThis, { linkRest() {} });

/** @param {string} name @param {boolean} counts */
async function instantiate(name, counts) {
  const script = await import(new URL(`${name}.js?${instances++}`, BUILT).href);
  const { memory } = script.initSync({ module: readFileSync(new URL(`${name}_bg.wasm`, BUILT)) });
  if (counts) counted[name].push(memory);
  // The stubs call it, so it cannot be one.
  script.loadRest();
  return script;
}

/**
 * Opens the backend on the data in `folder`, and returns a function that calls its commands.
 * @param {string} folder
 * @param {{ counts: boolean }} how Whether what it runs belongs in the first halves.
 */
export async function launch(folder, { counts }) {
  const [script, drawing] = [await instantiate('backend', counts), await instantiate('drawing', counts)];
  /** @type {(() => void)[]} */
  const timers = [];
  const services = {
    site: 'https://example.org/',
    loadSettings: () => '{"haptics":true,"textScale":100}',
    runLater: timers.push.bind(timers),
    draw: drawing.answer,
    buzz() {},
  };
  const backend = await script.open(services, folder);
  timers[0]?.();
  /** @param {string} command @param {unknown} args */
  return async (command, args = null) => {
    await script.makeRoom();
    backend.saveAll();
    return JSON.parse(await backend.call(command, JSON.stringify(args)));
  };
}

/** Writes a file for each module, with a byte for each function that says whether it ran. */
export function writeMarks() {
  for (const [name, memories] of Object.entries(counted)) {
    const each = memories.map(({ buffer }) => new Uint8Array(buffer, 0, MARKS));
    const marks = each.reduce((all, one) => all.map((mark, index) => mark | one[index]));
    writeFileSync(new URL(`${name}.marks`, BUILT), marks);
  }
}
