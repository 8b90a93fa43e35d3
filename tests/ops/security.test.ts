import { mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect } from "vitest";
import { HttpClient } from "../support/http";
import { blockshift, databaseOf, rawGet, sitDown, test } from "./operator";

const POLICY =
  "default-src 'self'; img-src 'self' data:; worker-src 'self' blob:; object-src 'none'; base-uri 'none'; " +
  "form-action 'self'";

/** A server whose client is two pages, in a folder beside a file that is no part of it. */
function serveSmallSite(serve, scratch) {
  const root = join(scratch, "web");
  mkdirSync(join(root, "assets"), { recursive: true });
  for (const page of ["index.html", "embed.html"]) writeFileSync(join(root, page), "<p>A page");
  writeFileSync(join(scratch, "private.txt"), "not for the public");
  return serve({ args: ["--web-root", root], adminToken: null });
}

const headersOf = (reply) => reply.split("\r\n\r\n")[0].split("\r\n");

describe.concurrent("what the server gives away", () => {
  test("every reply has the security headers, and only the embeddable page may be framed", async ({
    serve,
    scratch,
  }) => {
    const server = await serveSmallSite(serve, scratch);
    const always = ["X-Content-Type-Options: nosniff", "Referrer-Policy: no-referrer"];
    const unframed = [`Content-Security-Policy: ${POLICY}; frame-ancestors 'none'`, "X-Frame-Options: DENY"];
    for (const target of ["/", "/api/v1/modes", "/api/v1/me", "/metrics", "/nothing", "/%zz", "/?/embed.html"])
      expect(headersOf(await rawGet(server, target)), target).toEqual(expect.arrayContaining([...always, ...unframed]));

    const embed = await rawGet(server, "/embed.html?mode=blockshift");
    expect(headersOf(embed)).toEqual(expect.arrayContaining([...always, `Content-Security-Policy: ${POLICY}`]));
    expect(embed).not.toContain("X-Frame-Options");
  });

  test("no path leads out of the client's files", async ({ serve, scratch }) => {
    const server = await serveSmallSite(serve, scratch);
    expect(await rawGet(server, "/index.html")).toContain("A page");
    const steps = ["../", "..%2f", "%2e%2e/", "%252e%252e/", "..\\", "..%5c", "....//", "%c0%ae%c0%ae/"];
    const targets = [
      ...steps.flatMap((up) => [`/${up}private.txt`, `/assets/${up}${up}private.txt`]),
      ...[join(scratch, "private.txt"), databaseOf(server)].flatMap((file) => [
        file,
        `/${file}`,
        `/${"../".repeat(9)}${file}`,
      ]),
      ...["/index.html%00", "/assets/", "/admin-token", "/blockshift.db", "/api/v1/../../../private.txt"],
    ];
    for (const target of targets) expect(await rawGet(server, target), target).toMatch(/^HTTP\/1.1 40[04] /);
  });

  test("the files are private, and hold no player's token", async ({ serve }) => {
    const server = await serve({ adminToken: null });
    const { player } = await sitDown(server);
    await server.stop();
    for (const name of [".", "blockshift.db", "admin-token"])
      expect(statSync(join(server.dataDir, name)).mode & 0o077).toBe(0);
    const stored = readFileSync(databaseOf(server));
    expect([stored.includes(player.id), stored.includes(player.token)]).toEqual([true, false]);
  });
});

describe.concurrent("the admin token", () => {
  const statusWith = async (server, token) => (await new HttpClient(server, token).get("admin/audit")).status;

  test("is made on the first start, lasts, and rotates under a running server", async ({ serve }) => {
    const server = await serve({ adminToken: null });
    const ask = async (...flags) =>
      (await blockshift(["admin-token", "--data", server.dataDir, ...flags])).stdout.trim();
    const first = await ask();
    await server.restart();
    expect(await statusWith(server, first)).toBe(200);
    for (const nearly of [first.slice(0, -1), `${first}0`]) expect(await statusWith(server, nearly)).toBe(401);

    const second = await ask("--rotate");
    expect([await statusWith(server, first), await statusWith(server, second)]).toEqual([401, 200]);
    expect(await ask()).toBe(second);
    await server.stop();
    for (const token of [first, second]) expect(server.log).not.toContain(token);
  });

  test("from the environment is not written down, and cannot be rotated", async ({ serve }) => {
    const server = await serve();
    expect(await statusWith(server, server.adminToken)).toBe(200);
    const env = { BLOCKSHIFT_ADMIN_TOKEN: server.adminToken };
    const rotated = await blockshift(["admin-token", "--data", server.dataDir, "--rotate"], { env });
    expect(rotated).toMatchObject({ code: 1, stderr: expect.stringContaining("BLOCKSHIFT_ADMIN_TOKEN") });
    expect(() => statSync(join(server.dataDir, "admin-token"))).toThrow("ENOENT");
  });
});
