/** Web Animations that share one speed, and can be finished together. They follow the clock, not the frame rate. */
export class Timeline {
  private readonly running = new Set<Animation>();
  private speed = 1;

  animate(target: Element | null, keyframes: Keyframe[] | null, options: KeyframeEffectOptions): Animation {
    const animation = new Animation(new KeyframeEffect(target, keyframes, options));
    animation.play();
    animation.playbackRate = this.speed;
    this.running.add(animation);
    const forget = (): boolean => this.running.delete(animation);
    animation.finished.then(forget, forget);
    return animation;
  }

  /** Animates an element for the last time, and removes it. */
  dismiss(element: Element, keyframes: Keyframe[], options: KeyframeEffectOptions): void {
    const remove = (): void => element.remove();
    this.animate(element, keyframes, { fill: "both", ...options }).finished.then(remove, remove);
  }

  /** Resolves after `ms` at the current speed, or at `finish`. */
  async wait(ms: number): Promise<void> {
    await this.animate(null, null, { duration: ms }).finished;
  }

  setSpeed(speed: number): void {
    if (speed === this.speed) return;
    this.speed = speed;
    for (const animation of this.running) animation.playbackRate = speed;
  }

  finish(): void {
    for (const animation of this.running) {
      // An animation at rate 0 cannot be finished.
      animation.playbackRate = 1;
      animation.finish();
    }
    this.running.clear();
  }
}
