// Standard Block Shift for the peers. The state is kept in the very shape that is sent, so a reply costs no copy.
export const WIDTH = 8;
export const HEIGHT = 5;
export const SLOTS = 2 * (WIDTH + HEIGHT);
export const EMPTY = ".";

export interface Cell {
  x: number;
  y: number;
}

export interface Pusher {
  slot: number;
  color: string;
  size: 1;
  blocked?: number[];
}

export interface State {
  phase: "planning" | "action" | "over";
  turns_left: number;
  score: number;
  timer_ms: number | null;
  board: string[];
  loot: Record<string, number>;
  pushers: (Pusher | null)[];
}

export type Input =
  | { kind: "move"; pusher: number; dir: "cw" | "ccw" }
  | { kind: "place"; pusher: number; slot: number }
  | ({ kind: "destroy" } & Cell)
  | { kind: "destroy_pusher"; pusher: number }
  | { kind: "action" | "wait" };

export interface GameEvent {
  kind: string;
  ms: number;
  [field: string]: unknown;
}

export const TURNS = Number(process.env.TURNS ?? 15);
export const ACTION_MS = Number(process.env.ACTION_MS ?? 4000);

const below = (bound: number): number => Math.floor(Math.random() * bound);
export const randomColor = (): string => "KBGRYW"[below(6)];

export function pushersAt(first: number, second: number, colors = [randomColor(), randomColor()]): Pusher[] {
  return [
    { slot: first, color: colors[0], size: 1, blocked: [second] },
    { slot: second, color: colors[1], size: 1, blocked: [first] },
  ];
}

export function dealPushers(): Pusher[] {
  const first = below(SLOTS);
  return pushersAt(first, (first + 1 + below(SLOTS - 1)) % SLOTS);
}

export function newGame(): State {
  return {
    phase: "planning",
    turns_left: TURNS,
    score: 0,
    timer_ms: null,
    board: Array.from({ length: HEIGHT }, () => Array.from({ length: WIDTH }, randomColor).join("")),
    loot: { K: 0, B: 0, G: 0, R: 0, Y: 0, W: 0 },
    pushers: dealPushers(),
  };
}
