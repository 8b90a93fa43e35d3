import { settings } from "../settings/settings";

/** Safari has no vibration, and plain HTTP has no wake lock. */
const device: Partial<Pick<Navigator, "vibrate" | "wakeLock" | "userActivation">> = navigator;

export const canVibrate = device.vibrate !== undefined;

export function vibrate(ms: number): void {
  if (settings.peek().vibration && device.userActivation?.hasBeenActive) device.vibrate?.(ms);
}

/** Keeps the screen on until the returned function is called. */
export function keepAwake(): () => void {
  const lock = device.wakeLock?.request("screen").catch(() => undefined);
  return () => void lock?.then((held) => held?.release());
}
