import type { BombKind, Cell, Color, State } from "./types";

export interface Piece extends Cell {
  color: Color;
  bomb?: BombKind;
}

/** The part of a state that events change. */
export interface Scene {
  phase: State["phase"];
  score: number;
  /** None while the server withholds the board. */
  pieces: readonly Piece[];
}

export const keyOf = ({ x, y }: Cell): string => `${x},${y}`;

export const sameCell = (a: Cell, b: Cell | null | undefined): boolean => a.x === b?.x && a.y === b.y;

export function sceneOf({ phase, score, board, bombs }: State): Scene {
  const pieces = (board ?? []).flatMap((row, y) =>
    Array.from(row, (color, x) => {
      const bomb = bombs?.find((at) => sameCell(at, { x, y }))?.kind;
      return { x, y, color: color as Color, bomb };
    }),
  );
  return { phase, score, pieces };
}
