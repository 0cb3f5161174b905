/** A small label on a canvas of its own. Unlike text in the DOM, it changes with no layout. */

import { fillBlock, inset } from "../paint/shapes.js";
import { Surface } from "../paint/surface.js";

/** @typedef {{width: number, height: number, radius: number, font: number}} PillShape */
/** @typedef {{fill: string, text: string, rim?: string, family: string}} PillStyle */

/** Nobody reads a label that changes faster, and each change costs a canvas's trip to the screen. */
const REST_MS = 80;

export class Pill {
  #surface;
  #shape;
  #drawn = "";
  #ratio = 0;
  #resting = false;
  /** What to show when the rest is over. @type {[string, PillStyle] | null} */
  #wanted = null;

  /** @param {string} kind @param {PillShape} shape Its width is the most that it may take. */
  constructor(kind, shape) {
    this.#surface = new Surface(kind);
    this.#shape = shape;
    this.element = this.#surface.canvas;
  }

  hide() {
    this.element.toggleAttribute("hidden", true);
  }

  /** @param {string} text @param {readonly number[]} centre @param {PillStyle} style */
  show(text, [x, y], style) {
    const { width, height } = this.#shape;
    this.#wanted = [text, style];
    if (!this.#resting || this.element.hidden) this.#catchUp();
    this.element.toggleAttribute("hidden", false);
    const [left, top] = [x - width / 2, y - height / 2].map(Math.round);
    this.element.style.transform = `translate(${left}px, ${top}px)`;
  }

  #catchUp() {
    if (!this.#wanted) return;
    const [text, style] = this.#wanted;
    const drawn = [text, devicePixelRatio, ...Object.values(style)].join();
    if (drawn === this.#drawn) return;
    this.#drawn = drawn;
    this.#draw(text, style);
    this.#resting = true;
    setTimeout(() => {
      this.#resting = false;
      this.#catchUp();
    }, REST_MS);
  }

  /** @param {string} text @param {PillStyle} style */
  #draw(text, { fill, rim, text: colour, family }) {
    const ratio = devicePixelRatio;
    const { context, canvas } = this.#surface;
    const [font, radius] = [this.#shape.font * ratio, this.#shape.radius * ratio];
    // Setting a canvas's font makes the browser work out styles, so it is done once.
    if (ratio !== this.#ratio) {
      this.#ratio = ratio;
      this.#surface.cover({ x: 0, y: 0, ...this.#shape }, ratio);
      context.font = `700 ${font}px ${family}`;
      context.textAlign = "center";
    }
    context.clearRect(0, 0, canvas.width, canvas.height);
    canvas.dataset.text = text;
    const width = Math.min(context.measureText(text).width + font * 1.5, canvas.width);
    const box = /** @type {const} */ ([(canvas.width - width) / 2, 0, width, canvas.height]);
    if (rim) fillBlock(context, box, radius, rim);
    fillBlock(context, inset(box, rim ? 2 * ratio : 0), radius, fill);
    context.fillStyle = colour;
    context.fillText(text, canvas.width / 2, canvas.height / 2 + font * 0.36, width - 2 * ratio);
  }
}
