import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { reducedMotion } from "../settings/settings";
import { formatNumber } from "../ui/format";

/** A number that climbs to each new value. */
export function CountUp({ value, from = value, ms = 400 }: { value: number; from?: number; ms?: number }): VNode {
  const element = useRef<HTMLSpanElement>(null);
  const shown = useRef(from);
  useLayoutEffect(() => {
    const [start, startedAt] = [shown.current, performance.now()];
    const instant = value <= start || reducedMotion.peek();
    let frame = 0;
    const step = (): void => {
      const progress = instant ? 1 : Math.min(1, (performance.now() - startedAt) / ms);
      shown.current = Math.round(start + (value - start) * (1 - (1 - progress) ** 2));
      const text = formatNumber(shown.current);
      if (element.current && element.current.textContent !== text) element.current.textContent = text;
      if (progress < 1) frame = requestAnimationFrame(step);
    };
    step();
    return () => cancelAnimationFrame(frame);
  }, [value, ms]);
  return <span ref={element} />;
}
