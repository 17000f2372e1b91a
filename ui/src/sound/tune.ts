import { sing, type Voice } from './synth';

const BEAT = 60 / 76;
export const BAR_SECONDS = 4 * BEAT;
/** Where the second, swung half of a beat falls. */
const SWING = 0.66;

const hertz = (note: number) => 440 * 2 ** ((note - 69) / 12);

const D_MINOR = { bass: [38, 41, 45, 44], chord: [53, 57, 60, 64] };
const G_MINOR = { bass: [43, 46, 50, 39], chord: [53, 57, 58, 62] };
const B_FLAT = { bass: [46, 41, 38, 44], chord: [56, 60, 62, 67] };
const A_SEVENTH = { bass: [45, 43, 40, 37], chord: [55, 58, 61, 65] };
const E_HALF = { bass: [40, 43, 46, 44], chord: [55, 58, 62, 64] };

/** A slow minor blues, in MIDI notes. */
const BARS = [
  ...[D_MINOR, G_MINOR, D_MINOR, D_MINOR],
  ...[G_MINOR, G_MINOR, D_MINOR, D_MINOR],
  ...[B_FLAT, A_SEVENTH, D_MINOR, E_HALF],
];

/** What the vibraphone may play over a bar, as beats and notes. It rests more than it plays. */
const LICKS: [beat: number, note: number][][] = [
  [
    [SWING, 69],
    [1, 72],
    [1 + SWING, 74],
  ],
  [
    [0, 77],
    [SWING, 74],
    [2, 72],
    [2 + SWING, 74],
  ],
  [
    [1, 68],
    [1 + SWING, 67],
    [2, 65],
    [2 + SWING, 62],
  ],
  [
    [2 + SWING, 81],
    [3, 77],
  ],
  [
    [0, 74],
    [1 + SWING, 69],
  ],
];
const LICK_CHANCE = 0.4;

/** Sounds the score's `number`th bar into `output`, from `time` on the context's clock. */
export function playBar(output: AudioNode, number: number, time: number): void {
  const { bass, chord } = BARS[number % BARS.length] ?? D_MINOR;
  const at = (beat: number, voice: Voice) => sing(output, voice, time + beat * BEAT);

  bass.forEach((note, beat) => {
    at(beat, { wave: 'triangle', hertz: hertz(note), seconds: BEAT * 1.5, gain: 0.55, attack: 0.012 });
    // The octave lets a phone's small speaker suggest the bass.
    at(beat, { wave: 'sine', hertz: hertz(note + 12), seconds: BEAT, gain: 0.16, attack: 0.012 });
    at(beat, { wave: 'noise', hertz: 5200, seconds: beat % 2 ? 0.3 : 0.12, gain: 0.05, attack: 0.02 });
    if (beat % 2) at(beat + SWING, { wave: 'noise', hertz: 7000, seconds: 0.07, gain: 0.035 });
  });
  for (const note of chord) {
    at(number % 2 ? 1 + SWING : 0, {
      wave: 'sine',
      hertz: hertz(note),
      seconds: BEAT * 5,
      gain: 0.08,
      attack: 0.03,
    });
  }
  for (const [beat, note] of LICKS[Math.floor((Math.random() * LICKS.length) / LICK_CHANCE)] ?? []) {
    at(beat, { wave: 'sine', hertz: hertz(note), seconds: 2.4, gain: 0.16 });
    at(beat, { wave: 'sine', hertz: hertz(note) * 4, seconds: 0.3, gain: 0.02 });
  }
}
