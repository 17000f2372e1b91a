/** A request to a Caper server, for `crates/backend/src/online/client.rs`. */

interface Sent {
  method: string;
  url: string;
  headers: [string, string][];
  body: string | null;
  millis: number;
  mostBytes: number;
}

/** The body is in base64. */
type Outcome =
  { answered: { status: number; url: string; body: string } } | { failed: string } | 'late' | 'large';

async function exchange(sent: Sent, ended: AbortSignal): Promise<Outcome> {
  const { url, method, headers, body, mostBytes } = sent;
  const response = await fetch(url, { method, headers, body, signal: ended, credentials: 'omit' });
  const parts: Uint8Array<ArrayBuffer>[] = [];
  const reader = response.body?.getReader();
  for (let size = 0, part; (part = (await reader?.read())?.value); parts.push(part))
    if ((size += part.length) > mostBytes) return 'large';
  const encoded = new FileReaderSync().readAsDataURL(new Blob(parts)).split(',')[1] ?? '';
  return { answered: { status: response.status, url: response.url, body: encoded } };
}

export function sendRequest(json: string) {
  const [sent, control] = [JSON.parse(json) as Sent, new AbortController()];
  const timer = setTimeout(() => control.abort(), sent.millis);
  const outcome = exchange(sent, control.signal).catch((error: unknown): Outcome =>
    control.signal.aborted ? 'late' : { failed: String(error) },
  );
  const end = () => {
    clearTimeout(timer);
    control.abort();
  };
  return { answer: outcome.then((it) => JSON.stringify(it)), end };
}
