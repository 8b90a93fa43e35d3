import type { VNode } from "preact";
import { Button } from "../../ui/Button";
import { counted } from "../../ui/format";
import "./BestMove.css";

/** `version` is the replay's frame whose events are the move. */
export function BestMove({ gameId, points, version }: { gameId: string; points: number; version: number }): VNode {
  return (
    <div class="best-move">
      <p>
        Your best move scored <b>{counted(points, "point")}</b>.
      </p>
      <Button size="small" href={`#/replay/${gameId}?at=${version - 1}`}>
        Show me
      </Button>
    </div>
  );
}
