import { createCube } from "../Cube";
import { keyOf, type Piece } from "../scene";
import type { Cell } from "../types";

/** Where a piece is drawn, in cells, and how large. */
export interface Pose extends Cell {
  scale?: number;
}

export interface Sprite {
  /** Carries the position. */
  readonly element: HTMLElement;
  /** Inside it, and free to swell, shake and vanish. */
  readonly cube: HTMLElement;
  piece: Piece;
  pose: Pose;
}

export interface Difference {
  added: Sprite[];
  /** Still in the document, for the caller to see off. */
  removed: Sprite[];
  moved: { sprite: Sprite; from: Pose }[];
}

export const transformOf = ({ x, y, scale = 1 }: Pose): string => `translate(${x}em, ${y}em) scale(${scale})`;

/** Two pushers in one slot shrink and step apart, so that each can be seen and grabbed. */
export function poseOf(piece: Piece, pieces: readonly Piece[]): Pose {
  const { x, y, pusher } = piece;
  const shared = pusher && pieces.some((other) => other !== piece && other.x === x && other.y === y);
  if (!shared) return { x, y };
  const offset = pusher === 1 ? 0.19 : -0.19;
  return { x: x + offset, y: y + offset, scale: 0.7 };
}

/** The elements that stand for pieces. It puts them in their places; how they get there is up to the caller. */
export class Sprites {
  private byKey = new Map<string, Sprite>();

  constructor(readonly layer: HTMLElement) {}

  get(key: string): Sprite | undefined {
    return this.byKey.get(key);
  }

  /** Makes the elements match `pieces`. `origins` gives the old key of each piece whose key has changed. */
  arrange(pieces: readonly Piece[], origins = new Map<string, string>()): Difference {
    const old = this.byKey;
    const travellers = new Set(origins.values());
    const difference: Difference = { added: [], removed: [], moved: [] };
    this.byKey = new Map();
    for (const piece of pieces) {
      const key = keyOf(piece);
      const origin = origins.get(key) ?? (travellers.has(key) ? "" : key);
      const pose = poseOf(piece, pieces);
      let sprite = old.get(origin);
      if (sprite?.piece.color === piece.color && sprite.piece.size === piece.size) {
        old.delete(origin);
        if (transformOf(sprite.pose) !== transformOf(pose)) difference.moved.push({ sprite, from: sprite.pose });
      } else {
        difference.added.push((sprite = this.create(piece)));
      }
      sprite.piece = piece;
      if (!piece.pusher) delete sprite.cube.dataset.pusher;
      this.pose(sprite, pose);
      this.byKey.set(key, sprite);
    }
    difference.removed = [...old.values()];
    return difference;
  }

  pose(sprite: Sprite, pose: Pose): void {
    sprite.pose = pose;
    sprite.element.style.transform = transformOf(pose);
  }

  private create(piece: Piece): Sprite {
    const element = this.layer.appendChild(document.createElement("div"));
    const cube = element.appendChild(createCube(piece.color));
    element.className = piece.size === 2 ? "bs-piece bs-giant" : "bs-piece";
    if (piece.pusher) cube.dataset.pusher = String(piece.pusher);
    return { element, cube, piece, pose: piece };
  }
}
