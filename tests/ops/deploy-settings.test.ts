import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { BINARY, TestServer } from "../support/server";
import { CHECKOUT, run, shipped, shippedPath, tool } from "./deploy/tools";

const effective = (file) => JSON.parse(run(BINARY, ["check-config", shippedPath(file)]));

test("the package's configuration trusts a proxy on the same machine, and no other", () => {
  expect(effective("config.json").trusted_proxies).toEqual(["127.0.0.1", "::1"]);
});

test("Compose's configuration trusts Caddy's container, and no other", () => {
  const caddy = /ipv4_address: (\S+)/.exec(readFileSync(join(CHECKOUT, "docker-compose.yml"), "utf8"))[1];
  expect(effective("docker/config.json").trusted_proxies).toEqual([caddy]);
});

test("Prometheus accepts its configuration, and each alert fires on its fault alone", () => {
  expect(run(tool("promtool"), ["check", "config", shippedPath("prometheus/prometheus.yml")])).toContain("SUCCESS");
  expect(run(tool("promtool"), ["test", "rules", join(CHECKOUT, "tests/ops/deploy/alerts.yml")])).toContain("SUCCESS");
});

test("the server exports every metric that an alert reads", async () => {
  const server = await TestServer.start();
  onTestFinished(() => server.dispose());
  await fetch(`${server.url}/api/v1/modes`);
  const metrics = await (await fetch(`${server.url}/metrics`)).text();

  const names = shipped("prometheus/alerts.yml").match(/blockshift_\w+/g);
  expect(metrics.match(/^\w+/gm)).toEqual(expect.arrayContaining(names));
});
