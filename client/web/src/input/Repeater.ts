const DELAY_MS = 170;
const INTERVAL_MS = 45;

/**
 * Repeats what a held key or button does, at the game's pace and not the system's.
 * Only the latest repeats, so that a handful of held keys cannot outrun the server's limit on inputs.
 */
export class Repeater {
  private holder: string | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;

  hold(holder: string, action: () => void): void {
    this.stop();
    this.holder = holder;
    const repeat = (): void => {
      this.timer = setTimeout(repeat, INTERVAL_MS);
      action();
    };
    this.timer = setTimeout(repeat, DELAY_MS);
  }

  release(holder: string): void {
    if (holder === this.holder) this.stop();
  }

  stop(): void {
    clearTimeout(this.timer);
    this.holder = null;
  }
}
