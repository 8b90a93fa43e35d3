import { expect, test } from "vitest";
import { TUNE as BIQUADRIS } from "../../client/web/src/games/biquadris/sounds";
import { TUNE as BLOCK_SHIFT } from "../../client/web/src/games/blockshift/sounds";
import { TUNE as MATCH_THREE } from "../../client/web/src/games/match3/sounds";
import { TUNE as PERPLEXITY } from "../../client/web/src/games/perplexity/sounds";
import { comboSemitones, melody } from "../../client/web/src/sound/tune";

test("a melody is read as MIDI notes and rests", () => {
  expect(melody("C4 . A4 | B3")).toEqual([60, null, 69, 59]);
});

test.each([BLOCK_SHIFT, MATCH_THREE, BIQUADRIS, PERPLEXITY])(
  "every sung verse fills its bars exactly (tune %#)",
  (tune) => {
    const lengths = new Set(tune.verses.filter((verse) => verse.length > 0).map((verse) => verse.length));
    expect([...lengths]).toEqual([8 * tune.chords.length]);
  },
);

test("the pitch rises with each round of a combo, and then holds", () => {
  expect([1, 2, 3, 4, 9, 100].map(comboSemitones)).toEqual([0, 2, 4, 7, 19, 19]);
});
