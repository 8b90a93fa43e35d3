import { applyPalette, GIFEncoder, quantize } from "gifenc";
import { PNG } from "pngjs";

export interface Shot {
  png: Buffer;
  atMs: number;
}

const UNCHANGED = 255;
const LAST_FRAME_MS = 1200;

/** A looping GIF with one palette, in which each frame holds only the pixels that changed. */
export function encodeGif(shots: readonly Shot[]): Uint8Array {
  const images = shots.map(({ png }) => PNG.sync.read(png));
  const samples = Buffer.concat(images.filter((_, index) => index % 25 === 0).map(({ data }) => data));
  const palette: number[][] = quantize(new Uint8Array(samples), UNCHANGED);
  const gif = GIFEncoder();
  let before: Uint8Array | undefined;
  images.forEach(({ data, width, height }, index) => {
    const pixels: Uint8Array = applyPalette(new Uint8Array(data), palette);
    const changes = pixels.map((color, at) => (before?.[at] === color ? UNCHANGED : color));
    gif.writeFrame(changes, width, height, {
      palette: before ? undefined : [...palette, [0, 0, 0]],
      delay: index + 1 < shots.length ? shots[index + 1].atMs - shots[index].atMs : LAST_FRAME_MS,
      transparent: before !== undefined,
      transparentIndex: UNCHANGED,
      dispose: 1,
    });
    before = pixels;
  });
  gif.finish();
  return gif.bytes();
}
