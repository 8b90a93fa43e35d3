import { expect, test } from "vitest";
import { newPlayer } from "../support/http";
import { SocketClient } from "../support/socket";
import { arcadeForTest, begin, RESIGN } from "./arcade";
import { blockshift, scratchFile } from "./programs";

const [START, PAUSE, RESUME] = ["start", "pause", "resume"].map((kind) => ({ kind }));
const use = (power) => ({ kind: "power", power });
const linesOf = (text) =>
  text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

test("powers in effect survive a crash, and their game's replay verifies", async () => {
  const { server } = await arcadeForTest();
  const player = await newPlayer(server);
  const game = await begin(player, { mode: "perplexity-arcade", setup: { powers: ["double", "freeze", "time"] } });
  // Sent together, so that the pause comes before the powers wear off.
  const inputs = [START, use("double"), use("freeze"), use("time"), PAUSE];
  for (const input of inputs) game.socket.sendInput(input);
  let paused;
  while (paused?.version !== inputs.length) paused = await game.socket.next();
  expect(paused.state).toMatchObject({ phase: "paused", rings: null, powers: [], bonus_left_ms: 45_000 });
  expect(paused.state.freeze_ms).toBeGreaterThan(0);
  expect(paused.state.double_ms).toBeGreaterThan(0);
  expect(paused.state.timer_ms).toBeGreaterThan(120_000);

  await server.kill();
  await server.restart();
  const socket = await SocketClient.join(server, game.id, player.token);
  expect(socket.snapshot.state).toEqual(paused.state);
  await socket.input(RESUME);
  await socket.input(RESIGN);

  const replay = await player.read(`games/${game.id}/replay`);
  expect(await blockshift("verify", scratchFile(JSON.stringify(replay)))).toMatchObject({ code: 0 });
  expect((await player.read(`games/${game.id}/review`)).review).toMatchObject({ powers_used: 3, best_move: null });
});

test("a standard Arcade game reaches its table", async () => {
  const { server, anyone } = await arcadeForTest({ modes: { "perplexity-arcade": { time_ms: 50 } } });
  const game = await begin(await newPlayer(server), { mode: "perplexity-arcade" });
  await game.socket.input(START);
  expect(await game.socket.next()).toMatchObject({ status: "finished", state: { over_reason: "time" } });
  expect((await anyone.read("leaderboards/perplexity-arcade")).entries).toMatchObject([{ game_id: game.id }]);
});

test("`voyage` prints the same solved levels for the same seed", async () => {
  const { code, stdout } = await blockshift("voyage", "--seed", "harbour", "--count", "2");
  expect(code).toBe(0);
  expect(stdout.startsWith((await blockshift("voyage", "--seed", "harbour")).stdout)).toBe(true);
  const levels = linesOf(stdout);
  expect(levels).toHaveLength(2);

  const { server } = await arcadeForTest();
  for (const { setup, par, solution } of levels) {
    const { socket } = await begin(await newPlayer(server), { mode: "perplexity-voyage", setup });
    let update;
    for (const move of solution) update = await socket.input(move);
    expect(update).toMatchObject({ status: "finished", state: { moves: par, par, stars: 3, level: null } });
  }
});

test.each([[[]], [["--count", "2"]], [["--shipped", "--seed", "s"]], [["--seed", "s", "--count", "0"]]])(
  "`voyage` with %j is wrong usage",
  async (flags) => {
    expect(await blockshift("voyage", ...flags)).toMatchObject({ code: 2, stdout: "" });
  },
);

test.each([
  ["perplexity-arcade", "1000"],
  ["perplexity-voyage", "1800"],
])("100,000 inputs of %s break no invariant", async (mode, games) => {
  const { stdout } = await blockshift("autoplay", "--mode", mode, "--games", games, "--seed", "s", "--json");
  const tally = JSON.parse(stdout);
  expect(tally).toMatchObject({ violations: 0, stopped: 0 });
  expect(tally.inputs).toBeGreaterThan(100_000);
});
