import type { KeyAction } from "../../input/keys";

const key = (name: string, label: string, code: string): KeyAction => ({ id: `biquadris.${name}`, label, code });

/** By the input that each sends. */
export const KEYS = {
  left: key("left", "Move left", "ArrowLeft"),
  right: key("right", "Move right", "ArrowRight"),
  down: key("down", "Move down", "ArrowDown"),
  clockwise: key("clockwise", "Turn clockwise", "ArrowUp"),
  counterclockwise: key("counterclockwise", "Turn anticlockwise", "KeyZ"),
  drop: key("drop", "Drop", "Space"),
  hold: key("hold", "Hold", "KeyC"),
  levelup: key("levelup", "Level up", "Equal"),
  leveldown: key("leveldown", "Level down", "Minus"),
};

export type Command = keyof typeof KEYS;
