/** Things that have arrived, for a test to await in order. */
export class Inbox {
  private items = [];
  private failure;
  private waiting = [];

  put(item) {
    this.items.push(item);
    this.wake();
  }

  /** Nothing more will come: once the items run out, `next` throws this. */
  fail(error) {
    this.failure ??= error;
    this.wake();
  }

  async next() {
    while (this.items.length === 0) {
      if (this.failure) throw this.failure;
      await new Promise((wake) => this.waiting.push(wake));
    }
    return this.items.shift();
  }

  /** The next item that passes `test`, dropping those before it. */
  async until(test) {
    for (;;) {
      const item = await this.next();
      if (test(item)) return item;
    }
  }

  /** What has arrived and not been taken, without waiting. */
  takeAll() {
    return this.items.splice(0);
  }

  private wake() {
    for (const wake of this.waiting.splice(0)) wake();
  }
}
