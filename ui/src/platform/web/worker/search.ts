/** A helper's worker: hints, proofs and generators, in a second instance of the backend's module. */
import { initSync, search } from '#wasm/backend.js';
import type { FromHelper, ToHelper } from '../protocol';
import { expectRest } from './rest';

const tell = (message: FromHelper) => postMessage(message);

onmessage = ({ data: { module, request } }: MessageEvent<ToHelper>) => {
  expectRest('backend', initSync({ module }));
  tell({ is: 'answer', answer: search(request, (percent) => tell({ is: 'progress', percent })) });
};
