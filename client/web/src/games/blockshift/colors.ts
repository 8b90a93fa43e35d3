import type { Color } from "./types";

/** What a cube breaks into: its face, and its lit edge. */
export const CHIPS: Record<Color, readonly string[]> = {
  K: ["#565b70", "#a9afc6"],
  B: ["#2f8cff", "#9ccbff"],
  G: ["#25bd66", "#96f0b6"],
  R: ["#f5405a", "#ffa3ad"],
  Y: ["#ffc62b", "#fff0a6"],
  W: ["#dfe4f5", "#ffffff"],
};
