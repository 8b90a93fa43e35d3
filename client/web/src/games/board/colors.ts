/** In the order that a game with fewer colours takes them. */
export const COLORS = ["K", "B", "G", "R", "Y", "W"] as const;

export const COLOR_NAMES = { K: "black", B: "blue", G: "green", R: "red", Y: "yellow", W: "white" } as const;
