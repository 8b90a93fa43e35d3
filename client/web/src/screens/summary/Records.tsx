import type { VNode } from "preact";
import { type Query, request } from "../../net/http";
import type { Game, PlayerGame, PlayerGames } from "../../net/protocol.gen";
import { formatMoment, formatNumber } from "../../ui/format";
import { Icon } from "../../ui/Icon";
import { Empty, Loaded } from "../../ui/States";
import { useAsync } from "../../ui/useAsync";

async function loadRecords({ mode, players }: Game): Promise<{ best: number; recent: PlayerGame[] }> {
  const list = async (query: Query): Promise<PlayerGame[]> => {
    const options = { query: { mode, status: "finished", ranked: true, ...query } };
    return (await request<PlayerGames>("GET", `/players/${players[0]?.id ?? ""}/games`, options)).games;
  };
  const [best, recent] = await Promise.all([list({ sort: "score", limit: 1 }), list({ sort: "recent", limit: 10 })]);
  return { best: best[0]?.score ?? 0, recent };
}

/** The player's high score and ten latest scores in this game's mode. */
export function Records({ game }: { game: Game }): VNode {
  const records = useAsync(() => loadRecords(game), [game]);
  return (
    <section class="card stack" aria-label="Your scores">
      <Loaded from={records}>
        {({ best, recent }) =>
          recent.length === 0 ? (
            <Empty icon="trophy">Finish a ranked game to set a high score.</Empty>
          ) : (
            <>
              <h2 class="summary-best">
                <Icon name="trophy" /> High score <strong>{formatNumber(best)}</strong>
              </h2>
              <h3 class="summary-label">Recent scores</h3>
              <ol class="summary-recent" aria-label="Recent scores">
                {recent.map(({ id, score, ended_at }) => (
                  <li key={id} aria-current={id === game.id || undefined}>
                    <span>{id === game.id ? "This game" : ended_at && formatMoment(ended_at)}</span>
                    <i style={{ width: `${(100 * score) / Math.max(1, best)}%` }} />
                    <b>{formatNumber(score)}</b>
                  </li>
                ))}
              </ol>
            </>
          )
        }
      </Loaded>
    </section>
  );
}
