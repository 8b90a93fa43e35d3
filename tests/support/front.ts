import { once } from "node:events";
import { createServer, request } from "node:http";
import { createServer as createSecureServer } from "node:https";
import { join } from "node:path";
import WebSocket, { WebSocketServer } from "ws";
import { onTestFinished } from "vitest";
import { scratchFolder } from "../api/programs";
import { makeIdentity } from "./certificate";

const SUB_PATH = "/arcade";

/**
 * A proxy that serves a test's server under a sub-path, over TLS if it is given `names` for a certificate.
 * `toServer` and `toClient` may change each WebSocket message, or return nothing to cut the connection in its place.
 */
export async function front(server, { names = "", toServer = (text) => text, toClient = (text) => text } = {}) {
  const folder = scratchFolder();
  const paths = [];
  const forward = (incoming, reply) => {
    paths.push(incoming.url);
    const { method, headers } = incoming;
    const onward = request(server.url + incoming.url.slice(SUB_PATH.length), { method, headers }, (answer) =>
      answer.pipe(reply.writeHead(answer.statusCode, answer.headers)),
    );
    incoming.pipe(onward.on("error", () => reply.writeHead(502).end()));
  };
  const proxy = names ? createSecureServer(makeIdentity(folder, names), forward) : createServer(forward);

  const sockets = new WebSocketServer({ server: proxy, path: `${SUB_PATH}/api/v1/ws` });
  sockets.on("connection", (near) => {
    const far = new WebSocket(server.socketUrl);
    const cut = () => [near, far].forEach((end) => end.terminate());
    const pass = (text, to) => (text === undefined ? cut() : to.send(text));
    near.pause();
    far.on("open", () => near.resume());
    near.on("message", (data) => pass(toServer(String(data)), far));
    far.on("message", (data) => pass(toClient(String(data)), near));
    for (const end of [near, far]) end.on("close", cut).on("error", cut);
  });

  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    for (const socket of sockets.clients) socket.terminate();
    proxy.close().closeAllConnections();
  });
  return {
    url: `${names ? "https" : "http"}://127.0.0.1:${proxy.address().port}${SUB_PATH}`,
    /** The environment in which a program trusts it. */
    trust: { SSL_CERT_FILE: join(folder, "certificate.pem") },
    /** Of the HTTP requests that it has had. */
    paths,
  };
}
