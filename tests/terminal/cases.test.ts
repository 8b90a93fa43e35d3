import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { play } from "./program";

const lines = readFileSync(new URL("../cases/biquadris.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n");

function withCurrentBlock({ stack, current }) {
  const rows = stack.map((row) => [...row]);
  for (const { x, y } of current.cells) rows[y][x] = current.block;
  return rows.map((row) => row.join(""));
}

test.each(lines.map((line) => JSON.parse(line)))("$name", ({ tuning, setup, inputs, commands, expect: wanted }) => {
  const flags = ["-startlevel", String(tuning.start_level), ...(tuning.hold ? ["-enablebonus"] : [])];
  const [first, second] = setup.sequences;
  const { status, stderr, pictures, last } = play(commands, flags, { "sequence1.txt": first, "sequence2.txt": second });

  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  expect(pictures).toHaveLength(1 + inputs.length);
  expect(last.scores).toEqual(wanted.seats.map((seat) => seat.score));
  expect(last.text).toContain(wanted.winner ? `Player ${wanted.winner} wins` : `Player ${wanted.to_move} to move`);
  wanted.seats.forEach((seat, side) => {
    if (!seat.stack) return;
    expect(last.levels[side]).toBe(seat.level);
    // Where blocks are random, a case leaves out the current one, which is still within the top four rows.
    if (seat.current) expect(last.boards[side]).toEqual(withCurrentBlock(seat));
    else expect(last.boards[side].slice(4)).toEqual(seat.stack.slice(4));
  });
});
