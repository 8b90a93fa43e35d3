import type { KeyAction } from "../../input/keys";

const key = (name: string, label: string, code: string): KeyAction => ({ id: `match3.${name}`, label, code });

export const KEYS = {
  left: key("left", "Move or swap left", "ArrowLeft"),
  right: key("right", "Move or swap right", "ArrowRight"),
  up: key("up", "Move or swap up", "ArrowUp"),
  down: key("down", "Move or swap down", "ArrowDown"),
  select: key("select", "Select a gem", "Space"),
  pause: key("pause", "Pause and resume", "KeyP"),
};
