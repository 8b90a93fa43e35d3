import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Countdown } from "../../client/web/src/motion/Countdown";

let now, nextFrame, countdown;

function frameAt(ms) {
  now = ms;
  nextFrame();
  return countdown.tenths.value;
}

beforeEach(() => {
  now = 0;
  vi.stubGlobal("performance", { now: () => now });
  vi.stubGlobal("requestAnimationFrame", (callback) => (nextFrame = callback));
  vi.stubGlobal("cancelAnimationFrame", () => undefined);
  countdown = new Countdown();
  countdown.atMost(4000);
});

afterEach(() => vi.unstubAllGlobals());

test("it starts at 4.0 and rounds down, however few the frames", () => {
  expect(countdown.tenths.value).toBe(40);
  expect([1, 3900, 3901, 9000].map(frameAt)).toEqual([39, 1, 0, 0]);
});

test("news from the server may bring it forward, but never sets it back", () => {
  frameAt(300);
  countdown.atMost(4000);
  expect(countdown.tenths.value).toBe(37);
  countdown.atMost(2000);
  expect(countdown.tenths.value).toBe(20);
});

test("it starts afresh after a stop", () => {
  frameAt(3000);
  countdown.stop();
  expect(countdown.tenths.value).toBeNull();
  countdown.atMost(4000);
  expect(frameAt(3500)).toBe(35);
});

test("in a replay it follows the speed, and pauses", () => {
  countdown.setSpeed(2);
  expect(frameAt(1000)).toBe(20);
  countdown.setSpeed(0);
  expect(frameAt(9000)).toBe(20);
});
