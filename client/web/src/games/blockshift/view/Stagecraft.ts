import { Particles } from "../../../motion/Particles";
import { Timeline } from "../../../motion/Timeline";
import { reducedMotion } from "../../../settings/settings";
import { type Effect, playEffect } from "../../../sound/effects";
import { CHIPS } from "../colors";
import { centreOf, type Grid } from "../geometry";
import type { Piece } from "../scene";
import type { Cell, Color } from "../types";
import { Sprites } from "./Sprites";

/** Cells to keep clear beyond the furthest piece. Less than the board always has, so a usual push changes nothing. */
const BREATHING_ROOM = 0.14;

/** The board's moving parts, and the effects that several animations share. */
export class Stagecraft {
  readonly timeline = new Timeline();
  readonly sprites: Sprites;
  readonly particles: Particles;
  readonly room: HTMLElement;
  readonly board: HTMLElement;
  private readonly overlay: HTMLElement;
  private takes = 0;

  constructor(
    private readonly host: HTMLElement,
    private readonly grid: Grid,
  ) {
    this.room = this.part(".bs-room");
    this.board = this.part(".bs-board");
    this.overlay = this.part(".bs-overlay");
    this.sprites = new Sprites(this.part(".bs-pieces"));
    this.particles = new Particles(this.part(".bs-particles") as HTMLCanvasElement);
  }

  /** A point of the viewport, in cells. */
  toCells(x: number, y: number): Cell {
    const box = this.board.getBoundingClientRect();
    const cell = box.width / this.grid.width;
    return { x: (x - box.left) / cell, y: (y - box.top) / cell };
  }

  /** Where a colour's loot is counted, in cells. */
  counterOf(color: Color): Cell | undefined {
    const box = this.host.querySelector(`.bs-loot .cube[data-color="${color}"]`)?.getBoundingClientRect();
    return box && this.toCells(box.left + box.width / 2, box.top + box.height / 2);
  }

  burst(pieces: readonly Piece[], count: number): void {
    const box = this.board.getBoundingClientRect();
    const size = box.width / this.grid.width;
    const bursts = pieces.map((piece) => {
      const { x, y } = centreOf(piece);
      return {
        x: box.left + x * size,
        y: box.top + y * size,
        size,
        colors: CHIPS[piece.color],
        count: count * piece.size,
      };
    });
    this.particles.burst(...bursts);
  }

  /** A new element above the pieces, with its corner at `at`. */
  mark(className: string, at: Cell): HTMLElement {
    const element = this.overlay.appendChild(document.createElement("div"));
    element.className = className;
    element.style.translate = `${at.x}em ${at.y}em`;
    return element;
  }

  shake(cells: number, delay = 0): void {
    if (reducedMotion.peek()) return;
    const keyframes = [0, 1, -0.6, 0.3, 0].map((swing) => ({ translate: `0 ${swing * cells}em` }));
    this.timeline.animate(this.board, keyframes, { duration: 260, delay });
  }

  /** Steps back, if it must, to keep in sight the pieces that were shoved far outside. */
  frame(pieces: readonly Piece[]): void {
    const { width, height } = this.grid;
    const cell = this.board.offsetWidth / width;
    const zooms = pieces.flatMap((piece) => {
      const { x, y } = centreOf(piece);
      const reach = (offset: number): number => 2 * cell * (Math.abs(offset) + piece.size / 2 + BREATHING_ROOM);
      return [this.room.clientWidth / reach(x - width / 2), this.room.clientHeight / reach(y - height / 2)];
    });
    this.board.style.scale = String(Math.min(1, ...zooms));
  }

  /** Does something later on the timeline, unless the show is cut first. */
  cue(delay: number, action: () => void): void {
    const take = this.takes;
    void this.timeline.wait(delay).then(() => take === this.takes && action());
  }

  sound(effect: Effect, delay: number): void {
    this.cue(delay, () => playEffect(effect));
  }

  /** Ends every animation where it was going. */
  cut(): void {
    this.takes++;
    this.timeline.finish();
    this.particles.stop();
    this.tidy();
  }

  /** Undoes what a push or a fall did to the board itself. */
  tidy(): void {
    this.board.style.scale = "";
    this.sprites.layer.classList.remove("bs-falling");
  }

  private part(selector: string): HTMLElement {
    const part = this.host.querySelector<HTMLElement>(selector);
    if (!part) throw new Error(`The board has no ${selector}`);
    return part;
  }
}
