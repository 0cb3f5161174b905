/** How a puzzle's colours are drawn, so that each is readable on light and on dark paper. No DOM. */

/**
 * @typedef {object} Ink
 * @property {string} fill
 * @property {string} text Readable on `fill`.
 * @property {boolean} faint So close to the paper that it needs an outline.
 */

const FAINT_CONTRAST = 1.5;

/** @param {string} colour `#rrggbb` */
function channelsOf(colour) {
  return [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16) / 255);
}

/** Relative luminance, as WCAG defines it. @param {string} colour */
function luminance(colour) {
  const [red, green, blue] = channelsOf(colour).map((channel) =>
    channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** From 1 to 21. @param {string} a @param {string} b */
export function contrast(a, b) {
  const [first, second] = [luminance(a) + 0.05, luminance(b) + 0.05];
  return Math.max(first / second, second / first);
}

/** One colour, and that a grey: the puzzle is drawn in the theme's ink. */
export function isBlackAndWhite(/** @type {readonly string[]} */ palette) {
  if (palette.length > 2) return false;
  const channels = channelsOf(palette[1]);
  return Math.max(...channels) - Math.min(...channels) < 0.1;
}

/**
 * @param {readonly string[]} palette
 * @param {{paper: string, ink: string}} theme
 * @returns {Ink[]} By cell value.
 */
export function inksFor(palette, { paper, ink }) {
  const fills = isBlackAndWhite(palette) ? [ink] : palette.slice(1);
  return [paper, ...fills].map((fill) => ({
    fill,
    text: contrast(fill, "#000000") > contrast(fill, "#ffffff") ? "#000000" : "#ffffff",
    faint: contrast(fill, paper) < FAINT_CONTRAST,
  }));
}
