import { expect, test } from "vitest";
import { newPlayer } from "../support/http";
import { SocketClient } from "../support/socket";
import { arcadeForFile, begin } from "./arcade";
import { DROP, duel, MODE, RIGHT, twoRowsReady } from "./duels";

// Two games that differ only in their hidden cells must look exactly alike, so nothing can give those cells away:
// neither the stack, nor the phantom, nor any field that is added later.

const { server, anyone, admin } = await arcadeForFile();
const BLIND = { kind: "special", action: "blind" };
const EMPTY = "...........";
/** Rows 13 and 14 are the lowest that blind covers. */
const HIDDEN = [
  ["...Z.......", "..ZZZ..Z..."],
  [EMPTY, ".....SS.S.."],
].map((rows) => [...rows, EMPTY, EMPTY, EMPTY]);

/** Without what differs between any two games. */
const plain = (seen) =>
  JSON.stringify(seen, null, 1)
    .replace(/\b[0-9a-z]{16}\b/g, "ID")
    .replace(/\d{4}-\d\d-\d\dT[\d:.]+Z/g, "TIME");

/** Everything that HTTP says of a game in play, to anyone, the admin and its players. */
async function replies(game, players) {
  const seen = [await admin.read(`admin/games/${game.id}`), await anyone.read(`games?mode=${MODE}`)];
  for (const client of [anyone, admin, ...players]) {
    seen.push(await client.read(`games/${game.id}`));
    for (const route of ["replay", "frames", "review"]) {
      const { status, body } = await client.get(`games/${game.id}/${route}`);
      expect(status).toBe(409);
      seen.push(body);
    }
  }
  for (const player of players)
    seen.push(await anyone.read(`players/${player.id}/games`), (await player.read("me/export")).games);
  return seen;
}

/** The snapshot of someone who missed the newest input. */
const rejoin = (game, token) => SocketClient.join(server, game.id, token, 0);

async function blindGuest(stack) {
  const { game, host, guest } = await duel(server, { seed: "same", setup: twoRowsReady(stack) });
  await host.socket.input(DROP);
  const spectator = await SocketClient.join(server, game.id);
  const opponents = await host.socket.input(BLIND);

  const seen = [await guest.socket.until(({ version }) => version === 3), await spectator.next()];
  const socket = await rejoin(game, guest.token);
  seen.push(socket.snapshot, (await rejoin(game)).snapshot);
  for (const input of [{ ...RIGHT, times: 3 }, { kind: "down", times: 4 }, { kind: "clockwise" }])
    seen.push(await socket.input(input), await spectator.next());
  seen.push(await socket.input({ kind: "hold" }), (await rejoin(game, guest.token)).snapshot);
  seen.push(await guest.ok("POST", `games/${game.id}/seats`, { invite: game.invite }));
  seen.push(await replies(game, [host, guest]));
  return { seen: plain(seen), opponents: opponents.state.seats[1].stack };
}

async function blindHotSeat(stack) {
  const player = await newPlayer(server, { name: "Both" });
  const game = await begin(player, { mode: MODE, seed: "same", setup: twoRowsReady(stack) });
  await game.socket.input(DROP);
  const seen = [await game.socket.input(BLIND), await game.socket.input({ ...RIGHT, times: 3 })];
  return plain([seen, (await rejoin(game, player.token)).snapshot, await replies(game, [player])]);
}

test("no message to a blinded player or a spectator, and no HTTP reply, depends on the hidden cells", async () => {
  const [one, other] = await Promise.all(HIDDEN.map(blindGuest));
  expect(one.seen).toContain("..???????..");
  expect(one.seen).toBe(other.seen);
  expect([one.opponents.slice(-5), other.opponents.slice(-5)]).toEqual(HIDDEN);
});

test("nor does anything on a hot-seat's screen", async () => {
  const [one, other] = await Promise.all(HIDDEN.map(blindHotSeat));
  expect(one).toContain("..???????..");
  expect(one).toBe(other);
});
