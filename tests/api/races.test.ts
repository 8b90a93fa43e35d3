import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { from, HttpClient, newPlayer } from "../support/http";
import { BINARY } from "../support/server";
import { SocketClient } from "../support/socket";
import { editStore } from "../support/store";
import { ACTION, arcadeForFile, arcadeForTest, gamesOn, idsOf, MOVE, problem, RESIGN } from "./arcade";
import { run } from "./programs";
import { BRIEF, eventually, joinRound, lobby, PATIENT, playRound, rowOf, untilStart } from "./racing";

const { server, anyone, admin } = await arcadeForFile({ names: { blocked_words: ["turnip"] } });
const playersOf = (race) => race.players.map((row) => row.player.id);

test("a race is Standard unless its host says otherwise, and must be one that ends", async () => {
  const host = await newPlayer(server);
  expect(await host.ok("POST", "races", { mode: "blockshift-giant" })).toMatchObject({
    title: "Giant race",
    tuning: { planning_ms: 20_000, turns: 15 },
    host: { id: host.id },
    status: "lobby",
    round: 0,
    starts_at: null,
    players: [],
  });
  for (const [body, cause] of [
    [{ mode: "blockshift", tuning: { planning_ms: 0 } }, "planning_ms"],
    [{ mode: "blockshift", tuning: { turns: 101 } }, "turns"],
    [{ mode: "blockshift", title: "Turnip cup" }, "title"],
    [{ mode: "nothing" }, "nothing"],
  ])
    expect(await host.post("races", body)).toMatchObject(problem(400, "bad_input", cause));

  const raced = [];
  for (const mode of (await anyone.read("modes")).modes) {
    const { status } = await host.post("races", { mode: mode.id, tuning: mode.race?.quick });
    expect(status, mode.id).toBe(mode.race ? 201 : 400);
    if (mode.race) raced.push(mode.id);
  }
  expect(raced).toEqual(expect.arrayContaining(["blockshift", "match3-timed-1", "perplexity-arcade"]));
  for (const mode of ["blockshift-daily", "blockshift-puzzles", "match3", "biquadris"])
    expect(raced).not.toContain(mode);
});

test("a code names its race however it is typed, and wrong codes are limited for each address", async () => {
  const { race } = await lobby(server, 0);
  const guesser = new HttpClient(from("127.0.0.9", server));
  const typed = encodeURIComponent(` ${race.code.slice(0, 2)}-${race.code.slice(2).toLowerCase()} `);
  for (let right = 0; right < 45; right++) expect((await guesser.read(`races/${typed}`)).id).toBe(race.id);
  for (let wrong = 0; wrong < 40; wrong++) expect((await guesser.get("races/AAAAA")).status).toBe(404);
  for (const path of ["AAAAA", race.code, `${race.code}/events`])
    expect(await guesser.get(`races/${path}`)).toMatchObject(problem(429, "rate_limited", "wrong codes"));
  expect([(await guesser.get(`races/${race.id}`)).status, (await anyone.get(`races/${race.code}`)).status]).toEqual([
    200, 200,
  ]);
});

test("the host locks the lobby and removes players; a player who leaves may come back", async () => {
  const { host, race, path, players } = await lobby(server, 2);
  const [ada, bob] = players;
  const join = (player) => player.post(`races/${race.code}/players`);
  expect(playersOf((await join(ada)).body)).toEqual(idsOf(players));
  for (const refused of [
    ada.post(`${path}/start`),
    ada.post(`${path}/stop`),
    ada.patch(path, { locked: true }),
    ada.delete(`${path}/players/${bob.id}`),
  ])
    expect(await refused).toMatchObject(problem(403, "forbidden", "host"));

  await host.ok("DELETE", `${path}/players/${bob.id}`);
  await bob.ok("DELETE", `${path}/players/${bob.id}`);
  expect(await join(bob)).toMatchObject(problem(403, "forbidden", "removed"));
  expect((await anyone.read(`${path}?player=${bob.id}`)).removed).toBe(true);
  await ada.ok("DELETE", `${path}/players/${ada.id}`);
  expect(await host.post(`${path}/start`)).toMatchObject(problem(409, "conflict", "nobody"));
  expect((await join(ada)).status).toBe(200);

  expect(await host.ok("PATCH", path, { locked: true })).toMatchObject({ locked: true, board_hidden: false });
  expect(await join(await newPlayer(server))).toMatchObject(problem(403, "forbidden", "locked"));
  expect([(await join(ada)).status, (await join(host)).status]).toEqual([200, 200]);
  expect((await host.read("me/races")).races).toMatchObject([{ id: race.id, hosting: true }]);
  expect((await ada.read("me/races")).races).toMatchObject([{ id: race.id, hosting: false }]);
  expect((await bob.read("me/races")).races).toEqual([]);
});

