import { computed, signal } from "@preact/signals";
import { Countdown } from "../../../motion/Countdown";
import type { Chat, Controls, ViewOptions } from "../../view";
import type { Cell, Input, State, Swap, Tuning } from "../types";

/** The last ten seconds are a warning. */
const WARNING_TENTHS = 100;

/** A move so far. */
export interface Combo {
  count: number;
  percent: number;
  points: number;
}

/** What the components of one view draw, as signals, so that each redraws only for its own part. */
export class Table {
  readonly tuning: Tuning;
  readonly controls: Controls | undefined;
  readonly chat: Chat | undefined;
  readonly timed: boolean;

  /** The server's last state that has been played to. It stands still during a move. */
  readonly state = signal<State | null>(null);
  readonly unanswered = signal<readonly Input[]>([]);
  /** Events are playing, or the server says that they would be. */
  readonly moving = signal(false);
  /** A pause covers the board without waiting for its answer. */
  readonly phase = computed(() => {
    const phase = this.state.value?.phase;
    return phase === "playing" && this.unanswered.value.some(({ kind }) => kind === "pause") ? "paused" : phase;
  });
  readonly still = computed(
    () => this.phase.value === "playing" && !this.moving.value && this.unanswered.value.length === 0,
  );

  readonly score = signal(0);
  readonly combo = signal<Combo | null>(null);
  readonly countdown = new Countdown();
  /** What the clock reads while it does not run. */
  readonly stoppedTenths = signal(0);
  readonly tenths = computed(() => this.countdown.tenths.value ?? this.stoppedTenths.value);
  readonly hurry = computed(() => (this.countdown.tenths.value ?? Infinity) <= WARNING_TENTHS);

  readonly selected = signal<Cell | null>(null);
  /** The cell under a finger or a held button. */
  readonly pressed = signal<Cell | null>(null);
  /** The keyboard's cell. */
  readonly aim = signal<Cell>({ x: 0, y: 0 });
  readonly hint = signal<Swap | null>(null);
  readonly spoken = signal("");

  constructor({ tuning, controls, chat }: ViewOptions) {
    this.tuning = tuning as Tuning;
    this.controls = controls;
    this.chat = chat;
    this.timed = this.tuning.time_ms !== undefined;
  }
}
