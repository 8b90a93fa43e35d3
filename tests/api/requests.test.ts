import { expect, test } from "vitest";
import { newPlayer } from "../support/http";
import { arcadeForFile, problem } from "./arcade";

const { server, anyone } = await arcadeForFile();
const player = await newPlayer(server);
const nested = (depth) => `{"settings":${'{"a":'.repeat(depth - 1)}1${"}".repeat(depth)}`;

test.each([
  ["a form", "name=Ada", "bad_message", "not JSON"],
  ["cut-off JSON", '{"name": "Ada"', "bad_message", "line 1"],
  ["text after the JSON", '{"name": "Ada"}\0x', "bad_message", "not JSON"],
  ["Latin-1", Buffer.from('{"name": "Zoë"}', "latin1"), "bad_message", "UTF-8"],
  ["half a surrogate pair", '{"name": "\\ud83d"}', "bad_message", "surrogate"],
  ["nesting 33 deep", nested(33), "bad_message", "32"],
  ["a list", "[]", "bad_input", "object"],
  ["an unknown key", '{"nmae": "Ada"}', "bad_input", "nmae"],
  ["a wrong type", '{"name": 7}', "bad_input", "name"],
  ["a good name with bad settings", '{"name": "Ada", "settings": []}', "bad_input", "settings"],
])("%s is refused, and changes nothing", async (_what, body, code, cause) => {
  const before = await player.read("me");
  expect(await player.patch("me", body)).toMatchObject(problem(400, code, cause));
  expect(await player.read("me")).toEqual(before);
});

test("a body may nest 32 deep", async () => {
  expect((await player.patch("me", nested(32))).status).toBe(200);
});

test("a body may be 64 KiB and no more", async () => {
  expect((await player.patch("me", "{}".padEnd(65_536))).status).toBe(200);
  expect(await player.patch("me", "{}".padEnd(65_537))).toMatchObject(problem(413, "too_large"));
});

test("a byte-order mark, CRLF and curl's default content type make no difference", async () => {
  const headers = { "Content-Type": "application/x-www-form-urlencoded" };
  const reply = await anyone.send("POST", "players", { body: '\uFEFF{\r\n"name": "Ada"\r\n}\r\n', headers });
  expect(reply).toMatchObject({ status: 201, body: { name: "Ada" } });
});

test("the scheme of a token may be in any case", async () => {
  expect((await anyone.get("me", { Authorization: `bearer  ${player.token}` })).body.id).toBe(player.id);
});

test("a query's letter case and empty values make no difference", async () => {
  expect(await anyone.read("leaderboards/BlockShift/?period=WEEK&players=Bots&cursor=&limit=")).toEqual(
    await anyone.read("leaderboards/blockshift?period=week&players=bots"),
  );
});

test.each([
  ["leaderboards/blockshift?limit=0", "limit"],
  ["leaderboards/blockshift?limit=101", "limit"],
  ["leaderboards/blockshift?limit=1.5", "limit"],
  ["leaderboards/blockshift?period=year", "period"],
  ["leaderboards/blockshift?period=day&date=2025-02-29", "date"],
  ["leaderboards/blockshift?period=day&date=01/02/2025", "YYYY-MM-DD"],
  ["leaderboards/blockshift?players=cats", "players"],
  ["leaderboards/blockshift?season=0", "season"],
  ["leaderboards/blockshift?format=xml", "format"],
  ["leaderboards/blockshift?cursor=nonsense", "cursor"],
  ["leaderboards/blockshift?cursor=x&around=y", "around"],
  ["leaderboards/blockshift/events?limit=0", "limit"],
  ["games?mode=chess", "chess"],
  ["games?cursor=nonsense", "cursor"],
  ["games/%zz", "URL"],
  ["ws", "WebSocket"],
])("GET %s is bad input", async (path, cause) => {
  expect(await anyone.get(path)).toMatchObject(problem(400, "bad_input", cause));
});

test.each([
  "nowhere",
  "missing.schema.json",
  "players/missing",
  "players/missing/games",
  "players/'%20OR%201=1--",
  "games/missing",
  "games/%FF%00",
  "games/missing/replay",
  "games?after=missing",
  "challenges/missing/table",
  "daily/blockshift",
  "leaderboards/chess",
  "leaderboards/chess/events",
  "leaderboards/blockshift?season=2",
  "leaderboards/blockshift?around=missing",
])("GET %s is not found, which any origin may read", async (path) => {
  const headers = { "access-control-allow-origin": "*" };
  expect(await anyone.get(path)).toMatchObject({ ...problem(404, "not_found"), headers });
});

test("a preflight lets a page send a token and a tag", async () => {
  const { headers } = await anyone.send("OPTIONS", "leaderboards/blockshift");
  expect(headers["access-control-allow-origin"]).toBe("*");
  expect(headers["access-control-allow-headers"]).toMatch(/Authorization.*If-None-Match/);
});

test("no cache may keep a token or an account", async () => {
  for (const reply of [await anyone.post("players"), await player.get("me")])
    expect(reply.headers["cache-control"]).toBe("no-store");
});

test("no route accepts a score", async () => {
  expect((await player.post("leaderboards/blockshift", { score: 999 })).status).toBe(405);
  expect(await player.post("games", { mode: "blockshift", score: 999 })).toMatchObject(
    problem(400, "bad_input", "score"),
  );
});
