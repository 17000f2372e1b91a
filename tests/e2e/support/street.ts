import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { Page } from '@playwright/test';
import { test as base, expect, type Caper } from '.';

export const MINUTE = 60_000;
export const NOON = Date.UTC(2026, 2, 14, 12);
const SOURCES = ['hackernews', 'mastodon', 'wikipedia', 'google', 'feed'];

export interface Story {
  id: number;
  title: string;
  score: number;
  [more: string]: unknown;
}

/** Fifty stories with long titles, half of them in Japanese, in an order that `turn` shifts. */
export function fiftyStories(turn = 0): Story[] {
  const title = (id: number) =>
    id % 2
      ? `#深夜の美術館で起きた不思議な出来事 その${id}`
      : `Number ${id}: how a small robot opens any safe in trendServer in well under an hour`;
  return Array.from({ length: 50 }, (_, rank) => {
    const id = 1 + ((rank * (turn % 2 ? 7 : 1) + turn * 3) % 53);
    return { id, title: title(id), score: Math.round(900 / (rank + 1)) + turn };
  });
}

/** A loopback Hacker News, which is also where every other source points. */
export class FakeTrendServer {
  stories: Story[] = [];
  status = 200;
  /** Leaves every request unanswered. */
  hangs = false;
  allowsBrowsers = true;
  /** Other answers, by path. */
  documents: Record<string, string> = {};
  requests = 0;
  lastRequest: IncomingMessage;
  url: string;
  readonly server = createServer((request, response) => {
    [this.requests, this.lastRequest] = [this.requests + 1, request];
    if (this.hangs) return;
    if (this.allowsBrowsers) response.setHeader('access-control-allow-origin', '*');
    const item = this.stories.find(({ id }) => request.url === `/v0/item/${id}.json`) ?? null;
    const answer = request.url === '/v0/topstories.json' ? this.stories.map(({ id }) => id) : item;
    response.writeHead(this.status).end(this.documents[request.url] ?? JSON.stringify(answer));
  });

  constructor(private readonly caper: Caper) {}

  async start() {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    this.url = `http://127.0.0.1:${this.server.address()['port']}`;
    await this.caper.setClock(NOON);
    for (const source of SOURCES) await this.tune(source, false);
  }

  /** Moves the clock to `at`, and has the backend hear these stories then. */
  async says(stories: Story[], at = NOON) {
    this.stories = stories;
    await this.caper.setClock(at);
    await this.tune('hackernews', true);
    const isPolling = async () => (await this.caper.call('street.status')).sources[0].polling;
    await expect.poll(isPolling, { intervals: [10] }).toBe(false);
  }

  private tune(source: string, on: boolean) {
    return this.caper.call('street.setSource', { settings: { source, url: this.url }, on });
  }
}

/** Watches what the backend tells the page, to know where the balls on the canvas are. */
export class Tank {
  frames = 0;
  largestReply = 0;
  #frame;
  #keys = new Map<string, number>();

  constructor(private readonly page: Page) {}

  watch(caper: Caper) {
    return caper.watchReplies((command, reply, bytes) => {
      if (!command.startsWith('street.')) return;
      this.largestReply = Math.max(this.largestReply, bytes);
      if (command === 'street.tick') [this.#frame, this.frames] = [reply, this.frames + 1];
      if (command === 'street.labels') for (const { title, ball } of reply) this.#keys.set(title, ball);
    });
  }

  get titles() {
    return [...this.#keys.keys()];
  }

  async rest(balls: number) {
    const state = () => [this.#frame?.resting, this.#frame?.balls.length / 5];
    await expect.poll(state, { intervals: [50], timeout: 60_000 }).toEqual([true, balls]);
  }

  /** In the page's coordinates. */
  async ball(title: string) {
    const corner = await this.page.locator('canvas').boundingBox();
    const at = this.#frame.balls.findIndex((key, index) => index % 5 === 0 && key === this.#keys.get(title));
    const [x, y, radius] = this.#frame.balls.slice(at + 1, at + 4).map((quarters) => quarters / 4);
    return { x: corner.x + x, y: corner.y + y, radius };
  }

  async bin(name: string) {
    const { x, y, width, height } = await this.page
      .getByRole('button', { name: `${name} bin` })
      .boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }
}

export const test = base.extend<{ trendServer: FakeTrendServer; tank: Tank }>({
  async trendServer({ caper }, use) {
    const trendServer = new FakeTrendServer(caper);
    await trendServer.start();
    await use(trendServer);
    trendServer.server.close().closeAllConnections();
  },
  async tank({ caper, page }, use) {
    const tank = new Tank(page);
    await tank.watch(caper);
    await use(tank);
  },
});
