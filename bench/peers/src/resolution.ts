import { EMPTY, HEIGHT, SLOTS, WIDTH, type Cell, type GameEvent, type State } from "./state.js";

type Grid = string[][];
/** A cube off the board, with its number if it is a pusher that has yet to push. */
type Loose = Cell & { color: string; pusher?: number };
interface Run {
  color: string;
  cells: Cell[];
}

/** The pushers push, what is left outside is loot, and the runs cascade. */
export function resolve(state: State, refill: () => string): GameEvent[] {
  const grid = state.board.map((row) => row.split(""));
  const events: GameEvent[] = [];
  const outside = state.pushers.flatMap((pusher, i): Loose[] =>
    pusher ? [{ ...rimOf(pusher.slot).cell, color: pusher.color, pusher: i + 1 }] : [],
  );
  state.pushers.forEach((pusher, i) => pusher && events.push(push(grid, outside, i + 1, rimOf(pusher.slot).way)));

  for (const { color } of outside) state.loot[color]++;
  const pieces = outside.map(({ x, y, color }) => ({ x, y, color, size: 1 }));
  if (pieces.length > 0) events.push({ kind: "loot", ms: 1000, pieces, loot: { ...state.loot } });

  for (let combo = 1; ;) {
    const runs = findRuns(grid);
    runs.forEach((run, i) => events.push(score(state, grid, run, runs.slice(i + 1), combo)));
    if (!grid.some((row) => row.includes(EMPTY))) break;
    events.push(fall(grid, refill));
    if (runs.length > 0) combo++;
  }
  state.board = grid.map((row) => row.join(""));
  return events;
}

function rimOf(slot: number): { cell: Cell; way: Cell } {
  if (slot < WIDTH) return { cell: { x: slot, y: -1 }, way: { x: 0, y: 1 } };
  if (slot < WIDTH + HEIGHT) return { cell: { x: WIDTH, y: slot - WIDTH }, way: { x: -1, y: 0 } };
  if (slot < SLOTS - HEIGHT) return { cell: { x: SLOTS - HEIGHT - 1 - slot, y: HEIGHT }, way: { x: 0, y: -1 } };
  return { cell: { x: -1, y: SLOTS - 1 - slot }, way: { x: 1, y: 0 } };
}

function push(grid: Grid, outside: Loose[], pusher: number, way: Cell): GameEvent {
  const lift = (wanted: (loose: Loose) => boolean): Loose | undefined => {
    const index = outside.findIndex(wanted);
    return index < 0 ? undefined : outside.splice(index, 1)[0];
  };
  const moves = [];
  for (let cube = lift((loose) => loose.pusher === pusher); cube;) {
    const { color, pusher: waiting } = cube;
    const [x, y] = [cube.x + way.x, cube.y + way.y];
    moves.push({ from: { x: cube.x, y: cube.y }, to: { x, y }, color, size: 1, ...(waiting && { pusher: waiting }) });
    if (x >= 0 && x < WIDTH && y >= 0 && y < HEIGHT) {
      cube = grid[y][x] === EMPTY ? undefined : { x, y, color: grid[y][x] };
      grid[y][x] = color;
    } else {
      cube = lift((loose) => loose.x === x && loose.y === y);
      outside.push({ x, y, color, pusher: waiting === pusher ? undefined : waiting });
    }
  }
  return { kind: "push", ms: 1500, pusher, moves };
}

const line = (length: number, cellAt: (i: number) => Cell): Cell[] => Array.from({ length }, (_, i) => cellAt(i));
const ROWS = Array.from({ length: HEIGHT }, (_, y) => line(WIDTH, (x) => ({ x, y })));
const COLUMNS = Array.from({ length: WIDTH }, (_, x) => line(HEIGHT, (y) => ({ x, y })));
const LINES = [...ROWS, ...COLUMNS];

function findRuns(grid: Grid): Run[] {
  const runs: Run[] = [];
  for (const cells of LINES) {
    for (let first = 0, end = 0; first < cells.length; first = end) {
      const color = grid[cells[first].y][cells[first].x];
      while (end < cells.length && grid[cells[end].y][cells[end].x] === color) end++;
      if (color !== EMPTY && end - first >= 3) runs.push({ color, cells: cells.slice(first, end) });
    }
  }
  return runs;
}

function score(state: State, grid: Grid, { color, cells }: Run, later: Run[], combo: number): GameEvent {
  const bonus_percent = 10 * state.loot[color];
  const points = Math.round((10 * (cells.length - 2) * combo * (100 + bonus_percent)) / 100);
  const removed = cells.filter(({ x, y }) => !later.some((run) => run.cells.some((c) => c.x === x && c.y === y)));
  for (const { x, y } of removed) grid[y][x] = EMPTY;
  state.score += points;
  return { kind: "score", ms: 500, points, color, combo, bonus_percent, cells, removed, score: state.score };
}

function fall(grid: Grid, refill: () => string): GameEvent {
  const [moves, spawns]: object[][] = [[], []];
  for (let x = 0; x < WIDTH; x++) {
    let rest = HEIGHT - 1;
    for (let y = rest; y >= 0; y--) {
      const color = grid[y][x];
      if (color === EMPTY) continue;
      if (rest !== y) moves.push({ from: { x, y }, to: { x, y: rest }, color, size: 1 });
      grid[rest--][x] = color;
    }
    for (let y = rest; y >= 0; y--) spawns.push({ x, y, color: (grid[y][x] = refill()) });
  }
  return { kind: "fall", ms: 1000, moves, spawns };
}
