import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { stored } from "../net/stored";
import { parseSettings, type Settings } from "./parse";

const kept = stored("settings", parseSettings);
export const settings: ReadonlySignal<Settings> = kept;

/** Whether a change made here has yet to reach the account. */
export const unsaved = stored("settings-unsaved", (saved) => saved === true);

export function changeSettings(changes: Partial<Settings>): void {
  kept.value = { ...kept.value, ...changes };
  unsaved.value = true;
}

export function adoptSettings(saved: unknown): void {
  kept.value = parseSettings(saved);
}

const systemQuery = matchMedia("(prefers-reduced-motion: reduce)");
const systemReduces = signal(systemQuery.matches);
systemQuery.addEventListener("change", ({ matches }) => (systemReduces.value = matches));

export const reducedMotion = computed(() =>
  kept.value.motion === "system" ? systemReduces.value : kept.value.motion === "reduced",
);

// Style sheets read these.
effect(() => {
  document.documentElement.dataset.motion = reducedMotion.value ? "reduced" : "full";
  document.documentElement.dataset.marks = kept.value.letters ? "letters" : "shapes";
});
