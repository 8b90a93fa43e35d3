import { once } from "node:events";
import { connect, createServer } from "node:net";
import { onTestFinished } from "vitest";
import { configWith } from "../api/arcade";
import { HttpClient } from "../support/http";
import { TestPostgres } from "../support/postgres";
import { TestServer } from "../support/server";

/** Servers that start at once on one new database. */
export async function cluster(count, { whenDone = onTestFinished, changes = {}, ...options } = {}) {
  const database = await TestPostgres.newDatabase();
  const start = () => TestServer.start({ database, config: configWith(changes), ...options });
  const servers = await Promise.all(Array.from({ length: count }, start));
  whenDone(() => Promise.all(servers.map((server) => server.dispose())));
  return servers;
}

/** The same player, calling another server. */
export const at = (server, { token, id, name }) => Object.assign(new HttpClient(server, token), { id, name });

/** The next `count` messages. */
export async function take(socket, count) {
  const messages = [];
  while (messages.length < count) messages.push(await socket.next());
  return messages;
}

/**
 * A server whose way to the database is unreliable. While `faults.deaf`, it gets no notification. With
 * `faults.cutCommit`, the connection breaks at the round trip after a move's entries, which has the COMMIT once its
 * statements are prepared: "before" or "after" PostgreSQL gets it.
 */
export async function serverBehindFaults(database) {
  const folder = new URL(database.replace("@/", "@localhost/")).searchParams.get("host");
  const faults = { deaf: false, cutCommit: undefined };
  const relay = createServer({ noDelay: true }, (near) => {
    const far = connect(`${folder}/.s.PGSQL.5432`);
    let moving = false;
    near.on("data", (bytes) => {
      const cut = moving ? faults.cutCommit : undefined;
      moving ||= faults.cutCommit !== undefined && bytes.includes("pusher");
      if (cut !== "before") far.write(bytes);
      if (!cut) return;
      faults.cutCommit = undefined;
      near.destroy();
    });
    far.on("data", (bytes) => {
      if (!(faults.deaf && bytes[0] === "A".charCodeAt(0))) near.write(bytes);
    });
    for (const [side, other] of [
      [near, far],
      [far, near],
    ])
      side.on("error", () => {}).on("close", () => other.end());
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  const address = `@127.0.0.1:${relay.address().port}/`;
  const server = await TestServer.start({
    database: database.replace("@/", address).replace(/\?.*/, "?sslmode=disable"),
    config: configWith(),
  });
  onTestFinished(async () => {
    await server.dispose();
    relay.close();
  });
  return { server, faults };
}
