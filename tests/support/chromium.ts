import { findProgram } from "./programs";

/** Playwright's launch options for the system's own Chromium. */
export const launchOptions = {
  executablePath: findProgram("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]),
  args: ["--disable-quic"],
};
