import { expect, test } from "vitest";
import { ACTION, begin, MOVE, problem } from "../api/arcade";
import { connect } from "../api/duels";
import { blockshift } from "../api/programs";
import { HttpClient, newPlayer } from "../support/http";
import { psql, TestPostgres } from "../support/postgres";
import { SocketClient } from "../support/socket";
import { at, cluster, serverBehindFaults, take } from "./servers";

const patiently = { timeout: 30_000 };

test("while PostgreSQL is down a server is not ready and refuses inputs, and then play resumes", async () => {
  const [one, two] = await cluster(2);
  const postgres = await TestPostgres.shared();
  const anyone = new HttpClient(one);
  const game = await begin(await newPlayer(one));
  const spectator = await SocketClient.join(two, game.id);
  await game.socket.input(MOVE);

  await postgres.crash();
  try {
    expect(await anyone.get("/readyz")).toMatchObject(problem(503, "unavailable"));
    expect((await anyone.get("/healthz")).status).toBe(200);
    expect(await game.socket.input(MOVE)).toMatchObject({ code: "unavailable" });
  } finally {
    await postgres.start();
  }
  await expect.poll(async () => (await anyone.get("/readyz")).status, patiently).toBe(200);
  await expect.poll(() => game.socket.input(MOVE), patiently).toMatchObject({ version: 2 });
  expect(await take(spectator, 2)).toMatchObject([{ version: 1 }, { version: 2 }]);
});

test("a commit whose answer is lost is settled from the log", async () => {
  const database = await TestPostgres.newDatabase();
  const { server, faults } = await serverBehindFaults(database);
  const game = await begin(await newPlayer(server));
  await game.socket.input(MOVE);
  // So slow that the server asks the log while the commit is still under way.
  psql(
    database,
    `CREATE FUNCTION dawdle() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN PERFORM pg_sleep(0.5); RETURN NULL; END';
     CREATE CONSTRAINT TRIGGER dawdle AFTER INSERT ON journal INITIALLY DEFERRED FOR EACH ROW
     WHEN (NEW.version = 2) EXECUTE FUNCTION dawdle()`,
  );
  faults.cutCommit = "after";
  expect(await game.socket.input(MOVE)).toMatchObject({ type: "update", version: 2 });
  expect(faults.cutCommit).toBeUndefined();

  await game.socket.input(MOVE);
  faults.cutCommit = "before";
  expect(await game.socket.input(MOVE)).toMatchObject({ code: "unavailable" });
  expect(await game.socket.input(MOVE)).toMatchObject({ type: "update", version: 4 });
});

test("a server that hears no notification catches up from the tables", async () => {
  const [one] = await cluster(1);
  const { server: deaf, faults } = await serverBehindFaults(one.database);
  faults.deaf = true;
  const [stayer, leaver] = [await newPlayer(deaf), await newPlayer(deaf)];
  const [moved, revoked] = [await begin(stayer), await begin(leaver)];
  const spectator = await SocketClient.join(deaf, moved.id);

  const socket = await connect(at(one, stayer), moved);
  await socket.input(MOVE);
  await socket.input(MOVE);
  await at(one, leaver).ok("DELETE", "me/sessions");
  expect(await take(spectator, 2)).toMatchObject([{ version: 1 }, { version: 2 }]);
  expect(await Promise.all([moved.socket.closed, revoked.socket.closed])).toEqual([4001, 4002]);
});

test("a clock whose server has died waits for its player, and not for a spectator", async () => {
  const [one, two] = await cluster(2);
  const player = await newPlayer(one);
  const game = await begin(player, { mode: "blockshift", tuning: { action_ms: 60_000 } });
  await game.socket.input(ACTION);
  await one.kill();
  const timer = async () => (await at(two, player).read(`games/${game.id}`)).state.timer_ms;
  await expect.poll(timer, patiently).toBe(60_000);
  expect((await SocketClient.join(two, game.id)).snapshot.state.timer_ms).toBe(60_000);

  await connect(at(two, player), game);
  await expect.poll(timer, patiently).toBeLessThan(59_900);
  expect(await blockshift("verify", ...two.storeFlags)).toMatchObject({ code: 0 });
});
