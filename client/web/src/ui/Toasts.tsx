import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { Icon, type IconName } from "./Icon";
import "./Toasts.css";

interface Toast {
  id: number;
  text: string;
  title?: string;
  icon?: IconName;
}

const SHOWN_MS = 4500;
const MOST_SHOWN = 3;
const toasts = signal<readonly Toast[]>([]);
let lastId = 0;

/** A short message that goes by itself and never takes a tap meant for the board. */
export function toast(text: string, extra: Pick<Toast, "title" | "icon"> = {}): void {
  const added = { id: ++lastId, text, ...extra };
  toasts.value = [...toasts.value.filter((old) => old.text !== text), added].slice(-MOST_SHOWN);
  setTimeout(() => (toasts.value = toasts.value.filter((old) => old !== added)), SHOWN_MS);
}

export function Toasts(): VNode {
  return (
    <div class="toasts" role="status" aria-atomic="false">
      {toasts.value.map(({ id, text, title, icon }) => (
        <div key={id} class="toast">
          {icon && <Icon name={icon} />}
          <p>
            {title && <strong>{title} </strong>}
            {text}
          </p>
        </div>
      ))}
    </div>
  );
}
