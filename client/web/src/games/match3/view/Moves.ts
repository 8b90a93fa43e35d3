import { playEffect } from "../../../sound/effects";
import { distance } from "../../board/grid";
import { sameCell } from "../scene";
import { SOUNDS } from "../sounds";
import type { Cell } from "../types";
import type { Table } from "./Table";

/** What the player can do, by mouse, finger or key. Whatever the phase does not allow is ignored. */
export class Moves {
  constructor(private readonly table: Table) {}

  get canSwap(): boolean {
    const { controls, still, countdown } = this.table;
    return controls !== undefined && still.value && countdown.tenths.value !== 0;
  }

  get canPause(): boolean {
    return this.table.controls !== undefined && this.table.phase.value === "playing";
  }

  /** Whether the cover can be lifted. */
  get canGoOn(): boolean {
    const { controls, phase, unanswered } = this.table;
    const covered = phase.value === "ready" || phase.value === "paused";
    return covered && controls?.connected.value === true && unanswered.value.every(({ kind }) => kind === "pause");
  }

  isOnBoard({ x, y }: Cell): boolean {
    return x >= 0 && x < this.table.tuning.width && y >= 0 && y < this.table.tuning.height;
  }

  /** Selects a piece, lets go of the selected one, or swaps the two if they are neighbours. */
  tap(cell: Cell): void {
    if (!this.canSwap) return;
    const { selected } = this.table;
    if (selected.value && distance(selected.value, cell) === 1) return this.swap(selected.value, cell);
    selected.value = sameCell(cell, selected.value) ? null : cell;
    playEffect(SOUNDS.select, { semitones: selected.value ? 0 : -5 });
  }

  swap(from: Cell, to: Cell): void {
    if (!this.canSwap || !this.isOnBoard(to)) return;
    this.table.selected.value = null;
    this.table.controls?.send({ kind: "swap", from, to });
  }

  pause(): void {
    if (this.canPause) this.table.controls?.send({ kind: "pause" });
  }

  /** Starts, or resumes. */
  goOn(): void {
    const { controls, phase, timed } = this.table;
    if (this.canGoOn) controls?.send({ kind: phase.value === "ready" ? "start" : "resume" }, { startsClock: timed });
  }

  finish(): void {
    const { controls, unanswered } = this.table;
    if (!unanswered.value.some(({ kind }) => kind === "finish")) controls?.send({ kind: "finish" });
  }
}
