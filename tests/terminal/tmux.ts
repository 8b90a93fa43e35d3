import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { scratchFolder } from "../api/programs";
import { BIQUADRIS } from "./program";

const PATIENCE = { timeout: 20_000, interval: 20 };

/** A real terminal with a shell in it, on a tmux server of its own that lasts as long as the test. */
export class Terminal {
  readonly folder = scratchFolder();

  constructor(columns = 80, rows = 24) {
    const size = ["-x", String(columns), "-y", String(rows)];
    this.tmux(
      "new-session",
      "-d",
      ...size,
      "-c",
      this.folder,
      "env",
      "PS1=$ ",
      "bash",
      "--norc",
      "--noediting",
      "+o",
      "history",
    );
    onTestFinished(() => void this.tmux("kill-server"));
  }

  tmux(...args: string[]) {
    const env = { ...process.env, TMUX: undefined, LC_ALL: "C.UTF-8", XDG_STATE_HOME: this.folder, BIQUADRIS };
    const own = ["-u", "-f", "/dev/null", "-S", join(this.folder, "tmux")];
    return execFileSync("tmux", [...own, ...args], { env, encoding: "utf8" });
  }

  /** Keys by tmux's names, such as `Left` and `C-c`. */
  press(...keys: string[]) {
    this.tmux("send-keys", ...keys);
  }

  enter(line: string) {
    this.tmux("send-keys", "-l", "--", line);
    this.press("Enter");
  }

  resize(columns: number, rows: number) {
    this.tmux("resize-window", "-x", String(columns), "-y", String(rows));
  }

  screen(...flags: string[]) {
    return this.tmux("capture-pane", "-p", ...flags);
  }

  /** One of tmux's format variables, such as `alternate_on`. */
  variable(name: string) {
    return this.tmux("display-message", "-p", `#{${name}}`).trim();
  }

  until<T>(read: () => T) {
    return expect.poll(read, PATIENCE);
  }

  async shows(wanted: string | RegExp) {
    await this.until(() => this.screen()).toMatch(wanted);
  }
}
