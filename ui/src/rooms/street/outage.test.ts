import { expect, test } from 'vitest';
import { describeOutage } from './outage';

const HOUR = 3_600_000;
const NOW = 100 * HOUR;
const DOWN = { key: 'verbatim', args: { text: 'It is down.' } };
const source = (name, hours, more = {}) => ({
  settings: { source: name },
  heardAt: NOW - hours * HOUR,
  polling: false,
  faultText: DOWN,
  pausedUntil: null,
  ...more,
});

test('each quiet source gives its own age, and each cause is given once', () => {
  const quiet = [source('hackernews', 3), source('wikipedia', 72), source('feed', 0, { heardAt: null })];
  expect(describeOutage(quiet, NOW)).toBe(
    'Last heard from Hacker News 3 hours ago and Wikipedia 3 days ago. ' +
      'Hacker News, Wikipedia, and Your feed: It is down.',
  );
  expect(describeOutage([source('mastodon', 3, { faultText: null })], NOW)).toBe(
    'Last heard from Mastodon 3 hours ago.',
  );
});

test('a retry says that it is asking, that it has asked, or that it may not', () => {
  const [down, paused] = [source('hackernews', 3), source('hackernews', 3, { pausedUntil: NOW + 2 * HOUR })];
  expect(describeOutage([down], NOW, 'asking')).toBe('Asking Hacker News… Last heard 3 hours ago.');
  expect(describeOutage([down], NOW, 'done')).toMatch(/^Tried again just now\. Hacker News: It is down\./);
  expect(describeOutage([paused], NOW, 'asking')).toMatch(
    /^Hacker News may be asked again in 2 hours\. Hacker/,
  );
});
