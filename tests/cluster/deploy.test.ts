import { join } from "node:path";
import { expect, test } from "vitest";
import { CHECKOUT, run, shipped, shippedPath } from "../ops/deploy/tools";
import { BINARY } from "../support/server";

test("three servers behind nginx lose nothing to a kill, a rolling restart and a crash of PostgreSQL", () => {
  const report = run(join(CHECKOUT, "scripts/cluster-test"), ["20", "1"], {
    env: { ...process.env, BLOCKSHIFT_BIN: BINARY },
  });
  expect(report).toMatch(/reconnects: [1-9]/);
  expect(report).toContain("acknowledged inputs lost: 0");
  expect(report).toContain("games left unfinished: 0");
  expect(report).toMatch(/verified: [1-9]\d* games, 0 faults/);
}, 240_000);

test("in Compose, nginx knows every server, and they trust it alone", () => {
  const addresses = shipped("cluster/docker-compose.yml").match(/(?<=ipv4_address: )[\d.]+/g);
  const proxy = addresses.pop();
  expect(shipped("cluster/nginx.conf").match(/(?<=server )[\d.]+/g)).toEqual(addresses);
  expect(JSON.parse(run(BINARY, ["check-config", shippedPath("cluster/config.json")])).trusted_proxies).toEqual([
    proxy,
  ]);
});
