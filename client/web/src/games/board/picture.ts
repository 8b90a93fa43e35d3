const drawn = new Map<string, string>();

/** A CSS image of SVG shapes on a 100×100 square, drawn the first time that its name is asked for. */
export function picture(name: string, draw: () => string): string {
  let image = drawn.get(name);
  if (!image) {
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" stroke-linejoin="round">${draw()}</svg>`;
    drawn.set(name, (image = `url("data:image/svg+xml,${encodeURIComponent(svg)}")`));
  }
  return image;
}
