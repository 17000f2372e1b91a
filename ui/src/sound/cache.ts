import { sing, type Voice } from './synth';

/** Only short sounds come often enough to matter, and this many take about 5 MB. */
const KEPT = { seconds: 0.4, count: 64 };

/** By its voices: how a sound was recorded, or only that it has been heard. */
const cache = new Map<string, AudioBuffer | 'heard' | 'recording'>();

/** Sounds `voices` now. One that keeps coming back plays from a recording, which is one node in place of many. */
export function play(output: AudioNode, voices: Voice[]): void {
  const name = JSON.stringify(voices);
  const cached = cache.get(name);
  if (cached instanceof AudioBuffer) {
    const player = new AudioBufferSourceNode(output.context, { buffer: cached });
    player.connect(output);
    return player.start();
  }
  for (const voice of voices) sing(output, voice);

  const seconds = Math.max(...voices.map(({ delay = 0, seconds }) => delay + seconds));
  if (voices.length === 0 || seconds > KEPT.seconds || cached === 'recording') return;
  if (cache.size >= KEPT.count) cache.clear();
  cache.set(name, cached ? 'recording' : 'heard');
  if (cached) void record(voices, seconds, output.context.sampleRate).then((made) => cache.set(name, made));
}

function record(voices: Voice[], seconds: number, sampleRate: number): Promise<AudioBuffer> {
  const context = new OfflineAudioContext(1, Math.ceil(seconds * sampleRate), sampleRate);
  for (const voice of voices) sing(context.destination, voice);
  return context.startRendering();
}
