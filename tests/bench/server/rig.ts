/** The databases, servers and load generators that the parts share. All of them are on loopback. */
import { execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { test as base } from '@playwright/test';
import { BINARIES } from '../../e2e/support';

/** With CAPER_SMOKE, each part only shows that it runs. */
export const sized = (full: number, smoke: number) => (process.env.CAPER_SMOKE ? smoke : full);

export function setting(name: string): string {
  const value = process.env[name];
  if (!value) throw new Error(`${name} is not set. Run this with \`cargo xtask bench-server\`.`);
  return value;
}

export const run = (program: string, words: string[], input?: string) =>
  execFileSync(program, words, { input, encoding: 'utf8', maxBuffer: 1 << 28, stdio: 'pipe' });

export const postgresProgram = (name: string) => join(setting('CAPER_POSTGRES_PROGRAMS'), name);
export const randomName = () => randomBytes(16).toString('hex');

export function newFolder() {
  const folder = base.info().outputPath(randomName());
  mkdirSync(folder, { recursive: true });
  return folder;
}

export const KINDS = ['PostgreSQL', 'SQLite'] as const;

/** A new, empty database. */
export class Database {
  /** A URL, or a folder. */
  readonly place: string;

  constructor(readonly kind: (typeof KINDS)[number]) {
    const [cluster, name] = [setting('CAPER_POSTGRES'), `caper_${randomName()}`];
    if (kind === 'PostgreSQL') run(postgresProgram('psql'), [cluster, '-c', `CREATE DATABASE ${name}`]);
    this.place = kind === 'PostgreSQL' ? cluster.replace(/\w+$/, name) : newFolder();
  }

  get flag() {
    return `${this.kind === 'PostgreSQL' ? '--database' : '--data'}=${this.place}`;
  }

  /** Each row is a line, with a bar between its columns. */
  sql(script: string): string[] {
    const text =
      this.kind === 'PostgreSQL'
        ? run(postgresProgram('psql'), ['-qAt', '--set=ON_ERROR_STOP=1', this.place], script)
        : run('sqlite3', ['-bail', '-cmd', '.timeout 5000', join(this.place, 'server.sqlite')], script);
    return text.split('\n').filter(Boolean);
  }
}

/** One address stands for a crowd here. */
const NO_RATES = ['requests-per-minute', 'writes-per-minute', 'joins-per-hour', 'guesses-per-hour'].map(
  (rate) => `--${rate}=1000000000`,
);
const running = new Set<Copy>();

/** A running `caper-server`. */
export class Copy {
  private constructor(
    readonly address: string,
    private readonly child: ChildProcess,
  ) {}

  static async start(database: Database, ...flags: string[]) {
    const words = [database.flag, '--listen=127.0.0.1:0', ...NO_RATES, ...flags];
    const child = spawn(join(BINARIES, 'caper-server'), words, { stdio: ['ignore', 'ignore', 'pipe'] });
    const [line] = await once(createInterface(child.stderr), 'line');
    const address = /listening on (\S+)/.exec(line)?.[1];
    if (!address) throw new Error(line);
    const copy = new Copy(address, child);
    running.add(copy);
    return copy;
  }

  /** The most memory that it has held so far. */
  get peakMegabytes() {
    const status = readFileSync(`/proc/${this.child.pid}/status`, 'utf8');
    return Math.round(Number(/VmHWM:\s+(\d+)/.exec(status)?.[1]) / 1024);
  }

  async call<T>(method: string, path: string, token?: string, body?: object): Promise<T> {
    const headers = { ...UNPOOLED, ...(token && { authorization: `Bearer ${token}` }) };
    const answer = await fetch(this.address + path, { method, headers, body: JSON.stringify(body) });
    const text = await answer.text();
    if (!answer.ok) throw new Refused(answer.status, `${method} ${path}: ${text}`);
    return JSON.parse(text || 'null');
  }

  join(name: string) {
    return this.call<Player>('POST', '/v1/players', undefined, { name });
  }

  async kill() {
    if (!running.delete(this) || !this.child.kill('SIGKILL')) return;
    await once(this.child, 'exit');
  }
}

/** While a tool blocks this process, it would not notice that the server has closed an idle connection. */
export const UNPOOLED = { connection: 'close' };

export interface Player {
  token: string;
  player: { id: string };
}

export class Refused extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(`${status} for ${message}`);
  }
}

/** A test whose servers end with it. */
export const test = base.extend<{ copies: void }>({
  copies: [
    // eslint-disable-next-line no-empty-pattern
    async ({}, use) => {
      await use();
      await Promise.all([...running].map((copy) => copy.kill()));
    },
    { auto: true },
  ],
});

const MILLIS: Record<string, number> = { us: 0.001, ms: 1, s: 1000 };

/** Any answer but a success fails the measurement. */
export function wrk(url: string, clients: number, seconds: number, ...flags: string[]) {
  const report = run('wrk', [
    '-t1',
    `-c${clients}`,
    `-d${seconds}s`,
    '--timeout=10s',
    '--latency',
    ...flags,
    url,
  ]);
  if (/Non-2xx|Socket errors/.test(report)) throw new Error(report);
  const [, median, unit] = /50%\s+([\d.]+)(\w+)/.exec(report) ?? [];
  return {
    requests: Number(/(\d+) requests in/.exec(report)?.[1]),
    perSecond: Math.round(Number(/Requests\/sec:\s+([\d.]+)/.exec(report)?.[1])),
    medianMillis: rounded(Number(median) * MILLIS[unit]),
  };
}

export const rounded = (figure: number) => Number(figure.toPrecision(3));
