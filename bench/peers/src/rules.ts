import { resolve } from "./resolution.js";
import { ACTION_MS, dealPushers, EMPTY, pushersAt, randomColor, SLOTS } from "./state.js";
import type { GameEvent, Input, Pusher, State } from "./state.js";

/** Changes the state and returns the events, or nothing if the input is for another phase. */
export function play(state: State, input: Input, refill = randomColor): GameEvent[] | undefined {
  const isPlan = input.kind === "move" || input.kind === "place" || input.kind === "action";
  if (state.phase !== (isPlan ? "planning" : "action")) return undefined;
  switch (input.kind) {
    case "move": {
      const step = input.dir === "cw" ? 1 : SLOTS - 1;
      return slide(state, input.pusher, (state.pushers[input.pusher - 1] as Pusher).slot + step, step);
    }
    case "place":
      return slide(state, input.pusher, input.slot, 1);
    case "action":
      state.phase = "action";
      state.timer_ms = ACTION_MS;
      state.pushers = (state.pushers as Pusher[]).map(({ slot, color, size }) => ({ slot, color, size }));
      return [{ kind: "action", ms: 0 }];
    case "destroy":
      return destroy(state, input.x, input.y);
    case "destroy_pusher":
      if (!state.pushers[input.pusher - 1]) return [];
      state.pushers[input.pusher - 1] = null;
      return [{ kind: "destroy_pusher", ms: 0, pusher: input.pusher }];
    case "wait":
      return finishTurn(state, refill);
  }
}

function slide(state: State, pusher: number, wanted: number, step: number): GameEvent[] {
  const [first, second] = state.pushers as Pusher[];
  const [from, taken] = pusher === 1 ? [first.slot, second.slot] : [second.slot, first.slot];
  const to = (wanted % SLOTS === taken ? wanted + step : wanted) % SLOTS;
  const colors = [first.color, second.color];
  state.pushers = pusher === 1 ? pushersAt(to, taken, colors) : pushersAt(taken, to, colors);
  return [{ kind: "move", ms: 0, pusher, from, to }];
}

function destroy(state: State, x: number, y: number): GameEvent[] {
  const row = state.board[y];
  if (row[x] === EMPTY) return [];
  state.board[y] = row.slice(0, x) + EMPTY + row.slice(x + 1);
  return [{ kind: "destroy", ms: 0, x, y, color: row[x], size: 1 }];
}

function finishTurn(state: State, refill: () => string): GameEvent[] {
  const events = resolve(state, refill);
  state.timer_ms = null;
  if (--state.turns_left > 0) {
    state.phase = "planning";
    state.pushers = dealPushers();
    events.push({ kind: "deal", ms: 0, pushers: state.pushers, turns_left: state.turns_left });
  } else {
    state.phase = "over";
    state.pushers = [null, null];
    events.push({ kind: "over", ms: 0, reason: "turns" });
  }
  return events;
}
