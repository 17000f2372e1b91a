/** The audio context, with one volume for effects and one for music. */
export interface Mixer {
  context: AudioContext;
  effects: GainNode;
  music: GainNode;
}

let mixer: Mixer | undefined;
let volumes = { effects: 0, music: 0 };

/** The mixer, once a touch or a key has allowed sound and while the app is in view. */
export function liveMixer(): Mixer | undefined {
  return document.hidden ? undefined : mixer;
}

/** Call from a touch or a key press: browsers allow sound only then. */
export function wakeSound(): void {
  if (!mixer && 'AudioContext' in window) {
    const context = new AudioContext();
    const limiter = new DynamicsCompressorNode(context);
    limiter.connect(context.destination);
    mixer = { context, effects: new GainNode(context), music: new GainNode(context) };
    mixer.effects.connect(limiter);
    mixer.music.connect(limiter);
    setVolumes(volumes.effects, volumes.music);
  }
  // A device with no sound output refuses, and the game goes on silently.
  if (mixer?.context.state !== 'running') mixer?.context.resume().catch(() => {});
}

export function hushSound(): void {
  mixer?.context.suspend().catch(() => {});
}

/** Each from 0 to 100. */
export function setVolumes(effects: number, music: number): void {
  volumes = { effects, music };
  if (!mixer) return;
  // Squared, since loudness is heard on a curve.
  mixer.effects.gain.value = (effects / 100) ** 2;
  mixer.music.gain.value = (music / 100) ** 2;
}
