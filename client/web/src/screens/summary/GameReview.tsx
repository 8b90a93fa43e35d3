import type { VNode } from "preact";
import type { GameModule } from "../../games/view";
import { loadReview } from "../../net/games";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Loaded } from "../../ui/States";
import { useAsync } from "../../ui/useAsync";

/** What the server made of a game: its achievements, and the game's own statistics and tip. */
export function GameReview({ id, module }: { id: string; module: GameModule }): VNode {
  const loaded = useAsync(() => loadReview(id), [id]);
  return (
    <section class="card stack" aria-label="Review">
      <h2>This game</h2>
      <Loaded from={loaded}>
        {({ achievements, review }) => (
          <>
            <module.Review gameId={id} review={review} />
            {achievements.length > 0 && (
              <ul class="summary-achievements" aria-label="New achievements">
                {achievements.map((achievement) => (
                  <li key={achievement.id}>
                    <Icon name="star" />
                    <p>
                      <b>{achievement.title}</b> {achievement.description}
                    </p>
                  </li>
                ))}
              </ul>
            )}
          </>
        )}
      </Loaded>
      <Button icon="eye" href={`#/replay/${id}`}>
        Watch the replay
      </Button>
    </section>
  );
}
