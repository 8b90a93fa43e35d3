// The animation of each timed event. Each takes the scene after the event, and fits into the event's own time.
import { vibrate } from "../../../input/device";
import { reducedMotion } from "../../../settings/settings";
import { playEffect } from "../../../sound/effects";
import { arrivalOf, sourceOf } from "../events";
import { centreOf, distance } from "../geometry";
import { keyOf, type Scene } from "../scene";
import { comboSemitones, SOUNDS } from "../sounds";
import type { FallEvent, LootEvent, Move, PusherNumber, PushEvent, ScoreEvent } from "../types";
import { floatPoints } from "./points";
import { type Pose, type Sprite, transformOf } from "./Sprites";
import type { Stagecraft } from "./Stagecraft";

/** Constant acceleration, and its mirror. */
const FALLING = "cubic-bezier(0.33, 0, 0.67, 0.33)";
const RISING = "cubic-bezier(0.33, 0.67, 0.67, 1)";

const originsOf = (moves: readonly Move[], pushing?: PusherNumber): Map<string, string> =>
  new Map(moves.map((move) => [keyOf(arrivalOf(move, pushing)), sourceOf(move)]));

export function push(stage: Stagecraft, { pusher, moves, ms }: PushEvent, after: Scene): void {
  const pushing = stage.sprites.get(`pusher ${pusher}`);
  const own = moves.find((move) => move.pusher === pusher);
  const stroke = Math.max(1, ...moves.map(({ from, to }) => distance(from, to)));
  const timing = {
    delay: 0.3 * ms,
    duration: 0.55 * ms,
    easing: "cubic-bezier(0.5, 0, 0.2, 1)",
    fill: "backwards",
  } as const;
  stage.frame(after.pieces);
  for (const { sprite, from } of stage.sprites.arrange(after.pieces, originsOf(moves, pusher)).moved) {
    // A piece beyond a gap stands still until the line reaches it.
    const offset = Math.max(0, 1 - Math.round(distance(from, sprite.pose)) / stroke) % 1;
    const start = { transform: transformOf(from) };
    stage.timeline.animate(
      sprite.element,
      [start, { ...start, offset }, { transform: transformOf(sprite.pose) }],
      timing,
    );
  }
  stage.sound(SOUNDS.push, 0.38 * ms);
  if (!pushing || !own) return;
  // It keeps its number until it has done its work.
  pushing.cube.dataset.pusher = String(pusher);
  stage.cue(0.85 * ms, () => delete pushing.cube.dataset.pusher);
  if (reducedMotion.peek()) return;
  const [dx, dy] = [Math.sign(own.to.x - own.from.x), Math.sign(own.to.y - own.from.y)];
  const coiled = `translate(${-dx * 0.14}em, ${-dy * 0.14}em) scale(${dx ? 0.86 : 1.08}, ${dy ? 0.86 : 1.08})`;
  const windUp = [
    { transform: "none", easing: "ease-out" },
    { transform: coiled, offset: 0.75 },
    { transform: "none" },
  ];
  stage.timeline.animate(pushing.cube, windUp, { duration: 0.42 * ms });
}

export function loot(stage: Stagecraft, { ms }: LootEvent, after: Scene): void {
  const { removed } = stage.sprites.arrange(after.pieces);
  const counters = removed.map(({ piece }) => stage.counterOf(piece.color));
  removed.forEach(({ element, piece, pose }, index) => {
    const counter = counters[index];
    const timing = { delay: (0.15 * ms * index) / removed.length, duration: 0.72 * ms };
    element.classList.add("bs-leaving");
    stage.sound(SOUNDS.loot, timing.delay + timing.duration);
    if (!counter || reducedMotion.peek())
      return stage.timeline.dismiss(element, [{ opacity: 1 }, { opacity: 0 }], timing);
    const end = { x: counter.x - piece.size / 2, y: counter.y - piece.size / 2, scale: 0.5 / piece.size };
    const flight = [
      { transform: transformOf(pose), easing: "ease-out" },
      {
        transform: transformOf({ ...pose, y: pose.y - 0.25, scale: 1.2 }),
        offset: 0.25,
        easing: "cubic-bezier(0.6, 0, 0.6, 1)",
      },
      { transform: transformOf(end) },
    ];
    stage.timeline.dismiss(element, flight, timing);
  });
}

