import { describe, expect } from "vitest";
import { SocketClient } from "../support/socket";
import { dial, eventually, metric, sitDown, STEP, test } from "./operator";

// These wait out the real timeouts, side by side.
describe.concurrent("timeouts", () => {
  test("a request that never starts, or never ends, is cut off however steadily it drips", async ({ serve }) => {
    const server = await serve();
    const silent = await dial(server);
    const slowHeaders = await dial(server, "GET /healthz HTTP/1.1\r\nX-Slow: ");
    const slowBody = await dial(server, "POST /api/v1/players HTTP/1.1\r\nContent-Length: 60000\r\n\r\n");
    const drip = setInterval(() => [slowHeaders, slowBody].forEach(({ socket }) => socket.write(" ")), 500);
    const received = await Promise.all([silent.closed, slowHeaders.closed, slowBody.closed]);
    clearInterval(drip);
    expect(received).toEqual(["", "", ""]);
    expect(await metric(server, "connections")).toBe(1);
  });

  test("a socket that joins no game is closed with 1008, whatever else it sends", async ({ serve }) => {
    const server = await serve();
    const [silent, chatty] = [await SocketClient.open(server), await SocketClient.open(server)];
    const chatter = setInterval(() => chatty.send({ type: "join", game: "none" }), 500);
    const codes = await Promise.all([silent.closed, chatty.closed]);
    clearInterval(chatter);
    expect(codes).toEqual([1008, 1008]);
  });

  test(
    "a socket that answers no ping is dropped, and an idle one that does is kept",
    { timeout: 120_000 },
    async ({ serve }) => {
      const server = await serve();
      const { id, socket } = await sitDown(server);
      const dead = await SocketClient.open(server, { autoPong: false });
      let pings = 0;
      dead.ws.on("ping", () => pings++);
      await dead.ask({ type: "join", game: id });

      expect(await dead.closed).toBe(1006);
      expect(pings).toBe(3);
      expect(await socket.input(STEP)).toMatchObject({ ack: 1 });
      await socket.close();
      await eventually(async () => expect(await metric(server, "live_games")).toBe(0));
    },
  );
});
