import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect } from "vitest";
import { BINARY, NO_LIMITS } from "../support/server";
import { SocketClient } from "../support/socket";
import {
  blockshift,
  databaseOf,
  eventually,
  fingerprint,
  metric,
  metricReaches,
  sitDown,
  startLoad,
  STEP,
  test,
} from "./operator";

const backUp = (server, file) => blockshift(["backup", "--data", server.dataDir, file]);
const restore = (folder, file) => blockshift(["restore", "--data", folder, file]);
const verify = (folder) => blockshift(["verify", "--data", folder]);
const failure = (words) => ({ code: 1, stderr: expect.stringContaining(words) });

describe.concurrent("backup and restore", () => {
  test("a backup made under load verifies, and holds what was acknowledged before it", async ({ serve, scratch }) => {
    const server = await serve({ config: { limits: NO_LIMITS, modes: { blockshift: { turns: 2, action_ms: 200 } } } });
    const finish = startLoad(server, 20);
    const { player, id, socket } = await sitDown(server);
    await metricReaches(server, "inputs_total", 500);
    const { state } = await socket.input(STEP);
    const file = join(scratch, "a backup's name?.db");
    expect(await backUp(server, file)).toMatchObject({ code: 0 });
    expect(statSync(file).mode & 0o777).toBe(0o600);
    await socket.input(STEP);
    expect(await finish()).toMatchObject({ code: 0 });

    // After a crash, so that there is a write-ahead log to keep away from the restored file.
    await server.kill();
    const restored = await restore(server.dataDir, file);
    expect(await verify(server.dataDir)).toMatchObject({ code: 0 });
    await server.restart();
    expect((await SocketClient.join(server, id, player.token)).snapshot).toMatchObject({ version: 1, state });

    await server.stop();
    expect(await restore(server.dataDir, /kept as (.*)/.exec(restored.stdout)[1])).toMatchObject({ code: 0 });
    await server.restart();
    expect((await player.read(`games/${id}`)).version).toBe(2);
  });

  test("restore refuses a running server's folder and a bad file, and changes nothing", async ({ serve, scratch }) => {
    const server = await serve();
    await sitDown(server);
    const [good, bad] = [join(scratch, "good.db"), join(scratch, "bad.db")];
    await backUp(server, good);
    expect(await restore(server.dataDir, good)).toMatchObject(failure("another server is already running"));

    await server.stop();
    const before = fingerprint(server.dataDir);
    expect(await restore(server.dataDir, bad)).toMatchObject(failure("cannot read"));
    const whole = readFileSync(good);
    const faults = [
      ["", "is empty"],
      ["not a database, though long enough to have a header ".repeat(9), "is damaged"],
      [whole.subarray(0, whole.length / 2), "is damaged"],
      [Buffer.from(whole).fill(0xff, 4096 * 2, 4096 * 3), "is damaged"],
    ];
    for (const [content, complaint] of faults) {
      writeFileSync(bad, content);
      expect(await restore(server.dataDir, bad)).toMatchObject(failure(complaint));
    }
    expect(fingerprint(server.dataDir)).toEqual(before);
  });

  test("a backup that fails keeps the last one, and never overwrites the database", async ({ serve, scratch }) => {
    const server = await serve();
    const file = join(scratch, "nightly.db");
    await backUp(server, file);
    const before = fingerprint(scratch);
    const backup = [BINARY, "backup", "--data", server.dataDir, file];
    expect(await blockshift(["--fsize=65536", ...backup], { program: "prlimit" })).toMatchObject(
      failure("cannot write"),
    );
    expect(fingerprint(scratch)).toEqual(before);
    expect(await backUp(server, databaseOf(server))).toMatchObject(failure("is the database itself"));
  });
});

describe.concurrent("scheduled backups", () => {
  const old = (day) => `blockshift-2020-01-0${day}T00-00-00Z.db`;

  test("one is made when due, the oldest go, and other files stay", async ({ serve, scratch }) => {
    const server = await serve();
    await sitDown(server);
    const directory = join(scratch, "backups");
    mkdirSync(directory);
    for (const name of [old(1), old(2), old(3), `${old(4)}.partial-abc`, "mine.db"])
      writeFileSync(join(directory, name), "");

    await server.restart({ config: { backups: { directory, every_minutes: 60, keep: 2 } } });
    const newest = expect.stringMatching(/^blockshift-[\d-]+T[\d-]+Z\.db$/);
    await eventually(() => expect(readdirSync(directory).sort()).toEqual([old(3), newest, "mine.db"]));
    expect(await metric(server, "backups_total")).toBe(1);
    const made = readdirSync(directory).sort();
    await restore(join(scratch, "data"), join(directory, made[1]));
    expect((await verify(join(scratch, "data"))).stdout).toBe("verified: 1 games, 0 faults\n");

    // A restart does not use up the rotation: the next is due in an hour.
    await server.restart();
    await sitDown(server);
    await server.stop();
    expect(readdirSync(directory).sort()).toEqual(made);
  });

  test("a failure is logged and counted, and the games go on", async ({ serve, scratch }) => {
    writeFileSync(join(scratch, "a-file"), "");
    const directory = join(scratch, "a-file", "backups");
    const server = await serve({ config: { backups: { directory } } });
    await metricReaches(server, "backup_failures_total", 1);
    await eventually(() => expect(server.log).toContain("the scheduled backup failed"));
    expect(existsSync(directory)).toBe(false);
    expect(await (await sitDown(server)).socket.input(STEP)).toMatchObject({ ack: 1 });
  });
});
