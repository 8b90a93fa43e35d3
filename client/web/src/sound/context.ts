import { signal } from "@preact/signals";
import { settings } from "../settings/settings";

/** Null until the first tap or key press with sound on. */
export const audio = signal<AudioContext | null>(null);

/** iOS starts audio only inside a gesture, and suspends it again after a call or a locked screen. */
function unlock(): void {
  const { muted, effects, music } = settings.peek();
  if (muted || effects + music === 0 || !("AudioContext" in window)) return;
  audio.value ??= new AudioContext();
  if (audio.value.state !== "running") audio.value.resume().catch(() => undefined);
}

for (const gesture of ["pointerup", "touchend", "click", "keydown"]) addEventListener(gesture, unlock);
