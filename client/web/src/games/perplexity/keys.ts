import type { KeyAction } from "../../input/keys";

const key = (name: string, label: string, code: string): KeyAction => ({ id: `perplexity.${name}`, label, code });

export const KEYS = {
  clockwise: key("clockwise", "Move or swap clockwise", "ArrowRight"),
  anticlockwise: key("anticlockwise", "Move or swap anticlockwise", "ArrowLeft"),
  outward: key("outward", "Move or swap outward", "ArrowUp"),
  inward: key("inward", "Move or swap inward", "ArrowDown"),
  select: key("select", "Select a tile, or make the spin", "Space"),
  spinBack: key("spinBack", "Turn the ring anticlockwise", "KeyQ"),
  spinOn: key("spinOn", "Turn the ring clockwise", "KeyE"),
  power1: key("power1", "First power-up", "Digit1"),
  power2: key("power2", "Second power-up", "Digit2"),
  power3: key("power3", "Third power-up", "Digit3"),
  pause: key("pause", "Pause and resume", "KeyP"),
  undo: key("undo", "Undo", "KeyU"),
  retry: key("retry", "Retry", "KeyR"),
  hint: key("hint", "Hint", "KeyH"),
};
