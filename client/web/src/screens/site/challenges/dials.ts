import type { GameTuning, Mode } from "../../../net/protocol.gen";
import { counted } from "../../../ui/format";

/** A tuning value that a challenge's maker may set, within the range that makes a good game. */
export interface Dial {
  key: "width" | "height" | "colors" | "turns" | "action_ms";
  label: string;
  min: number;
  max: number;
  step?: number;
  format?: (value: number) => string;
}

const seconds = (ms: number): string => `${ms / 1000} s`;

const DIALS: readonly Dial[] = [
  { key: "width", label: "Columns", min: 3, max: 16 },
  { key: "height", label: "Rows", min: 3, max: 16 },
  { key: "colors", label: "Colours", min: 4, max: 6 },
  { key: "turns", label: "Turns", min: 1, max: 30 },
  { key: "action_ms", label: "Action time", min: 1000, max: 20_000, step: 500, format: seconds },
];

/** The dials that a mode has, kept within its bounds but always reaching its own tuning. */
export function dialsOf({ bounds, tuning }: Mode): Dial[] {
  return DIALS.flatMap((dial) => {
    const allowed = bounds[dial.key];
    if (!allowed) return [];
    const min = Math.min(Math.max(dial.min, allowed.min), tuning[dial.key]);
    const max = Math.max(Math.min(dial.max, allowed.max), tuning[dial.key]);
    return [{ ...dial, min, max }];
  });
}

export const describeTuning = ({ width, height, colors, turns, action_ms }: GameTuning): string[] => [
  `${width} × ${height}`,
  counted(colors, "colour"),
  counted(turns, "turn"),
  `${seconds(action_ms)} of Action`,
];
