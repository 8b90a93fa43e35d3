// A Colyseus room for each game. It stores nothing, and answers each input at once with a MessagePack message.
import type { AddressInfo } from "node:net";
import { Room, Server, type Client } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { play } from "./rules.js";
import { ACTION_MS, newGame, type Input } from "./state.js";

class BlockShift extends Room {
  override maxClients = 1;
  // There is no synchronised schema, so the timer that sends its patches would only cost.
  override patchRate = 0;

  private readonly game = newGame();
  private version = 0;
  private deadline = 0;

  override onCreate(): void {
    this.onMessage("input", (client, { seq, input }: { seq: number; input: Input }) => {
      const events = play(this.game, input);
      if (!events) return client.send("refusal", { code: "wrong_phase", seq });
      if (input.kind === "action") {
        this.deadline = Date.now() + ACTION_MS;
        setTimeout(() => this.finishTurn(client), ACTION_MS);
      }
      if (this.game.phase === "action") this.game.timer_ms = Math.max(this.deadline - Date.now(), 0);
      client.send("update", { version: ++this.version, ack: seq, events, state: this.game });
    });
  }

  override onJoin(client: Client): void {
    client.send("snapshot", { version: this.version, state: this.game });
  }

  private finishTurn(client: Client): void {
    const events = play(this.game, { kind: "wait" });
    const ending = this.game.phase === "over" && { status: "finished" };
    client.send("update", { version: ++this.version, ...ending, events, state: this.game });
  }
}

// Pings as often as Block Shift does, which is a fifth of the default.
const transport = new WebSocketTransport({ pingInterval: 15_000 });
const server = new Server({ transport, greet: false });
server.define("blockshift", BlockShift);
await server.listen(0, "127.0.0.1");
console.log(`listening on http://127.0.0.1:${(transport.server?.address() as AddressInfo).port}`);
