import type { VNode } from "preact";
import { Cube } from "../Cube";
import { Over, Sketch } from "./Sketch";

const ART: Record<string, VNode | undefined> = {
  "blockshift-daily": <Sketch rows={["YY", "BB"]} />,
  "blockshift-precision": (
    <Sketch rows={["KG", "GK"]}>
      <Over x={0.5} y={0.5} kind="giant">
        <Over x={0} y={0} kind="target" />
      </Over>
    </Sketch>
  ),
  "blockshift-stacked": (
    <Sketch rows={["..", ".."]}>
      <Over x={0.2} y={0.2}>
        <Cube color="B" />
      </Over>
      <Over x={0.8} y={0.8}>
        <Cube color="W" />
      </Over>
    </Sketch>
  ),
  "blockshift-giant": (
    <Sketch rows={["..", ".."]}>
      <Over x={0.5} y={0.5} kind="giant">
        <Cube color="R" />
      </Over>
    </Sketch>
  ),
};

export function ModeArt({ mode }: { mode: string }): VNode {
  return <span class="mode-art">{ART[mode] ?? <Sketch rows={["RY", "BG"]} />}</span>;
}
