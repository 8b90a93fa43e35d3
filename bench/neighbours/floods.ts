// Clients that send too much, or read too little.
import { connect, type Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { newPlayer } from "../../tests/support/http";
import type { Nuisance, Site } from "./nuisance";
import { SocketClient } from "../../tests/support/socket";

const STEP = { kind: "move", pusher: 1, dir: "cw" };

/** A text frame. Its mask is zero, so the payload stands as it is. */
function frame(message: object): Buffer {
  const payload = Buffer.from(JSON.stringify(message));
  const size = payload.length;
  const length = size < 126 ? [0x80 | size] : [0x80 | 126, size >> 8, size & 0xff];
  return Buffer.concat([Buffer.from([0x81, ...length, 0, 0, 0, 0]), payload]);
}

/** Writes `bytes` again whenever the network has room, which costs this process almost nothing. */
function writeForever(socket: Socket, bytes: () => Buffer): void {
  const write = (): void => void socket.write(bytes(), (error) => error ?? setImmediate(write));
  write();
}

async function joinedGame(server: Site): Promise<{ id: string; client: SocketClient }> {
  const player = await newPlayer(server, { bot: true });
  const { id } = await player.ok("POST", "games", { mode: "blockshift", tuning: { width: 16, height: 16 } });
  return { id, client: await SocketClient.join(server, id, player.token) };
}

/** Sends inputs as fast as the server will read them, and throws the answers away unparsed. */
export const floodInputs: Nuisance = async (server) => {
  const socket: Socket = (await joinedGame(server)).client.ws._socket;
  socket.removeAllListeners("data").resume();
  let seq = 0;
  writeForever(socket, () =>
    Buffer.concat(Array.from({ length: 200 }, () => frame({ type: "input", seq: ++seq, input: STEP }))),
  );
  return () => void socket.destroy();
};

/** Sends the longest pings, on nearly all the connections that an address may have. */
export const floodSockets: Nuisance = async (server) => {
  const { id, client } = await joinedGame(server);
  const sockets: Socket[] = [];
  while (sockets.length < 390) {
    sockets.push((await SocketClient.join(server, id)).ws._socket);
    // Opening one is a request.
    await sleep(20);
  }
  const ping = frame({ type: "ping", padding: Array<number>(8000).fill(0) });
  for (const socket of sockets) writeForever(socket.removeAllListeners("data").resume(), () => ping);
  return () => {
    for (const socket of [client.ws._socket, ...sockets]) socket.resetAndDestroy();
  };
};

/** Sends requests down one connection without waiting for their answers. */
export const floodRequests: Nuisance = async (server) => {
  const { token } = await newPlayer(server, { bot: true });
  const request = `GET /api/v1/leaderboards/blockshift HTTP/1.1\r\nHost: bench\r\nAuthorization: Bearer ${token}\r\n\r\n`;
  const requests = Buffer.from(request.repeat(200));
  const socket = connect({ port: server.port, host: "127.0.0.1", localAddress: server.localAddress })
    .on("error", () => undefined)
    .resume();
  writeForever(socket, () => requests);
  return () => void socket.destroy();
};

/** A game played at nearly the limit, before twenty spectators who read nothing. */
export const stall: Nuisance = async (server) => {
  const { id, client } = await joinedGame(server);
  const spectators: SocketClient[] = [];
  while (spectators.length < 20) spectators.push(await SocketClient.join(server, id));
  for (const { ws } of spectators) ws.pause();
  client.ws.removeAllListeners("message");
  const timer = setInterval(() => client.sendInput(STEP), 20);
  return () => {
    clearInterval(timer);
    for (const { ws } of [client, ...spectators]) ws.terminate();
  };
};
