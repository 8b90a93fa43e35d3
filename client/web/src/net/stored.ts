import { type Signal, signal } from "@preact/signals";

type Area = "localStorage" | "sessionStorage";

// Two arcades may share a host under different sub-paths.
const keyOf = (name: string): string => `blockshift:${new URL(".", location.href).pathname}:${name}`;

/** What the browser holds now. `parse` gets whatever was stored, or null. */
export function readStored<T>(name: string, parse: (saved: unknown) => T, area: Area = "localStorage"): T {
  try {
    return parse(JSON.parse(globalThis[area].getItem(keyOf(name)) ?? "null"));
  } catch {
    return parse(null);
  }
}

/**
 * A value that outlives the page and is the same in every tab, or with "sessionStorage" belongs to this one. Where the
 * browser forbids storage, it lasts as long as the page.
 */
export function stored<T>(name: string, parse: (saved: unknown) => T, area: Area = "localStorage"): Signal<T> {
  const key = keyOf(name);
  const value = signal(readStored(name, parse, area));
  let saved = value.peek();
  value.subscribe((next) => {
    if (next === saved) return;
    saved = next;
    try {
      globalThis[area].setItem(key, JSON.stringify(next));
    } catch {
      // Storage is forbidden or full.
    }
  });
  addEventListener("storage", (event) => {
    if (event.key === key || event.key === null) value.value = saved = readStored(name, parse, area);
  });
  return value;
}

export const textOrNull = (saved: unknown): string | null => (typeof saved === "string" ? saved : null);

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);