test("a host's 21st race makes their oldest expire", async () => {
  const { host, race, path } = await lobby(server, 1);
  for (let more = 0; more < 20; more++) await host.ok("POST", "races", { mode: "blockshift" });
  expect((await anyone.read(path)).expired).toBe(true);
  expect((await anyone.get(`races/${race.code}`)).status).toBe(404);
  for (const action of ["start", "players"])
    expect(await host.post(`${path}/${action}`)).toMatchObject(problem(409, "conflict", "expired"));
});

test("a stream that names a player has only the leaders, that player and the one ahead", async () => {
  const { path, players } = await lobby(server, 7);
  const stream = await anyone.events(`${path}/events?player=${players[5].id}`, "Race");
  expect((await stream.next()).players.map((row) => row.rank)).toEqual([1, 2, 3, 5, 6]);
  await players[0].ok("DELETE", `${path}/players/${players[0].id}`);
  const after = await stream.next();
  expect([after.player_count, playersOf(after)]).toEqual([6, idsOf(players.slice(1, 6))]);
  stream.close();
});

// Each waits for a countdown, so they wait together.
describe.concurrent("a round", () => {
  test("deals one game, takes no input before its start, and ends without its absent players", async () => {
    const { host, path, players, start } = await lobby(server, 2, { tuning: BRIEF });
    const stream = await anyone.events(`${path}/events`, "Race");
    const [first, second] = await Promise.all([host.post(`${path}/start`), host.post(`${path}/start`)]);
    expect([first.status, second.status].sort()).toEqual([200, 409]);
    const race = await anyone.read(path);
    expect(race).toMatchObject({ status: "running", round: 1, playing: 2 });

    const socket = await joinRound(race, players[0]);
    expect(socket.snapshot.race).toEqual({ id: race.id, round: 1, starts_in_ms: expect.any(Number) });
    expect(socket.snapshot.unranked_reason).toBeUndefined();
    expect(await socket.input(MOVE)).toMatchObject({ type: "error", code: "wrong_phase" });
    await socket.until((update) => update.status);
    expect(Date.now()).toBeGreaterThan(Date.parse(race.starts_at));

    const over = await stream.until((now) => now.status === "over");
    expect(over.players).toMatchObject([1, 2].map((rank) => ({ rank, finished: true, progress: 100 })));
    const replays = await Promise.all(over.players.map((row) => anyone.read(`games/${row.game_id}/replay`)));
    expect(replays[0]).toEqual(replays[1]);
    expect(replays[0].log.map((entry) => entry.at_ms)).toEqual([300, 300, 600, 600]);
    expect((await anyone.read(`games/${over.players[0].game_id}`)).race).toEqual({ round: 1 });
    expect((await start()).round).toBe(2);
    stream.close();
  });

  test("carries totals over, deals latecomers into the next, and exports as CSV", async () => {
    const { host, path, players, start, reaches } = await lobby(server, 1, {
      tuning: { ...PATIENT, turns: 12, colors: 4 },
    });
    const [ada, late] = [players[0], await newPlayer(server, { name: "=1+1" })];
    const scores = [];
    for (const round of [1, 2]) {
      const race = await start();
      if (round === 1)
        expect(rowOf(await late.ok("POST", `${path}/players`), late)).toMatchObject({ game_id: null, rank: 2 });
      const socket = await joinRound(race, ada);
      await untilStart(race);
      scores.push(await playRound(socket));
      if (round === 1) await reaches("over");
    }
    expect(rowOf(await anyone.read(path), late)).toMatchObject({ finished: false, game_id: expect.any(String) });
    await host.ok("POST", `${path}/stop`);
    const over = await reaches("over");
    expect(scores[0]).toBeGreaterThan(0);
    expect(over.players).toMatchObject([
      { score: scores[1], total: scores[0] + scores[1] },
      { total: 0, finished: true },
    ]);
    expect((await anyone.get(`${path}?format=csv`)).text.split("\r\n")).toEqual([
      "rank,total,score,player_id,name,game_id",
      `1,${scores[0] + scores[1]},${scores[1]},${ada.id},${ada.name},${over.players[0].game_id}`,
      `2,0,0,${late.id},'=1+1,${over.players[1].game_id}`,
      "",
    ]);
  });

  test("shows a board only to racers who have finished, and to a host who is not racing", async () => {
    const { host, path, players, start, reaches } = await lobby(server, 2);
    const [ada, bob] = players;
    const race = await start();
    const bobs = `games/${rowOf(race, bob).game_id}`;
    const mayWatch = (...viewers) =>
      Promise.all(viewers.map(async (viewer) => (await viewer.get(bobs)).status === 200));
    expect(await mayWatch(anyone, ada, host, bob)).toEqual([false, false, true, true]);
    expect((await bob.read(`players/${bob.id}/unfinished`)).games[0].race).toBe(race.id);
    expect((await host.read(`players/${bob.id}/unfinished`)).games[0].race).toBeUndefined();

    // The round's challenge gives nobody a second look at its deal.
    const { challenge } = await bob.read(bobs);
    expect(await ada.post("games", { challenge })).toMatchObject(problem(409, "conflict", "race"));
    expect(await host.post(`challenges/${challenge}/close`)).toMatchObject(problem(409, "conflict", "race"));
    expect((await host.read("me/challenges")).challenges).toEqual([]);

    const socket = await joinRound(race, ada);
    await untilStart(race);
    await socket.input(ACTION);
    await socket.next();
    expect(rowOf(await anyone.read(path), ada).progress).toBe(50);
    await playRound(socket);
    expect(await mayWatch(anyone, ada)).toEqual([false, true]);
    expect((await ada.read(`games/${rowOf(race, ada).game_id}/replay`)).seed).toBeUndefined();
    await host.ok("DELETE", `${path}/players/${bob.id}`);
    await reaches("over");
    expect(await mayWatch(anyone)).toEqual([true]);
    expect(gamesOn(await anyone.read(`challenges/${challenge}/table`))).toEqual([rowOf(race, ada).game_id]);
  });

  test("hides the others' boards from a host who races, until they finish", async () => {
    const { host, path, players, start } = await lobby(server, 1);
    await host.ok("POST", `${path}/players`);
    const race = await start();
    const theirs = `games/${rowOf(race, players[0]).game_id}`;
    expect(await host.get(theirs)).toMatchObject(problem(403, "forbidden", "race"));
    expect((await host.read(`players/${players[0].id}/games`)).games[0].watchable).toBe(false);
    const socket = await joinRound(race, host);
    await untilStart(race);
    await socket.input(RESIGN);
    expect((await host.get(theirs)).status).toBe(200);
  });

  test.for(["match3-timed-1", "perplexity-arcade"])(
    "of %s is started by the server, and cannot be paused",
    async (mode) => {
      const { players, start, reaches } = await lobby(server, 2, { mode, tuning: { time_ms: 4000 } });
      const race = await start();
      const socket = await joinRound(race, players[0]);
      expect(await socket.input({ kind: "start" })).toMatchObject({ code: "wrong_phase" });
      expect((await socket.next()).state.phase).toBe("playing");
      expect(await socket.input({ kind: "pause" })).toMatchObject({
        code: "wrong_phase",
        message: "a race cannot be paused",
      });
      for (const { game_id } of (await reaches("over")).players)
        expect((await anyone.read(`games/${game_id}/replay`)).log).toMatchObject([
          { at_ms: 0, input: { kind: "start" } },
          { at_ms: 4000, input: { kind: "wait" } },
        ]);
    },
  );

  test("goes on when its host and a racer are erased, and another racer is banned", async () => {
    const { host, path, players, start } = await lobby(server, 3);
    const [ada, erased, banned] = players;
    const race = await start();
    const [socket, bannedSocket] = [await joinRound(race, ada), await joinRound(race, banned)];
    await Promise.all([host.ok("DELETE", "me"), erased.ok("DELETE", "me"), admin.ok("PUT", `admin/bans/${banned.id}`)]);
    expect(await anyone.read(path)).toMatchObject({
      status: "running",
      host: null,
      players: [{ player: { id: ada.id } }],
    });
    expect((await anyone.get(`games/${rowOf(race, ada).game_id}`)).status).toBe(403);
    await untilStart(race);
    const [score] = await Promise.all([playRound(socket), playRound(bannedSocket)]);
    expect(await anyone.read(path)).toMatchObject({ status: "over", players: [{ score }] });
    expect(await banned.post(`${path}/players`)).toMatchObject(problem(403, "forbidden", "banned"));
  });

  test("is ended after two hours", async () => {
    const { race, players, start, reaches } = await lobby(server, 1);
    const started = await start();
    await untilStart(started);
    const socket = await joinRound(started, players[0]);
    editStore(server, `UPDATE challenges SET starts_at = starts_at - 7200000 WHERE race = '${race.id}'`);
    expect((await socket.until((update) => update.status)).status).toBe("abandoned");
    await reaches("over");
  });

  test("no longer ties a player who resets their records to its games", async () => {
    const { path, players, start, reaches } = await lobby(server, 1, { tuning: BRIEF });
    await start();
    await reaches("over");
    await players[0].ok("DELETE", "me/records");
    expect((await anyone.read(path)).players).toMatchObject([{ game_id: null, total: 0 }]);
  });

  test("is over once its last unfinished game is erased", async () => {
    const { players, start, reaches } = await lobby(server, 1);
    await start();
    await players[0].ok("DELETE", "me");
    expect((await reaches("over")).players).toEqual([]);
  });
});

