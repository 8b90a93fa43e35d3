import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { BINARY } from "../support/server";

const run = (...args) => execFileSync(BINARY, args, { encoding: "utf8", maxBuffer: 256 * 1024 * 1024 });

export const MODES = Object.keys(JSON.parse(run("check-config")).modes);

/** More than a game of Block Shift takes. Match Three can run to thousands. */
const MOST_INPUTS = 200;

/** On a narrow board, even random play in Biquadris fills rows. */
const CONFIG = fileURLToPath(new URL("transcripts.json", import.meta.url));

/** Seeded games by one of the server's bots. Each is a list of `{version, input, events, state}`. */
export function transcripts(mode, bot, games) {
  const choice = ["--mode", mode, "--bot", bot, "--games", String(games), "--seed", "7", "--config", CONFIG];
  const output = run("autoplay", ...choice, "--max-inputs", String(MOST_INPUTS), "--transcript");
  const played = [];
  for (const line of output.trim().split("\n")) {
    const frame = JSON.parse(line);
    if (frame.version === 0) played.push([]);
    played.at(-1).push(frame);
  }
  return played;
}

/** What a player can see of a Block Shift scene, in an order that can be compared. */
export function visible({ phase, pieces, score, loot }) {
  const drawn = pieces.map(({ x, y, color, size, pusher, slot }) => `${x},${y} ${color}${size} ${pusher}@${slot}`);
  return { phase, score, loot, pieces: drawn.sort() };
}

/** The same for Match Three. */
export function visibleGems({ phase, pieces, score }) {
  const drawn = pieces.map(({ x, y, color, bomb }) => `${x},${y} ${color} ${bomb}`);
  return { phase, score, pieces: drawn.sort() };
}

/** The same for Biquadris. Nothing shows of what lies under the fog. */
export function visibleWells({ phase, to_move, winner, high_score, blind_area: fog, seats }) {
  const sides = seats.map(({ stack, current, score, level, next, held, blind, heavy }) => {
    const shows = ({ x, y }) => !blind || x < fog.x || x >= fog.x + fog.width || y < fog.y || y >= fog.y + fog.height;
    const tiles = stack.map((row, y) => [...row].filter((_, x) => shows({ x, y })).join(""));
    return {
      tiles,
      block: current?.block,
      cells: current?.cells.filter(shows),
      score,
      level,
      next,
      held,
      blind,
      heavy,
    };
  });
  return { phase, to_move, winner, high_score, sides };
}

/** The same for Perplexity. */
export function visibleTiles({ phase, tiles, score, powers }) {
  const drawn = tiles.map(
    ({ ring, index, color, special, locked }) => `${ring},${index} ${color} ${special} ${!!locked}`,
  );
  return { phase, score, powers, tiles: drawn.sort() };
}
