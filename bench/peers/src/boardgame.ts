// A boardgame.io game, in its in-memory store. It has no clocks, so the player says when the Action phase is over.
import type { Server as HttpServer } from "node:http";
import { createRequire } from "node:module";
import type { AddressInfo } from "node:net";
import type { Game } from "boardgame.io";
import { play } from "./rules.js";
import { newGame, type GameEvent, type Input, type State } from "./state.js";

// Its entry points are folders, which Node will not import as modules.
type ServerModule = typeof import("boardgame.io/dist/types/packages/server.js");
const { Server }: ServerModule = createRequire(import.meta.url)("boardgame.io/server");

const game: Game<{ events: GameEvent[]; state: State }> = {
  name: "blockshift",
  disableUndo: true,
  setup: () => ({ events: [], state: newGame() }),
  moves: {
    play: ({ G }, input: Input) => {
      const events = play(G.state, input);
      if (!events) throw new Error(`${input.kind} was sent in the wrong phase`);
      G.events = events;
    },
  },
  endIf: ({ G }) => G.state.phase === "over",
};

// `run` cannot be told an address, so the server that it would start is started here.
const server: HttpServer = Reflect.get(Server({ games: [game], origins: false }).app, "server");
server.listen(0, "127.0.0.1", () => {
  console.log(`listening on http://127.0.0.1:${(server.address() as AddressInfo).port}`);
});
