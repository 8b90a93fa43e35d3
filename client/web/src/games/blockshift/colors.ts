import type { Color } from "./types";

/** In the order that a game with fewer colours takes them. */
export const COLORS: readonly Color[] = ["K", "B", "G", "R", "Y", "W"];

export const COLOR_NAMES: Record<Color, string> = {
  K: "black",
  B: "blue",
  G: "green",
  R: "red",
  Y: "yellow",
  W: "white",
};

/** What a cube breaks into: its face, and its lit edge. */
export const CHIPS: Record<Color, readonly string[]> = {
  K: ["#565b70", "#a9afc6"],
  B: ["#2f8cff", "#9ccbff"],
  G: ["#25bd66", "#96f0b6"],
  R: ["#f5405a", "#ffa3ad"],
  Y: ["#ffc62b", "#fff0a6"],
  W: ["#dfe4f5", "#ffffff"],
};
