import type { VNode } from "preact";
import type { Power } from "../types";

const INK = "#171038";

/** Six arms with barbs, about the origin, ten units long. */
export const SNOWFLAKE = [0, 60, 120, 180, 240, 300]
  .map((degrees) => {
    const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
    const at = (x: number, y: number): string => `${(x * cos - y * sin).toFixed(1)} ${(x * sin + y * cos).toFixed(1)}`;
    return `M0 0L${at(0, 10)}M${at(-2.6, 8)}L${at(0, 5.6)}L${at(2.6, 8)}`;
  })
  .join("");

const PICTURES: Record<Power, () => VNode> = {
  hammer: () => (
    <g transform="rotate(40)">
      <rect x="-1.9" y="-4" width="3.8" height="17" rx="1.7" fill="#d98b3f" />
      <rect x="-8.5" y="-11" width="17" height="9" rx="2.2" fill="#b9c3e2" />
      <path d="M-6.3-8.7h12.6" stroke="#fff" stroke-width="1.5" />
      <path d="M-4.5-11v9m9-9v9" stroke-width="0.8" />
    </g>
  ),
  bomb: () => (
    <>
      <path d="M3-4l3.5-3.5" stroke="#b9c3e2" stroke-width="4" stroke-linecap="butt" />
      <circle cx="-2" cy="2.5" r="9" fill="#383c66" stroke="#c5cbf0" />
      <path d="M-7.8 1.5a6 6 0 0 1 4.6-4.8" fill="none" stroke="#fff" stroke-width="1.8" />
      <path d="M8.5-13l1.2 3 3 1.2-3 1.2-1.2 3-1.2-3-3-1.2 3-1.2z" fill="#ffe567" stroke="#ff7a2e" />
    </>
  ),
  time: () => (
    <>
      <rect x="-3" y="-12.5" width="6" height="4" rx="1.2" fill="#55e58e" />
      <circle cy="1.5" r="10.5" fill="#22c468" />
      <circle cy="1.5" r="7.4" fill="#f2fff6" stroke="none" />
      <path d="M-4 1.5h8m-4-4v8" stroke="#0a7a3e" stroke-width="2.6" />
    </>
  ),
  freeze: () => (
    <g transform="scale(1.12)">
      <path d={SNOWFLAKE} fill="none" stroke="#1d5fc4" stroke-width="4" />
      <path d={SNOWFLAKE} fill="none" stroke="#dff6ff" stroke-width="1.8" />
    </g>
  ),
  double: () => (
    <>
      <circle r="11.5" fill="#ffc117" />
      <circle r="9.3" fill="#ffe567" stroke="#eb9a05" />
      <path
        d="M-6.5-1l4 4.5m0-4.5l-4 4.5M.8-2.5c.3-3.2 5.4-3.2 5.2 0C5.9-.3 1 2 .9 4.2h5.4"
        fill="none"
        stroke="#6b3b00"
        stroke-width="2"
      />
    </>
  ),
};

/** As large as its font size. */
export function PowerIcon({ power }: { power: Power }): VNode {
  return (
    <svg width="1em" height="1em" viewBox="-14 -14 28 28" aria-hidden="true">
      <g stroke={INK} stroke-width="1.1" stroke-linecap="round" stroke-linejoin="round">
        {PICTURES[power]()}
      </g>
    </svg>
  );
}
