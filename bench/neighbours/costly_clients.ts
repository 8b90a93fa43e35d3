// Clients that stay within the limits on requests, but ask for what costs a great deal.
import type { Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { askWithoutReading, BULKY_GAME, FULL_VOYAGE, holdWriteLock } from "../../tests/support/costly";
import { HttpClient, newPlayer } from "../../tests/support/http";
import { SocketClient } from "../../tests/support/socket";
import type { Nuisance, Site } from "./nuisance";

const SPIN = { kind: "spin", ring: 0, steps: 4 };

/** Returns a function that stops it. */
function repeat(perSecond: number, act: (turn: number) => unknown): () => void {
  let turn = 0;
  const timer = setInterval(() => act(turn++), 1000 / perSecond);
  return () => clearInterval(timer);
}

/** Asks for the paths in turn, and never reads an answer. It hangs up on the oldest to stay within its connections. */
async function askUnread(server: Site, perSecond: number, paths: string[], token = ""): Promise<() => void> {
  // No answer is read later, so a wrong path would go unseen.
  await new HttpClient(server, token || undefined).read(paths[0]);
  const sockets: Socket[] = [];
  const stop = repeat(perSecond, (turn) => {
    sockets.push(askWithoutReading(server, paths[turn % paths.length], token));
    if (sockets.length > 200) sockets.shift()?.destroy();
  });
  return () => {
    stop();
    for (const socket of sockets) socket.destroy();
  };
}

export const readDearGames: Nuisance = async (server, { ended, unfinished, long }) =>
  askUnread(
    server,
    40,
    [ended, unfinished, long].map((id) => `games/${id}`),
  );

export const readFramesAndReviews: Nuisance = async (server, { ended, long }) =>
  askUnread(server, 40, [
    `games/${ended}/frames?limit=1000`,
    `games/${long}/frames?from=19000`,
    `games/${long}/review`,
  ]);

export const joinDearGames: Nuisance = async (server, { unfinished, long }) => {
  await (await SocketClient.join(server, unfinished)).close();
  const sockets: Promise<SocketClient | null>[] = [];
  const stop = repeat(10, (turn) => {
    const join = (socket: SocketClient): SocketClient => {
      socket.send({ type: "join", game: turn % 2 ? unfinished : long });
      setTimeout(() => socket.ws.terminate(), 500);
      return socket;
    };
    sockets.push(SocketClient.open(server).then(join, () => null));
  });
  return async () => {
    stop();
    for (const socket of await Promise.all(sockets)) socket?.ws.terminate();
  };
};

async function voyages(
  server: Site,
  body: object,
): Promise<{ token: string; games: { id: string; socket: SocketClient }[] }> {
  const player = await newPlayer(server);
  const games = [];
  while (games.length < 50) {
    const { id } = await player.ok("POST", "games", { ...FULL_VOYAGE, ...body });
    games.push({ id, socket: await SocketClient.join(server, id, player.token) });
  }
  return { token: player.token ?? "", games };
}

export const runBots: Nuisance = async (server) => {
  const { games } = await voyages(server, { driver: { kind: "bot" } });
  const stop = repeat(50, (turn) => games[turn % 50].socket.sendInput(SPIN));
  return () => {
    stop();
    for (const { socket } of games) socket.ws.terminate();
  };
};

export const askForHints: Nuisance = async (server) => {
  const { token, games } = await voyages(server, {});
  for (const { socket } of games) await socket.input({ kind: "hint" });
  const stops = [
    repeat(50, (turn) => games[turn % 50].socket.sendInput(SPIN)),
    await askUnread(
      server,
      40,
      games.map(({ id }) => `games/${id}/hint`),
      token,
    ),
  ];
  return () => {
    for (const stop of stops) stop();
    for (const { socket } of games) socket.ws.terminate();
  };
};

/** Reads a profile and its games, hides and shows a challenge's row, and then resets one player and erases another. */
export const useVeterans: Nuisance = async (server, { veterans, challenge }) => {
  const [reset, erased] = veterans.map(({ token }) => new HttpClient(server, token));
  const row = `challenges/${challenge}/hidden/${veterans[0].id}`;
  const profile = `players/${veterans[0].id}`;
  const reads = [profile, `${profile}/games`, `${profile}/games?sort=score&mode=blockshift`];
  const work: Promise<unknown>[] = [];
  let isReset = false;
  const hideOrShow = async (method: string): Promise<void> => {
    const { status } = await reset.send(method, row);
    // A reset takes the row from the player.
    if (status >= 300 && !(isReset && status === 404)) throw new Error(`${method} ${row} answered ${status}`);
  };
  const stop = repeat(40, (turn) => {
    work.push(turn % 4 ? reset.read(reads[turn % 3]) : hideOrShow(turn % 8 ? "DELETE" : "PUT"));
    if (turn === 40) work.push(erased.ok("DELETE", "me"));
    if (turn !== 80) return;
    isReset = true;
    work.push(reset.ok("DELETE", "me/records"));
  });
  return async () => {
    stop();
    await Promise.all(work);
  };
};

/** Starts round after round in five races of 250 absent players, whose turns last a millisecond. */
export const runRaces: Nuisance = async (server) => {
  const tuning = { turns: 100, planning_ms: 1, action_ms: 0 };
  const host = await newPlayer(server);
  const races: string[] = [];
  while (races.length < 5) races.push(`races/${(await host.ok("POST", "races", { mode: "blockshift", tuning })).id}`);
  for (let joined = 0; joined < 250; joined++) {
    const player = await newPlayer(server);
    for (const race of races) await player.ok("POST", `${race}/players`);
    await sleep(20);
  }
  await host.ok("POST", `${races[0]}/start`);
  const stop = repeat(5, (turn) => host.post(`${races[turn % races.length]}/start`, {}));
  return async () => {
    stop();
    for (const race of races) await host.ok("POST", `${race}/stop`);
  };
};

export const fillDisk: Nuisance = async (server) => {
  const player = await newPlayer(server);
  await player.ok("POST", "games", BULKY_GAME);
  return repeat(50, () => player.post("games", BULKY_GAME));
};

export const blockWrites: Nuisance = async (server) => {
  const player = await newPlayer(server);
  const release = await holdWriteLock(server);
  let isBlocking = true;
  const writers = Array.from({ length: 24 }, async () => {
    while (isBlocking) await player.post("games", { mode: "blockshift" });
  });
  return async () => {
    isBlocking = false;
    await release();
    await Promise.all(writers);
  };
};
