import type { Page } from '@playwright/test';
import type { GameId } from '../../../ui/src/bindings';
import type { Route } from '../../../ui/src/state/rooms';

export type WhichLevel = { id: string } | { number: number } | { text: string };
export type ReplyListener = (command: string, reply, bytes: number) => void;

/** The page in front of a real backend with an empty data folder. */
export class Caper {
  constructor(
    protected readonly page: Page,
    readonly address: string,
    readonly dataFolder: string,
  ) {}

  /** Loads the page: at a route, or as a launch would. */
  async open(route?: Route) {
    await this.page.goto('about:blank');
    await this.page.goto(
      route ? `${this.address}/#${encodeURIComponent(JSON.stringify(route))}` : `${this.address}/`,
    );
  }

  /** Starts the backend again on the same data, with no chance to save, and loads the page. */
  async restart(route?: Route) {
    await this.page.goto('about:blank');
    await this.post('desk/restart');
    await this.open(route);
  }

  /** Runs a command behind the page's back. */
  async call(command: string, args: unknown = null) {
    const { reply, failure } = await this.post(`call/${command}`, args);
    if (failure) throw new Error(`${command}: ${failure.message}`);
    return reply;
  }

  /** Tells `listener` what the backend answers the page. */
  async watchReplies(listener: ReplyListener) {
    this.page.on('response', async (response) => {
      const command = /call\/([\w.]+)$/.exec(response.url())?.[1];
      const body = command && (await response.body().catch(() => undefined));
      if (body) listener(command, JSON.parse(body.toString()).reply, body.length);
    });
  }

  /** Says what the next file picker returns. */
  willPick(name: string, contents: string | Buffer) {
    return this.post('desk/pick', { name, base64: Buffer.from(contents).toString('base64') });
  }

  /** Imports a file behind the page's back. */
  async keep(name: string, contents: string | Buffer) {
    await this.willPick(name, contents);
    return this.call('files.keep', (await this.call('files.pick')).ticket);
  }

  /** Opens a shipped level or one given as text, and returns its card. */
  async play(game: GameId, which: WhichLevel) {
    if ('text' in which) await this.keep('level.txt', which.text);
    const { chapters, own } = await this.call('play.levels', game);
    const shipped = chapters.flatMap(({ levels }) => levels);
    const card =
      'text' in which
        ? own[0]
        : 'id' in which
          ? shipped.find(({ level }) => level.id === which.id)
          : shipped[which.number - 1];
    await this.open({
      room: game === 'shadow' ? 'forgery' : game,
      play: { to: 'play', game, level: card.level },
    });
    return card;
  }

  /** Drops a file on the window. */
  async drop(name: string, contents: string | Buffer) {
    await this.post('desk/drop', { name, base64: Buffer.from(contents).toString('base64') });
    await this.page.evaluate(() => dispatchEvent(new Event('file-arrived')));
  }

  /** The files that were exported so far. */
  async saved(): Promise<{ name: string; bytes: Buffer }[]> {
    return (await this.post('desk/saved')).map(({ name, base64 }) => ({
      name,
      bytes: Buffer.from(base64, 'base64'),
    }));
  }

  /** The addresses that were opened in the system's browser. */
  opened(): Promise<string[]> {
    return this.post('desk/opened');
  }

  /** Fixes the backend's wall clock, in milliseconds since 1970. */
  setClock(millis: number) {
    return this.post('desk/clock', millis);
  }

  protected async post(path: string, body: unknown = null) {
    return (await fetch(`${this.address}/${path}`, { method: 'POST', body: JSON.stringify(body) })).json();
  }
}
