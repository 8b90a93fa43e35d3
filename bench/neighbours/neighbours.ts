// What one bad client costs the others.
import { execFile } from "node:child_process";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { copyGame, playDearGame } from "../../tests/support/costly";
import { from, newPlayer } from "../../tests/support/http";
import { BINARY, NO_LIMITS, TestServer } from "../../tests/support/server";
import { SocketClient } from "../../tests/support/socket";
import { figure, heading, median, target } from "../speed/figures";
import type { Scale } from "../speed/scale";
import { cpuMicrosOf } from "../speed/servers";
import * as costly from "./costly_clients";
import { floodInputs, floodRequests, floodSockets, stall } from "./floods";
import type { Nuisance, Stock } from "./nuisance";

const PLAYERS = 50;
const INPUTS_PER_SECOND = 5;
const READS_PER_SECOND = 20;
const VETERAN_GAMES = 20_000;
const REGULAR_GAMES = 20;
/** One player's budget for an hour. */
const STORED_MB = 20;
const MEMORY_MIB = 512;
/** Percent of one core. */
const IDLE_CPU = 5;

const NUISANCES: Record<string, Nuisance> = {
  "reads costly games": costly.readDearGames,
  "leaves their frames and reviews unread": costly.readFramesAndReviews,
  "joins and leaves them": costly.joinDearGames,
  "runs 50 bots": costly.runBots,
  "asks for hints": costly.askForHints,
  // Before the erasure, whose free pages would hide any growth.
  "stores 64 KB setups": costly.fillDisk,
  "reads, resets and erases long histories": costly.useVeterans,
  "blocks writes": costly.blockWrites,
  "floods inputs": floodInputs,
  "floods 390 sockets": floodSockets,
  "floods requests": floodRequests,
  "has 20 stalled spectators": stall,
  "runs races that nobody plays": costly.runRaces,
};

const run = promisify(execFile);

async function moveP99(server: TestServer, seconds: number): Promise<number> {
  const flags = [
    "--url",
    server.url,
    "--players",
    PLAYERS,
    "--seconds",
    seconds,
    "--rate",
    INPUTS_PER_SECOND,
    "--json",
  ];
  const report = JSON.parse((await run(BINARY, ["load", ...flags.map(String)])).stdout);
  if (report.inputs_refused.rate_limited) throw new Error("An ordinary player met a limit");
  return report.latency_ms.p99;
}

/** The times of reads in ms, shortest first. They are made by another process, since the nuisances keep this one busy. */
async function readTimes(server: TestServer, path: string, reads: number): Promise<number[]> {
  const url = `${server.url}/api/v1/${path}${path.includes("?") ? "&" : "?"}n=[1-${reads}]`;
  const flags = ["--silent", "--interface", "127.0.0.2", "--rate", `${READS_PER_SECOND}/s`];
  const format = ["--write-out", "%{stderr}%{http_code} %{time_total}\n"];
  const { stderr } = await run("curl", [...flags, ...format, url], { maxBuffer: 1 << 26 });
  const replies = stderr
    .trim()
    .split("\n")
    .map((line) => line.split(" ").map(Number));
  if (replies.some(([status]) => status !== 200)) throw new Error(`A read of ${path} failed`);
  return replies.map(([, time]) => time * 1000).sort((a, b) => a - b);
}

async function readP99(server: TestServer, seconds: number): Promise<number> {
  const times = await readTimes(server, "leaderboards/blockshift", seconds * READS_PER_SECOND);
  return times[Math.ceil(times.length * 0.99) - 1];
}

async function compareHistories(server: TestServer, { veterans, regular }: Stock): Promise<void> {
  heading(`Reading a player with ${VETERAN_GAMES} games, against one with ${REGULAR_GAMES}`);
  for (const path of [
    "",
    "/games",
    "/games?sort=score",
    "/games?mode=blockshift&sort=score",
    "/games?status=playing",
    "/games?ranked=false&limit=1",
  ]) {
    const timeFor = async (id: string): Promise<number> => median(await readTimes(server, `players/${id}${path}`, 21));
    target(`/players/{id}${path}`, [(await timeFor(veterans[0].id)) / (await timeFor(regular))], 3);
  }
}

