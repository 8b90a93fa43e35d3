import type { VNode } from "preact";
import type { Match3Review } from "../../net/protocol.gen";
import { Button } from "../../ui/Button";
import { Figures } from "../../ui/Figures";
import { counted, formatNumber } from "../../ui/format";
import { COLOR_NAMES, COLORS } from "../board/colors";
import { Gem } from "./art/Gem";
import { comboName } from "./words";
import "./Review.css";

export function Review({ gameId, review }: { gameId: string; review: Match3Review }): VNode {
  const { swaps, turned_back, best_combo, best_run, bombs_made, best_chain, best_move, removed } = review;
  const figures = {
    Swaps: formatNumber(swaps),
    "Best combo": best_combo > 1 ? comboName(best_combo) : "–",
    "Longest run": best_run > 0 ? String(best_run) : "–",
    ...(bombs_made + best_chain > 0 && {
      "Turned back": formatNumber(turned_back),
      "Bombs made": formatNumber(bombs_made),
      "Best chain": best_chain > 0 ? String(best_chain) : "–",
    }),
  };
  return (
    <>
      {best_move && (
        <div class="m3-best-move">
          <p>
            Your best move scored <b>{counted(best_move.points, "point")}</b>.
          </p>
          <Button size="small" href={`#/replay/${gameId}?at=${best_move.version - 1}`}>
            Show me
          </Button>
        </div>
      )}
      <Figures of={figures} />
      <ul class="m3-cleared" aria-label="Gems cleared">
        {COLORS.map((color) => (
          <li key={color}>
            <Gem color={color} />
            <span class="visually-hidden">{COLOR_NAMES[color]} </span>
            {formatNumber(removed[color])}
          </li>
        ))}
      </ul>
    </>
  );
}
