import { useComputed } from "@preact/signals";
import type { VNode } from "preact";
import { CountUp } from "../../../motion/CountUp";
import { Button } from "../../../ui/Button";
import { Icon } from "../../../ui/Icon";
import { formatClock } from "../words";
import type { Parts } from "./Layout";
import type { Table } from "./Table";
import "./Hud.css";

/** This few swaps are a warning: with none, the game is over. */
const FEW_SWAPS = 3;

export function Hud({ table, moves }: Parts): VNode {
  return (
    <div class="m3-hud">
      <div class="m3-figures">
        <Score table={table} />
        <Swaps table={table} />
        {table.controls && <Pause table={table} moves={moves} />}
      </div>
      {table.tuning.time_ms !== undefined && <Clock table={table} totalMs={table.tuning.time_ms} />}
    </div>
  );
}

function Score({ table }: { table: Table }): VNode {
  const score = table.score.value;
  return (
    <dl class="m3-panel m3-score" style={{ "--digits": String(String(score).length) }}>
      <dt class="m3-label">Score</dt>
      <dd>{table.phase.value ? <CountUp value={score} /> : "0"}</dd>
    </dl>
  );
}

function Swaps({ table }: { table: Table }): VNode {
  const state = table.state.value;
  const left = state && state.phase !== "ready" ? state.swaps_left : null;
  return (
    <dl class="m3-panel m3-swaps" data-few={left !== null && left <= FEW_SWAPS}>
      <dt class="m3-label">Swaps left</dt>
      <dd key={left}>{left ?? "–"}</dd>
    </dl>
  );
}

function Pause({ moves }: Parts): VNode {
  return (
    <Button icon="pause" label="Pause" class="m3-pause" disabled={!moves.canPause} onClick={() => moves.pause()} />
  );
}

function Clock({ table, totalMs }: { table: Table; totalMs: number }): VNode {
  const text = useComputed(() => formatClock(table.tenths.value));
  const fill = useComputed(() => `translate: ${Math.min(1, (100 * table.tenths.value) / totalMs) * 100 - 100}%`);
  return (
    <div class="m3-panel m3-clock">
      <Icon name="clock" />
      <b role="timer" aria-label="Time left">
        {text}
      </b>
      <div class="m3-bar">
        <i style={fill} />
      </div>
    </div>
  );
}
