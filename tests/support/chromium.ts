import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found = NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
  if (!found) throw new Error(`None of ${NAMES.join(", ")} is on PATH. Install one, or set CHROMIUM to its path.`);
  return found;
}

/** Playwright's launch options for the system's own Chromium. */
export const launchOptions = { executablePath: process.env.CHROMIUM ?? findChromium(), args: ["--disable-quic"] };
