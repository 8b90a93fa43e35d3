import { describe, expect, test } from "vitest";
import { play } from "./program";

/** The same words, as people save them. */
const savedForms = (words: string[]) => [
  ["lower case and commas", words.join(", ").toLowerCase()],
  ["a byte-order mark, CRLF and blank lines", `\ufeff${words.join("\r\n\r\n")}\r\n`],
  ["CR, tabs and no-break spaces", `\t${words.join("\u00a0\r")}`],
  ["quotes and semicolons", words.map((word) => `"${word}"`).join(";")],
  ["UTF-16", Buffer.from(`\ufeff${words.join("\r\n")}`, "utf16le")],
];

describe("a file of blocks", () => {
  const dealt = (content) => play("3drop", ["-scriptfile1", "blocks"], { blocks: content });

  test.each([...savedForms(["T", "I", "Z"]), ["no spaces", "TIZ"]])("reads the same with %s", (_form, content) => {
    expect(dealt(content).last.boards[0].join("")).toMatch(/^\.+T[T.]+Z[Z.]+IIII[T.]+$/);
  });

  test.each([
    ["I J\r\n\r\nL Q7 O", 'blocks, line 3: "Q7" is not a block'],
    [" \n,\n", "blocks is empty"],
    ["I".repeat(2 ** 20 + 1), "blocks is larger than the limit"],
  ])("stops the start if it is wrong (%#)", (content, cause) => {
    expect(dealt(content)).toMatchObject({ status: 1, stdout: "", stderr: expect.stringContaining(cause) });
  });

  test("must exist if it is named", () => {
    expect(play("", ["-scriptfile2", "gone"])).toMatchObject({ status: 1, stderr: expect.stringContaining("gone") });
  });

  test("deals levels 3 and 4 between norandom and random", () => {
    const letters = (commands) => {
      const { last } = play(commands, ["-seed", "1", "-startlevel", "3", "-height", "40"], { "my blocks": "O" });
      return last.boards[0].join("").replaceAll(".", "");
    };
    // The current and next blocks were dealt already.
    expect(letters('norandom "my blocks" 8drop')).toMatch(/^O{28}.{8}$/);
    expect(letters('norandom "my blocks" random 8drop')).toBe(letters("8drop"));
  });
});

describe("a file of commands", () => {
  const clean = () => play("T 3right drop").stdout;

  test.each(savedForms(["T", "3right", "drop"]))("reads the same with %s", (_form, moves) => {
    expect(play("sequence moves", [], { moves })).toMatchObject({ stdout: clean(), stderr: "" });
  });

  test("names a wrong word's line, and goes on", () => {
    const { stderr, last } = play("sequence moves", [], { moves: "T\n\n3right jump\ndrop" });
    expect(stderr).toBe('moves, line 3: unknown command "jump"\n');
    expect(clean()).toContain(last.text);
  });

  test("cannot call itself, even through a macro and another name", () => {
    const { stderr, last } = play("macro again sequence ./a\nsequence a", [], { a: "right sequence b", b: "again" });
    expect(stderr).toMatch(/^b, line 1: .*cannot call itself\n$/);
    expect(last.text).toBe(play("right").last.text);
  });
});
