/** One note or burst. A sound is a few of them. */
export interface Voice {
  /** `noise` is filtered around the frequency. */
  wave: 'sine' | 'triangle' | 'square' | 'sawtooth' | 'noise';
  hertz: number;
  /** The frequency to glide to. */
  toHertz?: number;
  seconds: number;
  /** From 0 to 1. */
  gain?: number;
  /** Seconds before it starts. */
  delay?: number;
  /** Seconds that it takes to swell. */
  attack?: number;
}

const SILENT = 0.0001;
let noise: AudioBuffer | undefined;

/** Sounds `voice` into `output`, from `time` on the context's clock. */
export function sing(output: AudioNode, voice: Voice, time = output.context.currentTime): void {
  const { context } = output;
  const { wave, hertz, toHertz = hertz, seconds, gain = 0.3, delay = 0, attack = 0.003 } = voice;
  const [start, end] = [time + delay, time + delay + seconds];

  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(Math.max(gain, SILENT), start + attack);
  envelope.gain.exponentialRampToValueAtTime(SILENT, end);

  const source =
    wave === 'noise'
      ? new AudioBufferSourceNode(context, { buffer: whiteNoise(context), loop: true })
      : new OscillatorNode(context, { type: wave });
  const pitched =
    source instanceof OscillatorNode
      ? source
      : source.connect(new BiquadFilterNode(context, { type: 'bandpass' }));
  if (pitched instanceof OscillatorNode || pitched instanceof BiquadFilterNode) {
    pitched.frequency.setValueAtTime(hertz, start).exponentialRampToValueAtTime(toHertz, end);
  }
  pitched.connect(envelope).connect(output);
  source.onended = () => envelope.disconnect();
  source.start(start);
  source.stop(end);
}

function whiteNoise(context: BaseAudioContext): AudioBuffer {
  if (!noise) {
    noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
    const samples = noise.getChannelData(0);
    for (let at = 0; at < samples.length; at++) samples[at] = Math.random() * 2 - 1;
  }
  return noise;
}
