/** A shape for each colour, for those who cannot go by hue. */

/** SVG paths around (0, 0), within 5 units of it. The first are the easiest to tell apart. */
const SHAPES = [
  "M-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0Z",
  "M0-4.5 4.8 4H-4.8Z",
  "M-1.4-4.6h2.8v3.2h3.2v2.8H1.4v3.2h-2.8V1.4h-3.2v-2.8h3.2Z",
  "M-3.6-3.6h7.2v7.2h-7.2Z",
  "M-4.8-1.5h9.6v3h-9.6Z",
  "M0-5 1.4-1.6 5-1.4 2.2 1 3.1 4.6 0 2.6-3.1 4.6-2.2 1-5-1.4-1.4-1.6Z",
  "M-1.5-4.8h3v9.6h-3Z",
  "M0 4.5 4.8-4H-4.8Z",
  "M-4-4.4h8L.8 0 4 4.4h-8L-.8 0Z",
  "M-4.8 2.4a4.8 4.8 0 0 1 9.6 0Z",
  "M2.4-4.6H5L-2.4 4.6H-5Z",
  "M-4-4.4h3v5.8h5v3h-8Z",
  "M-4.6-4.2h9.2v2.8H1.4v5.8h-2.8v-5.8h-3.2Z",
  "M-4-4.8 4.5 0-4 4.8Z",
  "M0 4.6-4.2 0A2.6 2.6 0 0 1 0-3 2.6 2.6 0 0 1 4.2 0Z",
  "M4-4.8-4.5 0 4 4.8Z",
];

export const SYMBOL_BOX = 10;

/** @param {number} colour From 1. The second sixteen are the same shapes, hollow. */
export function symbolOf(colour) {
  const index = colour - 1;
  return {
    path: SHAPES[index % SHAPES.length],
    hollow: Math.floor(index / SHAPES.length) % 2 === 1,
  };
}
