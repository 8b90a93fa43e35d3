import { sameCell } from "./cells";
import type { Cell, Color, Power, SpecialKind, State } from "./types";

export interface Tile extends Cell {
  color: Color;
  special?: SpecialKind;
  locked?: boolean;
}

/** The part of a state that events change. */
export interface Scene {
  phase: State["phase"];
  score: number;
  /** None while the server withholds the board. */
  tiles: readonly Tile[];
  powers: readonly Power[];
}

interface Position {
  rings?: readonly string[] | null;
  specials?: State["specials"];
  locked?: readonly Cell[];
}

export function tilesOf({ rings, specials, locked = [] }: Position): Tile[] {
  return (rings ?? []).flatMap((letters, ring) =>
    Array.from(letters).flatMap((letter, index) => {
      if (letter === ".") return [];
      const here = (cell: Cell): boolean => sameCell(cell, { ring, index });
      return { ring, index, color: letter as Color, special: specials?.find(here)?.kind, locked: locked.some(here) };
    }),
  );
}

export const sceneOf = (state: State): Scene => ({
  phase: state.phase,
  score: state.score,
  tiles: tilesOf(state),
  powers: "powers" in state ? state.powers : [],
});
