import { useLayoutEffect, useMemo } from "preact/hooks";
import { LiveGame } from "./LiveGame";

/** Stays joined to a game for as long as the component lives. Without a token it only watches. */
export function useLiveGame(id: string, token: string | undefined): LiveGame {
  const game = useMemo(() => new LiveGame(id, token), [id, token]);
  useLayoutEffect(() => game.open(), [game]);
  return game;
}
