// Holds the peers' rules to the cases that Block Shift's own must pass, so that all do the same work.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { play } from "./rules.js";
import { newGame, pushersAt, randomColor, type Input, type Pusher, type State } from "./state.js";

interface Case {
  name: string;
  tuning: object;
  setup: Pick<State, "board" | "loot"> & { pushers: Pusher[]; draws: string };
  inputs: Input[];
  expect: State;
}

const cases = readFileSync(new URL("../../../tests/cases/blockshift.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line): Case => JSON.parse(line))
  .filter(({ tuning }) => Object.keys(tuning).every((key) => key === "action_ms"));
assert.ok(cases.length > 0);

for (const { name, setup, inputs, expect } of cases) {
  const [first, second] = setup.pushers;
  const state = newGame();
  state.board = setup.board;
  state.pushers = pushersAt(first.slot, second.slot, [first.color, second.color]);
  Object.assign(state.loot, setup.loot);
  const draws = [...setup.draws];
  for (const input of inputs) play(state, input, () => draws.shift() ?? randomColor());
  assert.deepEqual([name, state.board, state.score, state.loot], [name, expect.board, expect.score, expect.loot]);
}
console.error(`The peers' rules pass the ${cases.length} cases that have standard tuning.`);
