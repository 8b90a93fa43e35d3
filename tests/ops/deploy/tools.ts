import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const CHECKOUT = resolve(fileURLToPath(new URL("../../..", import.meta.url)));

export const shippedPath = (path) => join(CHECKOUT, "deploy", path);
export const shipped = (path) => readFileSync(shippedPath(path), "utf8");

/** A program on PATH, or one that ./scripts/test has unpacked. */
export function tool(name) {
  const unpacked = ["bin", "sbin"].map((folder) => join(CHECKOUT, "build/tools/usr", folder));
  const folders = [...process.env.PATH.split(delimiter), "/usr/sbin", ...unpacked];
  const found = folders.map((folder) => join(folder, name)).find(existsSync);
  if (!found) throw new Error(`${name} is not on PATH. Install it, or run ./scripts/test, which does.`);
  return found;
}

/** Its standard output. A failure throws, with its standard error. */
export const run = (program, args, options = {}) =>
  execFileSync(program, args, { encoding: "utf8", stdio: "pipe", ...options });

export const makeScratch = () => mkdtempSync(join(tmpdir(), "blockshift-deploy-"));
export const removeScratch = (folder) => rmSync(folder, { recursive: true, force: true });

/** The first script of a page of the browser client. */
export function firstScript(html) {
  const source = /<script[^>]* src="([^"]+)"/.exec(html)?.[1];
  if (!source) throw new Error(`This is not the browser client: ${html}`);
  return source;
}
