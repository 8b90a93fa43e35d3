import type { VNode } from "preact";
import type { Color, PusherNumber } from "./types";
import "./Cube.css";

/** A cube as large as its font size. */
export function Cube({ color, pusher }: { color: Color; pusher?: PusherNumber }): VNode {
  return (
    <span class="cube" data-color={color} data-pusher={pusher} aria-hidden="true">
      <i />
    </span>
  );
}

/** The same, for the board, which moves its pieces without Preact. */
export function createCube(color: Color): HTMLElement {
  const cube = document.createElement("span");
  cube.className = "cube";
  cube.dataset.color = color;
  cube.append(document.createElement("i"));
  return cube;
}
