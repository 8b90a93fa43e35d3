import { expect, test } from "vitest";
import { comboSemitones, TUNE } from "../../client/web/src/games/blockshift/sounds";
import { melody } from "../../client/web/src/sound/tune";

test("a melody is read as MIDI notes and rests", () => {
  expect(melody("C4 . A4 | B3")).toEqual([60, null, 69, 59]);
});

test("every sung verse fills its bars exactly", () => {
  const lengths = new Set(TUNE.verses.filter((verse) => verse.length > 0).map((verse) => verse.length));
  expect([...lengths]).toEqual([8 * TUNE.chords.length]);
});

test("the pitch rises with each round of a combo, and then holds", () => {
  expect([1, 2, 3, 4, 9, 100].map(comboSemitones)).toEqual([0, 2, 4, 7, 19, 19]);
});