async function finishGame(player: Awaited<ReturnType<typeof newPlayer>>, body: object): Promise<string> {
  const { id } = await player.ok("POST", "games", body);
  const socket = await SocketClient.join(player.server, id, player.token);
  for (let update: { status?: string } | undefined; !update?.status; update = await socket.next())
    await socket.input({ kind: "action" });
  await socket.close();
  return id;
}

async function makeStock(server: TestServer): Promise<Stock> {
  const player = await newPlayer(server);
  const veterans = [await newPlayer(server), await newPlayer(server)];
  const challenge = (await veterans[0].ok("POST", "challenges", { mode: "blockshift" })).id;
  await finishGame(veterans[0], { challenge });
  const stock = {
    ended: await playDearGame(player, 999),
    unfinished: await playDearGame(player, 1000, { resign: false }),
    long: await playDearGame(player, 19_999),
    veterans: veterans.map(({ id, token }) => ({ id, token: token ?? "" })),
    regular: player.id,
    challenge,
  };
  const [few, ...many] = await Promise.all([player, ...veterans].map((one) => finishGame(one, { mode: "blockshift" })));
  await server.stop();
  copyGame(server, few, REGULAR_GAMES - 1);
  for (const id of many) copyGame(server, id, VETERAN_GAMES - 1);
  return stock;
}

const storedMegabytes = ({ dataDir }: TestServer): number =>
  readdirSync(dataDir).reduce((sum, name) => sum + statSync(join(dataDir, name)).size, 0) / 1e6;

async function idleCpuPercent(server: TestServer): Promise<number> {
  await sleep(2000);
  const before = cpuMicrosOf(server.pid ?? 0);
  await sleep(2000);
  return (cpuMicrosOf(server.pid ?? 0) - before) / 20_000;
}

export async function neighbours(scale: Scale): Promise<void> {
  const seconds = scale.rounds * scale.seconds;
  const base = { modes: { blockshift: { action_ms: 300 } }, log: { level: "warn" } };
  const server = await TestServer.start({ config: { ...base, limits: NO_LIMITS } });
  const stock = await makeStock(server);
  // The ordinary players are new in each case, which is more than one address may make in an hour.
  const config = { ...base, limits: { new_players_per_hour: 0 } };
  await server.restart({ config, wrapper: ["prlimit", `--data=${MEMORY_MIB << 20}`] });

  await compareHistories(server, stock);
  heading(`${PLAYERS} players and a leaderboard's reader, for ${seconds} s beside a client that…`);
  const quiet = await Promise.all([moveP99(server, seconds), readP99(server, seconds)]);
  const [moveLimit, readLimit] = quiet.map((ms) => Math.max(3 * ms, 50));
  figure("is not there: p99 of a move", [quiet[0]], " ms");
  figure("is not there: p99 of a read", [quiet[1]], " ms");
  for (const [index, [name, begin]] of Object.entries(NUISANCES).entries()) {
    const storedBefore = storedMegabytes(server);
    const leave = await begin(from(`127.0.1.${index + 1}`, server), stock);
    // While nothing can be committed no move is answered, so the players come as soon as the lock is released.
    const blocksMoves = begin === costly.blockWrites;
    const [during, read] = await Promise.all([blocksMoves ? null : moveP99(server, seconds), readP99(server, seconds)]);
    await leave();
    const move = during ?? (await moveP99(server, seconds));
    target(`${name}: p99 of a move${blocksMoves ? " just afterwards" : ""}`, [move], moveLimit, " ms");
    target(`${name}: p99 of a read`, [read], readLimit, " ms");
    target(`${name}: CPU from 2 s after it left`, [await idleCpuPercent(server)], IDLE_CPU, "%");
    if (begin === costly.fillDisk)
      target(`${name}: growth of the data folder`, [storedMegabytes(server) - storedBefore], STORED_MB, " MB");
  }
  const peakKiB = Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${server.pid}/status`, "utf8"))?.[1]);
  target("peak resident memory", [peakKiB / 1024], MEMORY_MIB, " MiB");
  await server.dispose();
  if (/bad_alloc/.test(server.log)) throw new Error("The server ran out of memory");
}
