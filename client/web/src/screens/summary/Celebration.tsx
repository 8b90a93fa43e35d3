import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Particles } from "../../motion/Particles";
import { playChime } from "../../sound/effects";

const COLORS = ["#ffc62b", "#f5405a", "#2f8cff", "#25bd66", "#ffffff"];

/** A fanfare, and confetti over its parent. */
export function Celebration(): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    if (!canvas.current) return;
    const particles = new Particles(canvas.current);
    const { left, top, width } = canvas.current.getBoundingClientRect();
    const timers = [0, -1, 1].map((side, index) => {
      const x = left + width / 2 + side * Math.min(220, width / 3);
      return setTimeout(
        () => particles.burst({ x, y: top + 130, size: 55, colors: COLORS, count: 45, lifeMs: 1500 }),
        index * 220,
      );
    });
    playChime([0, 4, 7, 12, 7, 12, 16], 110);
    return () => {
      timers.forEach(clearTimeout);
      particles.stop();
    };
  }, []);
  return <canvas ref={canvas} class="summary-confetti" aria-hidden="true" />;
}
