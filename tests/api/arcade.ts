import { afterAll, expect, onTestFinished } from "vitest";
import { HttpClient } from "../support/http";
import { NO_LIMITS, TestServer } from "../support/server";
import { SocketClient } from "../support/socket";

/** Tuning under which a game takes milliseconds, and its score is a matter of luck. */
export const QUICK = { turns: 2, colors: 4, action_ms: 0 };
export const ACTION = { kind: "action" };
export const RESIGN = { kind: "resign" };
export const MOVE = { kind: "move", pusher: 1, dir: "cw" };

/** The zone that is `hours` ahead of UTC. The database's names have the opposite sign. */
export const zoneAhead = (hours) => `Etc/GMT${hours > 0 ? "-" : "+"}${Math.abs(hours)}`;
/** It is noon in this zone, so no day ends during a test. */
export const NOON_OFFSET = 12 - new Date().getUTCHours();

export const configWith = (changes = {}) => ({
  modes: { blockshift: QUICK, "blockshift-daily": QUICK, "blockshift-stacked": QUICK },
  time_zone: zoneAhead(NOON_OFFSET),
  storage: { sync: "normal" },
  limits: NO_LIMITS,
  ...changes,
});

async function start(changes, whenDone) {
  const server = await TestServer.start({ config: configWith(changes) });
  whenDone(() => server.dispose());
  return { server, anyone: new HttpClient(server), admin: new HttpClient(server, server.adminToken) };
}

/** A server for a whole file, and clients with no token and the admin's. */
export const arcadeForFile = (changes = {}) => start(changes, afterAll);
/** The same for one test. */
export const arcadeForTest = (changes = {}) => start(changes, onTestFinished);

/** Creates a game and takes its seat. */
export async function begin(player, body = { mode: "blockshift" }) {
  const game = await player.ok("POST", "games", body);
  return { ...game, socket: await SocketClient.join(player.server, game.id, player.token) };
}

/** Plays a begun game out, leaving the pushers where they are dealt. Adds its `score` and `updates`. */
export async function finish(game) {
  const updates = [];
  while (!updates.at(-1)?.status) {
    const started = await game.socket.input(ACTION);
    expect(started.type).toBe("update");
    updates.push(started, await game.socket.next());
  }
  // Any notices come before this answer.
  await game.socket.ask({ type: "ping" });
  await game.socket.close();
  return { ...game, score: updates.at(-1).state.score, updates };
}

export const play = async (player, body) => finish(await begin(player, body));

export async function resign(player, body) {
  const game = await begin(player, body);
  await game.socket.input(RESIGN);
  await game.socket.close();
  return game;
}

/** Every row of a list, following its cursors. `path` has a query already. */
export async function allPages(client, path, key) {
  let page = await client.read(path);
  const rows = page[key];
  while (page.next_cursor) {
    page = await client.read(`${path}&cursor=${page.next_cursor}`);
    rows.push(...page[key]);
  }
  return rows;
}

/** What a refusal must contain, for `toMatchObject`. Its detail must name `cause`. */
export const problem = (status, code, cause = "") => ({
  status,
  type: "application/problem+json",
  body: { status, code, detail: expect.stringContaining(cause) },
});

export const idsOf = (rows) => rows.map((row) => row.id);
export const gamesOn = (table) => table.entries.map((entry) => entry.game_id);
