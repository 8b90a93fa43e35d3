import type { Effect } from "../../sound/effects";
import { chord, melody, type Tune } from "../../sound/tune";

export const SOUNDS = {
  step: { hertz: 587.33, release: 0.035, shape: 1, volume: 0.3 },
  spin: { hertz: 698.46, release: 0.07, slide: 9, volume: 0.35 },
  bump: { hertz: 147, release: 0.06, shape: 1, volume: 0.45 },
  fall: { hertz: 880, attack: 0.01, release: 0.13, slide: -9, noise: 0.4, volume: 0.25 },
  land: { hertz: 123, sustain: 0.02, release: 0.14, slide: -0.6, noise: 0.6, volume: 0.9 },
  hold: { hertz: 392, sustain: 0.04, release: 0.12, jump: 195, jumpAfter: 0.05, volume: 0.45 },
  level: { hertz: 587.33, sustain: 0.03, release: 0.18, shape: 1, volume: 0.45 },
  turn: { hertz: 880, sustain: 0.03, release: 0.22, jump: 295, jumpAfter: 0.07, volume: 0.3 },
  row: { hertz: 587.33, sustain: 0.03, release: 0.45, jump: 293, jumpAfter: 0.05, volume: 0.65 },
  shatter: { hertz: 2100, release: 0.16, noise: 4, volume: 0.18 },
  star: { hertz: 2349, attack: 0.02, sustain: 0.1, release: 0.35, slide: -5, volume: 0.35 },
  blind: { hertz: 330, attack: 0.18, sustain: 0.1, release: 0.5, slide: -0.5, noise: 9, volume: 0.4 },
  heavy: { hertz: 73, sustain: 0.14, release: 0.6, shape: 2, slide: -0.1, noise: 1.2, volume: 0.7 },
  force: { hertz: 1400, sustain: 0.08, release: 0.25, shape: 2, slide: -8, jump: 700, jumpAfter: 0.1, volume: 0.35 },
  tick: { hertz: 988, release: 0.06, shape: 1, volume: 0.55 },
  over: { hertz: 440, sustain: 0.25, release: 0.55, shape: 1, jump: -146, jumpAfter: 0.2, volume: 0.6 },
} satisfies Record<string, Effect>;

const call = melody(`D5 . . F5 A5 . G5 . | B5 . . G5 . . . . | A5 . . F5 D5 . F5 . | E5 . . . . . . . |
                     C5 . . F5 A5 . C6 . | G5 . . E5 . . G5 . | D5 . G5 . B5 . A5 G5 | A5 . . . . . . .`);
const answer = melody(`. . A5 G5 F5 . D5 . | . . D5 E5 G5 . B4 . | . . A4 C5 D5 . F5 . | G5 . E5 . C5 . . . |
                       . . A5 G5 F5 . C5 . | . . G5 F5 E5 . C5 . | B4 . D5 . G5 . . F5 | E5 . . . . . . .`);
const ponder = melody(`A5 . . . . . . . | . . . . B5 . . . | F5 . . . . . . . | . . . . G5 . E5 . |
                       A5 . . . . . . . | . . . . E5 . . . | D5 . . . . . . . | . . . . C5 . E5 .`);

/** Two voices take turns in D Dorian, over a skipping harp. The whole comes round in two and a half minutes. */
export const TUNE: Tune = {
  bpm: 104,
  chords: [
    "D3 A3 D4 F4",
    "G2 B3 D4 G4",
    "D3 A3 C4 F4",
    "C3 G3 C4 E4",
    "F2 A3 C4 F4",
    "C3 G3 C4 E4",
    "G2 G3 B3 D4",
    "A2 A3 C4 E4",
  ].map(chord),
  harp: [1, null, 2, 3, null, 2, null, 3],
  verses: [[], call, answer, ponder, call, [], answer, ponder],
};
