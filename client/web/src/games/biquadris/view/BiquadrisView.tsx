import { batch } from "@preact/signals";
import { render } from "preact";
import { vibrate } from "../../../input/device";
import { playChime, playEffect } from "../../../sound/effects";
import type { GameView, ViewOptions } from "../../view";
import { applyEvent } from "../events";
import { sameCells, type Scene, sideOf } from "../scene";
import { SOUNDS } from "../sounds";
import type { GameEvent, Input, Seat, State } from "../types";
import { news } from "../words";
import { listenToGestures } from "./gestures";
import { keepHabits } from "./habits";
import { listenToKeys } from "./keyboard";
import { closeGaps, shootStar } from "./landings";
import { Layout } from "./Layout";
import { Moves, soundOf } from "./Moves";
import { clearRows, explainLevel } from "./scoring";
import { strike } from "./strikes";
import { Table } from "./Table";
import { Well } from "./Well";

/** The fog lifts faster than it came, since a drop is waiting. */
const REVEAL_SHARE = 1 / 3;
/** Long enough to see how the game ended. */
const LAST_LOOK_MS = 900;

export class BiquadrisView implements GameView {
  private readonly table: Table;
  private readonly wells: readonly [Well, Well];
  private readonly lifetime = new AbortController();
  /** Where the events that are playing end. */
  private destination: { state: State } | null = null;

  constructor(
    private readonly host: HTMLElement,
    private readonly options: ViewOptions,
  ) {
    const table = (this.table = new Table(options));
    const moves = new Moves(table);
    render(<Layout table={table} moves={moves} />, host);
    this.wells = [new Well(host, 1, table.tuning), new Well(host, 2, table.tuning)];
    if (!options.controls) return;
    const { signal } = this.lifetime;
    for (const well of this.wells) listenToGestures(table, moves, well, signal);
    listenToKeys(moves, signal);
    keepHabits(table, moves, signal);
  }

  show(state: State): void {
    this.cut();
    this.setClock(state);
    for (const well of this.wells) well.show(sideOf(state, well.seat));
    this.settle(state);
  }

  async play(events: readonly GameEvent[], state: State): Promise<void> {
    this.cancel();
    const { table } = this;
    let scene = table.played.value;
    if (!scene) return this.show(state);
    const destination = (this.destination = { state });
    this.setClock(state);
    for (const event of events) {
      table.played.value = scene = applyEvent(scene, event);
      const ms = this.perform(event, scene);
      if (ms <= 0) continue;
      table.busy.value = true;
      this.draw();
      await this.wells[0].stage.timeline.wait(ms);
      if (this.destination !== destination) return;
    }
    this.settle(state);
    table.spoken.value = news(events, state, table.nameOf) || table.spoken.value;
  }

  setSpeed(speed: number): void {
    for (const { stage } of this.wells) stage.timeline.setSpeed(speed);
    if (!this.options.live) this.table.countdown.setSpeed(speed);
  }

  cancel(): void {
    if (!this.destination) return;
    this.settle(this.destination.state);
    this.cut();
  }

  predict(inputs: readonly Input[]): void {
    this.table.unanswered.value = inputs;
    // An answer's update follows in the same task, and the block must not step back in between.
    queueMicrotask(() => this.draw());
  }

  dispose(): void {
    this.destination = null;
    this.lifetime.abort();
    this.cut();
    this.table.countdown.stop();
    render(null, this.host);
  }

  private wellOf(seat: Seat): Well {
    return this.wells[seat === 1 ? 0 : 1];
  }

  /** Starts an event's animation and sound, and returns how long the next must wait. */
  private perform(event: GameEvent, scene: Scene): number {
    if (event.kind === "start") return this.announce(scene.to_move);
    if (event.kind === "over") {
      playEffect(SOUNDS.over);
      return LAST_LOOK_MS;
    }
    const [well, side] = [this.wellOf(event.seat), sideOf(scene, event.seat)];
    // The player's own steering was shown and heard as it was sent.
    const wait = this.table.own.includes(event.seat) ? 0 : event.ms;
    switch (event.kind) {
      case "move":
        if (wait > 0) playEffect(sameCells(event.from, event.to) ? SOUNDS.bump : soundOf(event.way));
        return wait;
      case "sink":
        return wait;
      case "level":
        explainLevel(well.stage, event.level);
        return wait;
      case "deal":
        if (event.cause === "hold") playEffect(SOUNDS.hold);
        well.forgetBlock();
        return wait;
      case "reveal":
        return REVEAL_SHARE * event.ms;
      case "drop":
        well.draw(side);
        return well.drop(event);
      case "star":
        well.draw(side);
        shootStar(well.stage, event);
        return event.ms;
      case "score":
        clearRows(well.stage, event, side);
        return event.ms;
      case "fall":
        well.draw(side);
        closeGaps(well.stage, event);
        return event.ms;
      case "earn":
        playChime([2, 9, 14, 17], 60);
        // The choices will cover the points, so those are left to be read first.
        return this.table.tuning.score_ms;
      case "special":
        strike(this.wellOf(event.target).stage, event);
        return event.ms;
      case "turn":
        return this.announce(event.seat);
      default:
        return 0;
    }
  }

  private announce(mover: Seat): 0 {
    if (!this.table.own.includes(mover)) return 0;
    playEffect(SOUNDS.turn, { semitones: mover === 1 ? 0 : -5 });
    vibrate(10);
    return 0;
  }

  private draw(): void {
    const [scene, fall] = [this.table.scene.value, this.table.prediction.value?.fall];
    if (!scene || this.lifetime.signal.aborted) return;
    for (const well of this.wells) well.draw(sideOf(scene, well.seat));
    if (fall) this.wellOf(scene.to_move).drop(fall);
  }

  private settle(state: State): void {
    const { table } = this;
    this.destination = null;
    batch(() => {
      table.played.value = state;
      table.blindArea.value = state.blind_area;
      table.busy.value = false;
    });
    this.draw();
  }

  private cut(): void {
    for (const { stage } of this.wells) stage.cut();
  }

  private setClock({ timer_ms }: State): void {
    const { countdown } = this.table;
    batch(() => {
      countdown.stop();
      if (timer_ms !== null) countdown.atMost(timer_ms);
    });
  }
}
