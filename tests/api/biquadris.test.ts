import { expect, test } from "vitest";
import { newPlayer } from "../support/http";
import { checkSchema } from "../support/protocol";
import { arcadeForFile, begin, RESIGN } from "./arcade";

const { server, anyone } = await arcadeForFile();

test("a clear says what scored and what fell, and the review counts it", async () => {
  const setup = { sequences: ["O", "I"], stacks: [["...T", "..JJ", "..JJ"], []] };
  const { id, socket } = await begin(await newPlayer(server), { mode: "biquadris", tuning: { width: 4 }, setup });

  const { events } = await socket.input({ kind: "drop" });
  expect(events).toMatchObject([
    { kind: "drop", seat: 1, block: "O" },
    { kind: "score", rows: [16, 17], row_points: 4, blocks: [{ block: "O", points: 1 }], points: 5, high_score: 5 },
    { kind: "fall", rows: [{ from: 15, to: 17 }] },
    { kind: "deal", cause: "drop", fits: true },
    { kind: "earn", seat: 1 },
  ]);
  expect((await socket.input(RESIGN)).state).toMatchObject({ over_reason: "resigned", winner: 2 });
  await socket.close();

  const { review } = await anyone.read(`games/${id}/review`);
  checkSchema("biquadris.schema.json#/$defs/Review", review);
  expect(review.seats).toMatchObject([{ rows: 2, best_move: { points: 5, version: 1 } }, { best_move: null }]);
});
