import { counted, formatNumber } from "../../ui/format";

const BARS = "▁▂▃▄▅▆▇█";

interface DailyResult {
  date: string;
  score: number;
  streak: number;
  pointsByTurn: readonly number[];
  link: string;
}

/** A result to paste into a chat. It shows how the game went, and no cube, colour or move. */
export function shareText({ date, score, streak, pointsByTurn, link }: DailyResult): string {
  const best = Math.max(1, ...pointsByTurn);
  const bars = pointsByTurn.map((points) => BARS.charAt(Math.ceil((points / best) * (BARS.length - 1))));
  const days = streak > 1 ? ` · ${formatNumber(streak)} days in a row` : "";
  return [`Block Shift daily ${date}`, counted(score, "point") + days, bars.join(""), link].join("\n");
}

/** "7:05:09". */
export function formatTimeLeft(ms: number): string {
  const seconds = Math.max(0, Math.floor(ms / 1000));
  const padded = (part: number): string => String(part % 60).padStart(2, "0");
  return `${Math.floor(seconds / 3600)}:${padded(Math.floor(seconds / 60))}:${padded(seconds)}`;
}
