import { FluentResource } from '@fluent/bundle';
import { expect, test } from 'vitest';
import { formatFailure, formatMessage } from '.';
import { recogniser } from './recognise';

test('a message from the backend is looked up, with those inside it', () => {
  const inner = { key: 'verbatim', args: { text: 12345 } };
  expect(formatMessage({ key: 'disk-refused', args: { error: inner } })).toBe('The disk refused: 12345.');
});

test('a failure shows its English sentence only if it has no message', () => {
  const failure = { code: 'disk', message: 'In English.' };
  expect(formatFailure(failure)).toBe('In English.');
  expect(formatFailure({ ...failure, text: { key: 'disk-full', args: {} } })).toMatch(/^The disk is full/);
});

test('English that Caper wrote is known again, and a player’s is not', () => {
  const recognise = recogniser(
    new FluentResource('a = Untitled\nb = No. { $seed }\nc = { $name } (copy)').body,
  );
  expect(['Untitled', 'No. 7', 'Untitled (copy)', 'Mine'].map(recognise)).toEqual([
    { key: 'a', args: {} },
    { key: 'b', args: { seed: '7' } },
    { key: 'c', args: { name: { key: 'verbatim', args: { text: 'Untitled' } } } },
    undefined,
  ]);
});