test("after a crash a race's clocks go on together from where they stopped, with nobody connected", async () => {
  const { server, anyone } = await arcadeForTest();
  const { path, players, start, reaches } = await lobby(server, 2, {
    tuning: { ...BRIEF, turns: 1, planning_ms: 6000 },
  });
  const race = await start();
  await untilStart(race);
  await sleep(2500);
  await server.kill();
  // Without the time that the server is down, the only turn would be over.
  await sleep(4000);
  await server.restart();

  const { snapshot } = await SocketClient.join(server, rowOf(race, players[0]).game_id, players[0].token);
  expect(snapshot.state.phase).toBe("planning");
  // The server notes each second that it is running, so a clock may get back up to a second.
  expect(snapshot.state.timer_ms).toBeLessThan(5500);
  await eventually(async () => expect(rowOf(await anyone.read(path), players[1]).finished).toBe(true));
  expect((await reaches("over")).players.map((row) => row.finished)).toEqual([true, true]);
  await server.stop();
  expect(await run(BINARY, ["verify", ...server.storeFlags])).toMatchObject({ code: 0 });
});

test("one address may start no round while its rounds have 1,000 unfinished games", async () => {
  const { server } = await arcadeForTest();
  const players = await Promise.all(Array.from({ length: 100 }, () => newPlayer(server)));
  const [host] = players;
  const fullLobby = async () => {
    const path = `races/${(await host.ok("POST", "races", { mode: "blockshift", tuning: PATIENT })).id}`;
    await Promise.all(players.map((player) => player.ok("POST", `${path}/players`)));
    return path;
  };
  const paths = [];
  while (paths.length < 12) paths.push(await fullLobby());
  for (const path of paths.slice(0, 10)) await host.ok("POST", `${path}/start`);

  const refusal = await host.post(`${paths[10]}/start`);
  expect(refusal).toMatchObject({ status: 429, body: { detail: expect.stringContaining("1000 or more") } });
  expect(Number(refusal.headers["retry-after"])).toBeGreaterThan(0);
  expect((await host.post(`${paths[0]}/start`)).status).toBe(409);
  await host.ok("POST", `${paths[0]}/stop`);
  await eventually(() => host.ok("POST", `${paths[10]}/start`));
  expect((await host.post(`${paths[11]}/start`)).status).toBe(429);
  await new HttpClient(from("127.0.0.2", server), host.token).ok("POST", `${paths[11]}/start`);
});

test("one address may start 300 rounds an hour", async () => {
  const { server } = await arcadeForTest();
  const statuses = [];
  for (let hosts = 0; hosts < 16; hosts++) {
    const host = await newPlayer(server);
    for (let races = 0; races < 20; races++) {
      const { id } = await host.ok("POST", "races", { mode: "blockshift" });
      await host.ok("POST", `races/${id}/players`);
      statuses.push((await host.post(`races/${id}/start`)).status);
    }
  }
  expect(new Set(statuses.slice(0, 300))).toEqual(new Set([200]));
  expect(statuses.slice(300)).toContain(429);
});
