import { readdirSync, readFileSync } from "node:fs";
import { describe, test, vi } from "vitest";
import { newPlayer } from "../support/http";
import { arcadeForFile, begin } from "./arcade";

const FOLDER = new URL("../cases/", import.meta.url);
const { server } = await arcadeForFile({ modes: {} });

// A case mostly waits for its clock, so many can run at once.
vi.setConfig({ maxConcurrency: 20 });

/** Sends all the inputs up to each `wait` in one go, so that no round trip eats into the clock. */
async function answersTo(inputs, socket) {
  const answers = [];
  for (const input of inputs) {
    if (input.kind !== "wait") socket.sendInput(input);
    if (input.kind !== "wait" && input !== inputs.at(-1)) continue;
    while (answers.length <= inputs.indexOf(input)) answers.push(await socket.next());
  }
  return answers;
}

describe.concurrent.each(readdirSync(FOLDER).filter((file) => file.endsWith(".jsonl")))("%s", (file) => {
  const lines = readFileSync(new URL(file, FOLDER), "utf8").trim().split("\n");

  test.for(lines.map((line) => JSON.parse(line)))("$name", async (example, { expect }) => {
    const { mode, tuning, setup, inputs, points } = example;
    const { socket } = await begin(await newPlayer(server), { mode, tuning, setup });
    const answers = await answersTo(inputs, socket);
    await socket.close();

    expect(answers.filter((answer) => answer.type !== "update")).toEqual([]);
    expect(answers.map((update) => "ack" in update)).toEqual(inputs.map((input) => input.kind !== "wait"));
    expect(answers.at(-1).state).toMatchObject(example.expect);
    const scores = answers.flatMap((update) => update.events).filter((event) => event.kind === "score");
    if (points) expect(scores.map((event) => event.points)).toEqual(points);
  });
});
