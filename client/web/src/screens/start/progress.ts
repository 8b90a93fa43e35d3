import { request } from "../../net/http";
import type { PlayerGame, PlayerGames, Profile } from "../../net/protocol.gen";

/** What the shelf knows of the player. Lists are newest first. */
export interface Progress {
  bests: ReadonlyMap<string, number>;
  unfinished: readonly PlayerGame[];
  /** Games that the computer was playing for them. It takes one up again, so that they do not pile up. */
  demos: readonly PlayerGame[];
}

export const NO_PROGRESS: Progress = { bests: new Map(), unfinished: [], demos: [] };

export async function loadProgress(playerId: string | undefined): Promise<Progress> {
  if (!playerId) return NO_PROGRESS;
  const [{ bests }, { games }] = await Promise.all([
    request<Profile>("GET", `/players/${playerId}`),
    request<PlayerGames>("GET", `/players/${playerId}/games`, { query: { status: "playing", limit: 100 } }),
  ]);
  return {
    bests: new Map(bests.map(({ mode, score }) => [mode, score])),
    unfinished: games.filter(({ driver }) => driver?.kind !== "bot"),
    demos: games.filter(({ driver }) => driver?.kind === "bot"),
  };
}
