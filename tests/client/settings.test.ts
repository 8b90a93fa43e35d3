import { expect, test } from "vitest";
import { parseSettings } from "../../client/web/src/settings/parse";

const DEFAULTS = {
  effects: 70,
  music: 40,
  muted: false,
  letters: false,
  hints: true,
  motion: "system",
  vibration: true,
  speed: 1,
  keys: {},
};

test.each([null, "text", [], { music: "loud", speed: 0, motion: "wild", keys: { left: 3 }, muted: "yes" }])(
  "%j gives the defaults",
  (saved) => expect(parseSettings(saved)).toEqual(DEFAULTS),
);

test("good values are kept, and volumes are brought into range", () => {
  const good = {
    muted: true,
    letters: true,
    hints: false,
    motion: "reduced",
    vibration: false,
    speed: 3,
    keys: { left: "KeyH" },
  };
  expect(parseSettings({ ...good, effects: 900, music: -1 })).toEqual({ ...good, effects: 100, music: 0 });
});
