/** A helper's worker: the Street's requests, and the reading of their answers. */
import { answer, initSync } from '#wasm/trends.js';
import type { FromHelper, ToHelper } from '../protocol';

onmessage = ({ data: { module, request } }: MessageEvent<ToHelper>) => {
  initSync({ module });
  postMessage({ is: 'answer', answer: answer(request) } satisfies FromHelper);
};
