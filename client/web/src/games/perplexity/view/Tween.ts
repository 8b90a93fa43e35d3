import type { Timeline } from "../../../motion/Timeline";

/** A value that can travel on a timeline, and so is paused, hurried and cut short with everything else. */
export class Tween<T> {
  private trip: { clock: Animation; path: (progress: number) => T } | null = null;

  /** `changed` is told when the value jumps or sets out. */
  constructor(
    private rest: T,
    private readonly timeline: Timeline,
    private readonly changed: () => void,
  ) {}

  get moving(): boolean {
    return this.trip !== null && this.trip.clock.playState !== "finished";
  }

  get value(): T {
    if (!this.trip || !this.moving) return this.rest;
    return this.trip.path(this.trip.clock.effect?.getComputedTiming().progress ?? 0);
  }

  set(value: T): void {
    this.trip = null;
    this.rest = value;
    this.changed();
  }

  /** Follows `path` from 0 to 1, and stays there. */
  follow(path: (progress: number) => T, timing: EffectTiming): void {
    this.set(path(1));
    this.trip = { clock: this.timeline.animate(null, null, { ...timing, fill: "backwards" }), path };
  }
}
