import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { EARN_A_SPECIAL } from "./program";
import { Terminal } from "./tmux";

/** Notes the terminal's modes and the game's process id, then starts it. */
async function started(flags = "") {
  const terminal = new Terminal();
  terminal.enter(`stty -g > before; sh -c 'echo $$ > pid; exec "$BIQUADRIS" ${flags}'`);
  await terminal.shows("Player 1 to move.");
  return terminal;
}

const read = (terminal, name) => readFileSync(join(terminal.folder, name), "utf8");

async function expectRestored(terminal, status) {
  await terminal.until(() => terminal.variable("alternate_on")).toBe("0");
  terminal.enter('status=$?; stty -g > after; echo "status $status."');
  await terminal.shows(`status ${status}.`);
  expect(read(terminal, "after")).toBe(read(terminal, "before"));
  expect(["cursor_flag", "keypad_cursor_flag"].map((name) => terminal.variable(name))).toEqual(["1", "0"]);
}

test("it shows both boards in colour, with the phantom, and takes commands", async () => {
  const terminal = await started();
  await terminal.shows(/│I I I I \. .*│\[\]\[\]\[\]\[\]\. /s);
  expect(terminal.screen()).toMatch(/High Score: 0.*TO MOVE.*Level: 0.*Level: 0.*Next:.*Next:/s);
  expect(terminal.screen("-e")).toMatch(/\[4(6|8;5;44)mI I I I /);

  terminal.enter("2ri dr");
  await terminal.shows(/│\. \. I I I I \. .*Player 2 to move/s);
  terminal.enter("le");
  await terminal.shows("left, levelup, leveldown");
  terminal.enter("help");
  await terminal.shows("Rename a command");
  terminal.press("x", "BSpace", "q", "Enter");
  await expectRestored(terminal, 0);
});

test("with -enablebonus single keys play, special actions included", async () => {
  const terminal = await started("-enablebonus -width 4");
  terminal.press("c");
  await terminal.shows(/Held:.*\n.*\n +I I I I /);
  terminal.enter(`:${EARN_A_SPECIAL}`);
  await terminal.shows("b blind");
  terminal.press("f", "t", "Up", "Right", "Down");
  await terminal.shows(/│ +T +│.*\n.*│\. T T \. │.*\n.*│\. \. T \. │/);
  terminal.press("Space");
  await terminal.shows("Player 1 to move.");
});

test("a move sends only what changed", async () => {
  const terminal = await started("-enablebonus");
  terminal.tmux("pipe-pane", `cat > '${join(terminal.folder, "sent")}'`);
  terminal.press("Right");
  await terminal.until(() => read(terminal, "sent")).toContain("[]");
  terminal.press(":", "#");
  await terminal.until(() => read(terminal, "sent")).toContain("#");
  expect(read(terminal, "sent")).not.toMatch(/Level|Score|Next|Player|O O/);
});

test("it follows a resize, and says when the window is too small", async () => {
  const terminal = await started();
  terminal.resize(40, 10);
  await terminal.shows(/too small.*40 by 10, and needs 56 by 24/s);
  terminal.resize(60, 24);
  await terminal.shows("│IIII.......│");
  terminal.resize(120, 40);
  await terminal.shows(/^ {35}│I I I I /m);
});

test("Ctrl-Z gives the terminal back, fg takes it again, and Ctrl-C restores it", async () => {
  const terminal = await started("-enablebonus");
  terminal.press("C-z");
  await expectRestored(terminal, 148);
  terminal.enter("fg");
  await terminal.shows("Player 1 to move.");
  terminal.press("Right", "Space");
  await terminal.shows(/│\. I I I I .*Player 2 to move/s);
  terminal.press("C-c");
  await expectRestored(terminal, 130);
});

test.each([
  ["SIGTERM", 143],
  ["SIGHUP", 129],
])("%s restores the terminal", async (signal, status) => {
  const terminal = await started("-enablebonus");
  process.kill(Number(read(terminal, "pid")), signal);
  await expectRestored(terminal, status);
});

test("a terminal that cannot move its cursor gets plain text", async () => {
  const terminal = new Terminal(80, 40);
  terminal.enter('TERM=dumb "$BIQUADRIS"');
  await terminal.shows("IIII        | OO");
});
