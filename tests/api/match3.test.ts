import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { newPlayer } from "../support/http";
import { SocketClient } from "../support/socket";
import { arcadeForFile, arcadeForTest, begin, gamesOn, problem } from "./arcade";
import { blockshift } from "./programs";

const [START, PAUSE, RESUME, FINISH] = ["start", "pause", "resume", "finish"].map((kind) => ({ kind }));
const TIMED = { mode: "match3-timed-10" };
/** The top and bottom rows each hold a swap, and the top one leaves the other. */
const TWO_SWAPS = {
  tuning: { width: 4, height: 4 },
  setup: { board: ["RRGR", "BGKB", "GKBG", "YYGY"], draws: "WRWRWR" },
};
const swapInRow = (y) => ({ kind: "swap", from: { x: 2, y }, to: { x: 3, y } });

const { server, anyone } = await arcadeForFile();

async function pauseAndResume(socket, times) {
  for (let pause = 0; pause < times; pause++) {
    expect(await socket.input(PAUSE)).not.toHaveProperty("ranked");
    await socket.input(RESUME);
  }
}

test("a game that is finished early counts, earns its achievement and has a review", async () => {
  const game = await begin(await newPlayer(server), { mode: "match3" });
  const { state } = await game.socket.input({ kind: "swap", ...game.state.hint });
  expect(await game.socket.input(FINISH)).toMatchObject({ status: "finished", state: { over_reason: "finished" } });
  await game.socket.notices.until((notice) => notice.achievement.id === "match3.first-game");
  expect((await anyone.read("leaderboards/match3")).entries).toMatchObject([{ game_id: game.id, score: state.score }]);
  expect((await anyone.read(`games/${game.id}/review`)).review).toMatchObject({
    swaps: 1,
    best_move: { points: state.score, version: 1 },
  });
});

test("the clock ends a timed game with nobody connected", async () => {
  const game = await begin(await newPlayer(server), { ...TIMED, tuning: { time_ms: 200 } });
  await game.socket.input(START);
  await game.socket.close();
  await expect
    .poll(() => anyone.read(`games/${game.id}`), { timeout: 30_000 })
    .toMatchObject({ status: "finished", state: { over_reason: "time" } });
});

test("no message or reply shows a withheld board", async () => {
  const player = await newPlayer(server);
  const game = await begin(player, TIMED);
  const everything = async () => [
    await player.read(`games/${game.id}`),
    (await SocketClient.join(server, game.id, undefined, 0)).snapshot,
    await player.read("me/export"),
    (await player.get(`games/${game.id}/frames`)).body,
  ];
  const aRow = /"[KBGRYW]{8}"/;
  expect(JSON.stringify([game.state, game.socket.snapshot, await everything()])).not.toMatch(aRow);
  expect(JSON.stringify(await game.socket.input(START))).toMatch(aRow);
  expect(JSON.stringify([await game.socket.input(PAUSE), await everything()])).not.toMatch(aRow);
});

test("neither a new connection nor a pause escapes `busy`", async () => {
  const player = await newPlayer(server);
  const game = await begin(player, { ...TIMED, ...TWO_SWAPS, tuning: { ...TWO_SWAPS.tuning, fall_ms: 60_000 } });
  await game.socket.input(START);
  await game.socket.input(swapInRow(0));
  expect(await game.socket.input(swapInRow(3))).toMatchObject({ code: "busy" });
  await game.socket.input(PAUSE);
  await game.socket.close();

  const socket = await SocketClient.join(server, game.id, player.token);
  expect((await socket.input(RESUME)).state.busy_ms).toBeGreaterThan(0);
  expect(await socket.input(swapInRow(3))).toMatchObject({ code: "busy" });
});

test("an animation runs out while its player is away", async () => {
  const player = await newPlayer(server);
  const game = await begin(player, { ...TIMED, ...TWO_SWAPS });
  await game.socket.input(START);
  const { state } = await game.socket.input(swapInRow(0));
  await game.socket.close();
  await sleep(state.busy_ms + 10);
  const socket = await SocketClient.join(server, game.id, player.token);
  expect(await socket.input(swapInRow(3))).toMatchObject({ type: "update" });
});

test("five pauses are free, and the sixth unranks the game for good, with its clock kept, through a crash", async () => {
  const { server, anyone } = await arcadeForTest();
  const player = await newPlayer(server);
  const [fair, game] = [await begin(player, TIMED), await begin(player, TIMED)];
  for (const { socket } of [fair, game]) {
    await socket.input(START);
    await pauseAndResume(socket, 5);
  }
  await fair.socket.input(FINISH);
  const sixth = await game.socket.input(PAUSE);
  expect(sixth).toMatchObject({ ranked: false, state: { pauses_left: 0 } });

  await server.kill();
  await server.restart();
  expect(await anyone.read(`games/${game.id}`)).toMatchObject({ ranked: false, state: sixth.state });
  const socket = await SocketClient.join(server, game.id, player.token);
  expect(socket.snapshot).toMatchObject({ ranked: false, state: sixth.state });
  await socket.input(RESUME);
  await socket.input(FINISH);
  expect(gamesOn(await anyone.read(`leaderboards/${TIMED.mode}`))).toEqual([fair.id]);
  expect((await anyone.read(`games?mode=${TIMED.mode}`)).games).toMatchObject([{ id: fair.id }]);
  expect(await blockshift("verify", ...server.storeFlags)).toMatchObject({ code: 0 });
});

test("the bot plays an unranked game for a spectator, and again after a restart", async () => {
  const { server } = await arcadeForTest();
  const player = await newPlayer(server);
  const driver = { kind: "bot" };
  const game = await player.ok("POST", "games", { mode: "match3", ...TWO_SWAPS, driver });
  expect(game).toMatchObject({ ranked: false, driver });
  expect(await player.ok("POST", "games", { mode: "match3", driver })).toMatchObject({ ranked: false });

  const before = await SocketClient.join(server, game.id);
  expect(before.snapshot.driver).toEqual(driver);
  expect(await before.next()).toMatchObject({ version: 1, state: { swaps_made: 1 } });
  await server.kill();
  await server.restart();
  const after = await SocketClient.join(server, game.id, player.token);
  expect(after.snapshot.next_seq).toBe(1);
  expect(await after.next()).toMatchObject({ type: "update", version: after.snapshot.version + 1 });
  expect((await player.read(`players/${player.id}/games`)).games).toMatchObject([{ driver }, { driver }]);
});

test.each([
  ["bot", "driver must be"],
  [{ kind: "ghost" }, "driver.kind must be one of: bot, twitch"],
  [{ kind: "bot", level: 2 }, "driver.level"],
])("the driver %j is refused", async (driver, cause) => {
  const player = await newPlayer(server);
  expect(await player.post("games", { mode: "match3", driver })).toMatchObject(problem(400, "bad_input", cause));
});

test("autoplay stops an endless game at --max-inputs, and reports its speed", async () => {
  const args = ["--mode", "match3-bombs", "--games", "2", "--seed", "s", "--max-inputs", "10", "--json"];
  const { stdout, stderr } = await blockshift("autoplay", ...args);
  expect(JSON.parse(stdout)).toMatchObject({ games: 2, inputs: 20, stopped: 2, violations: 0 });
  expect(stderr).toMatch(/^\d+ inputs a second/);
});
