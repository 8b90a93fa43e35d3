import type { VNode } from "preact";
import type { ScreenProps } from "../../router/route";
import { Button } from "../../ui/Button";
import { Arena } from "./Arena";
import { LiveStage } from "./LiveStage";
import { useLiveGame } from "./useLiveGame";

export default function WatchScreen({ params: { id = "" } }: ScreenProps): VNode {
  // With a token, players who opened their own link would take the seat from themselves.
  const game = useLiveGame(id, undefined);
  const names = game.joined.value?.players.map(({ name }) => name).join(" and ");
  return (
    <Arena title={names ? `Watching ${names}` : "Watching"}>
      <LiveStage game={game} />
      {game.ending.value && (
        <div class="arena-notice" role="status">
          Game over
          <Button size="small" href={`#/replay/${id}`}>
            Replay
          </Button>
          <Button size="small" variant="primary" href="#/">
            Play
          </Button>
        </div>
      )}
    </Arena>
  );
}
