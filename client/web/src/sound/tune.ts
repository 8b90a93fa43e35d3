/** A game's music, as data. Notes are MIDI numbers, and a bar is eight eighth notes. */
export interface Tune {
  bpm: number;
  /** One chord a bar, its bass note first. */
  chords: readonly (readonly number[])[];
  /** Which note of the chord the harp plucks on each eighth of a bar. */
  harp: readonly (number | null)[];
  /** Each is one pass over the chords, an entry for each eighth note; null rests. They take turns. */
  verses: readonly (readonly (number | null)[])[];
}

const STEPS: Record<string, number | undefined> = { C: 0, D: 2, E: 4, F: 5, G: 7, A: 9, B: 11 };

/** "C4 . E4 | G4" as MIDI numbers. A dot is a rest, and bar lines are only for the reader. */
export function melody(text: string): (number | null)[] {
  return (text.match(/[A-G]\d|\./g) ?? []).map((note) => {
    const step = STEPS[note.charAt(0)];
    return step === undefined ? null : step + 12 * (Number(note.charAt(1)) + 1);
  });
}

export const chord = (text: string): number[] => melody(text).filter((note) => note !== null);

/** Each round of a combo climbs the pentatonic scale. */
export function comboSemitones(combo: number): number {
  const scale = [0, 2, 4, 7, 9, 12, 14, 16, 19];
  return scale[Math.min(combo, scale.length) - 1] ?? 0;
}