export function score(stage: Stagecraft, event: ScoreEvent, after: Scene, multiplier: number): void {
  const { cells, color, combo, ms } = event;
  const { removed } = stage.sprites.arrange(after.pieces);
  const corner = { x: Math.min(...cells.map(({ x }) => x)), y: Math.min(...cells.map(({ y }) => y)) };
  const far = { x: Math.max(...cells.map(({ x }) => x)), y: Math.max(...cells.map(({ y }) => y)) };

  const flash = stage.mark("bs-run", corner);
  flash.dataset.color = color;
  Object.assign(flash.style, { width: `${far.x - corner.x + 1}em`, height: `${far.y - corner.y + 1}em` });
  stage.timeline.dismiss(flash, [{ opacity: 0 }, { opacity: 1, offset: 0.3 }, { opacity: 0 }], { duration: ms });

  for (const { element, pose } of removed) {
    // The piece's element is already a layer of its own, so this redraws nothing.
    const sized = (scale: number): string => transformOf({ ...pose, scale: reducedMotion.peek() ? 1 : scale });
    const vanish = [
      { transform: sized(1.14), opacity: 1, offset: 0.4 },
      { transform: sized(0.3), opacity: 0 },
    ];
    stage.timeline.dismiss(element, [{ transform: sized(1), opacity: 1 }, ...vanish], { duration: 0.9 * ms });
  }
  stage.cue(0.35 * ms, () => {
    stage.burst(
      removed.map(({ piece }) => piece),
      8,
    );
    if (combo > 1) stage.shake(Math.min(0.1, 0.025 * combo));
    vibrate(20);
  });
  floatPoints(stage, event, centreOf({ x: (corner.x + far.x) / 2, y: (corner.y + far.y) / 2 }), multiplier);
  playEffect(SOUNDS.score, { semitones: comboSemitones(combo) });
}

export function fall(stage: Stagecraft, { moves, spawns, ms }: FallEvent, after: Scene): void {
  const { added, moved } = stage.sprites.arrange(after.pieces, originsOf(moves));
  const newAbove = (x: number, y: number): number => spawns.filter((spawn) => spawn.x === x && spawn.y < y).length;
  const sheltered = added.filter(({ piece }) => newAbove(piece.x, piece.y) < piece.y);
  const fromSky = added.filter((sprite) => !sheltered.includes(sprite));
  const drops: { sprite: Sprite; from: Pose }[] = [
    ...moved,
    ...fromSky.map((sprite) => {
      const { x, y } = sprite.pose;
      return { sprite, from: { x, y: y - fromSky.filter(({ pose }) => pose.x === x).length - 0.2 } };
    }),
  ];

  stage.sprites.layer.classList.add("bs-falling");
  // One gravity for all, chosen so that the longest drop and its bounce end in time.
  const longest = Math.max(2, ...drops.map(({ sprite, from }) => sprite.pose.y - from.y));
  const landings = new Set<number>();
  const bounceMs = reducedMotion.peek() ? 0 : 0.24 * ms;
  for (const { sprite, from } of drops) {
    const height = sprite.pose.y - from.y;
    const dropMs = 0.66 * ms * Math.sqrt(height / longest);
    const duration = dropMs + bounceMs;
    const rest = transformOf(sprite.pose);
    const bounce = [
      { transform: rest, offset: dropMs / duration, easing: RISING },
      { transform: transformOf({ ...sprite.pose, y: sprite.pose.y - 0.11 }), easing: FALLING },
    ];
    const keyframes = [
      { transform: transformOf(from), easing: FALLING },
      ...(bounceMs ? bounce : []),
      { transform: rest },
    ];
    stage.timeline.animate(sprite.element, keyframes, { duration });
    landings.add(Math.round(dropMs / 80) * 80);
  }
  for (const delay of landings) stage.sound(SOUNDS.land, delay);
  for (const { cube } of sheltered) {
    const timing = { delay: 0.6 * ms, duration: 0.3 * ms, easing: "ease-out", fill: "backwards" } as const;
    stage.timeline.animate(cube, [{ transform: "scale(0)" }, { transform: "none" }], timing);
  }
}
