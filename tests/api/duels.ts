import { newPlayer } from "../support/http";
import { SocketClient } from "../support/socket";
import { begin, RESIGN } from "./arcade";

export const MODE = "biquadris";
export const DROP = { kind: "drop" };
export const RIGHT = { kind: "right" };
/** With this, the bot waits for no animation. */
export const INSTANT = { move_ms: 0, drop_ms: 0, score_ms: 0, fall_ms: 0, star_ms: 0, special_ms: 0 };

/** The first player's first drop clears two rows for 5 points, and earns a special action. */
export const twoRowsReady = (otherStack = []) => ({
  sequences: ["O", "O"],
  stacks: [["..JJJJJJJJJ", "..JJJJJJJJJ"], otherStack],
});

export const twoPlayers = (server) =>
  Promise.all([newPlayer(server, { name: "Host" }), newPlayer(server, { name: "Guest" })]);

export const connect = (player, game) => SocketClient.join(player.server, game.id, player.token);

/** Two new players at one game, each with a `socket` that has nothing unread but notices. */
export async function duel(server, body = {}) {
  const [host, guest] = await twoPlayers(server);
  const request = { mode: MODE, opponent: "invite", ...body };
  const { socket, ...game } = await begin(host, request);
  if (game.invite) await guest.ok("POST", `games/${game.id}/seats`, { invite: game.invite });
  else await guest.ok("POST", "games", request);
  await socket.next();
  return {
    game,
    host: Object.assign(host, { socket }),
    guest: Object.assign(guest, { socket: await connect(guest, game) }),
  };
}

/** A duel that the guest has resigned. */
export async function endedDuel(server, body = {}) {
  const played = await duel(server, body);
  await played.guest.socket.input(RESIGN);
  await played.host.socket.next();
  return played;
}

/** Waits for the presence notice that lists exactly these seats as connected. */
export const presence = (socket, ...seats) =>
  socket.notices.until(({ kind, connected }) => kind === "presence" && String(connected) === String(seats));
