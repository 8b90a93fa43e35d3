import { reducedMotion } from "../../../settings/settings";
import { formatNumber } from "../../../ui/format";
import type { Cell, ScoreEvent } from "../types";
import type { Stagecraft } from "./Stagecraft";
import "./overlay.css";

/** A run's points rise from its middle, with what multiplied them. They stay a little longer than their event. */
export function floatPoints(stage: Stagecraft, event: ScoreEvent, middle: Cell, multiplier: number): void {
  const floater = stage.mark("bs-points", middle);
  const label = floater.appendChild(document.createElement("div"));
  label.appendChild(document.createElement("strong")).textContent = `+${formatNumber(event.points)}`;
  const reasons = [
    multiplier > 1 && `×${multiplier} combo`,
    event.bonus_percent > 0 && `+${event.bonus_percent}% loot`,
  ];
  for (const reason of reasons) {
    if (reason) label.appendChild(document.createElement("small")).textContent = reason;
  }
  const rise = reducedMotion.peek()
    ? [{ opacity: 1 }, { opacity: 1, offset: 0.8 }, { opacity: 0 }]
    : [
        { transform: "scale(0.3)", opacity: 0, easing: "cubic-bezier(0.3, 1.6, 0.5, 1)" },
        { transform: "translateY(-0.1em)", opacity: 1, offset: 0.22 },
        { transform: "translateY(-0.5em)", opacity: 1, offset: 0.78 },
        { transform: "translateY(-0.8em)", opacity: 0 },
      ];
  stage.timeline.dismiss(floater, rise, { duration: 2.2 * event.ms });
}
