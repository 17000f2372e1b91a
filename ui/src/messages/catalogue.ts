import { FluentBundle, FluentNumber, FluentResource, type FluentVariable } from '@fluent/bundle';
import type { Argument, Failure, Message } from '~/bindings';
import levels from '../../../src-tauri/crates/messages/locales/en/levels.ftl?raw';
import { PSEUDO_LOCALE, pseudoTranslate } from './pseudo';
import { recogniser } from './recognise';

const LANGUAGE = 'en';
const backendFiles = import.meta.glob<string>(
  ['../../../src-tauri/crates/messages/locales/en/*.ftl', '!**/levels.ftl'],
  {
    query: '?raw',
    import: 'default',
    eager: true,
  },
);

const isPseudo = import.meta.env.MODE === 'test' && globalThis.navigator?.language === 'en-XA';
const system = new Intl.NumberFormat().resolvedOptions().locale;

/** For `Intl`: the catalogue's language, as the system's region writes it if it is spoken there. */
export const locale = isPseudo ? PSEUDO_LOCALE : system.split('-')[0] === LANGUAGE ? system : LANGUAGE;

const bundle = new FluentBundle(locale, {
  useIsolating: false,
  transform: isPseudo ? pseudoTranslate : undefined,
});

/** Adds Fluent source to the catalogue, and returns its entries. */
export function load(source: string): FluentResource['body'] {
  const resource = new FluentResource(source);
  bundle.addResource(resource);
  return resource.body;
}

export function format(key: string, args?: Record<string, FluentVariable>): string {
  const pattern = bundle.getMessage(key)?.value;
  // Only a message that another version stored can be unknown.
  if (!pattern) return key;
  const errors: Error[] = [];
  const text = bundle.formatPattern(pattern, args, errors);
  for (const error of errors) console.error(key, error);
  return text;
}

let recognise: ReturnType<typeof recogniser> | undefined;

function loadBackendFiles() {
  const files = Object.entries(backendFiles).map(([path, source]) => ({ path, entries: load(source) }));
  const known = files.flatMap(({ path, entries }) => (/(shipped|stored)\.ftl$/.test(path) ? entries : []));
  // The levels' text comes in English, so only another language has to look it up.
  return recogniser(isPseudo ? [...known, ...load(levels)] : known);
}

/** A message from the backend, in the player's language. */
export function formatMessage({ key, args }: Message): string {
  recognise ??= loadBackendFiles();
  const known = key === 'verbatim' && typeof args.text === 'string' && recognise(args.text);
  if (known) return formatMessage(known);
  return format(key, Object.fromEntries(Object.entries(args).map(([name, it]) => [name, toFluent(it)])));
}

/** A title, a name or a line of story: in the player's language if Caper wrote it, and otherwise as it is. */
export const localise = (text: string): string => formatMessage({ key: 'verbatim', args: { text } });

/** A failure's cause and what to do about it, in the player's language. */
export function formatFailure({ text, message }: Failure): string {
  return text ? formatMessage(text) : message;
}

function toFluent(argument: Argument = ''): FluentVariable {
  // As Rust writes them: a seed or a line's number has no thousands.
  if (typeof argument === 'number') return new FluentNumber(argument, { useGrouping: false });
  return typeof argument === 'string' ? argument : formatMessage(argument);
}
