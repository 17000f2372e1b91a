import { expect, test } from 'vitest';
import { formatFailure, formatMessage } from '.';

test('a message from the backend is looked up, with those inside it', () => {
  const inner = { key: 'verbatim', args: { text: 12345 } };
  expect(formatMessage({ key: 'disk-refused', args: { error: inner } })).toBe('The disk refused: 12345.');
});

test('a failure shows its English sentence only if it has no message', () => {
  const failure = { code: 'disk', message: 'In English.' };
  expect(formatFailure(failure)).toBe('In English.');
  expect(formatFailure({ ...failure, text: { key: 'disk-full', args: {} } })).toMatch(/^The disk is full/);
});
