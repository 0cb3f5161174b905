/** A small label on a canvas of its own. Unlike text in the DOM, it changes with no layout. */

import { setHidden, setStyle } from "../paint/placing.js";
import { fillBlock, inset } from "../paint/shapes.js";
import { Surface } from "../paint/surface.js";

/** @typedef {{width: number, height: number, radius: number, font: number}} PillShape */
/** @typedef {{fill: string, text: string, rim?: string, family: string}} PillStyle */

/**
 * Each change costs a canvas's trip to the screen, and nobody can read a label that races along.
 * So one that is still moving after `PAUSE_MS` keeps its text, for up to `MOST_PAUSES` of those.
 */
const [PAUSE_MS, MOST_PAUSES] = [60, 5];

export class Pill {
  #surface;
  #shape;
  #drawn = "";
  #ratio = 0;
  /** By text, with every digit as 0. @type {Record<string, number>} */
  #widths = {};
  #position = "";
  #moved = false;
  #resting = false;
  /** Null while hidden. @type {[() => string, PillStyle] | null} */
  #wanted = null;

  /** @param {string} kind @param {PillShape} shape Its width is the most that it may take. */
  constructor(kind, shape) {
    this.#surface = new Surface(kind);
    this.#shape = shape;
    this.element = this.#surface.canvas;
    this.hide();
  }

  /** The first drawing is slow, so it is done before any drag. @param {PillStyle} style */
  prepare(style) {
    if (this.#ratio === 0) this.#draw("0", style);
  }

  hide() {
    this.#wanted = null;
    setHidden(this.element, true);
  }

  /** @param {() => string} wording @param {readonly number[]} centre @param {PillStyle} style */
  show(wording, [x, y], style) {
    const { width, height } = this.#shape;
    const appearing = !this.#wanted;
    const position = `translate(${Math.round(x - width / 2)}px, ${Math.round(y - height / 2)}px)`;
    this.#wanted = [wording, style];
    this.#moved ||= position !== this.#position;
    this.#position = position;
    if (appearing || !this.#resting) this.#catchUp();
    setHidden(this.element, false);
    setStyle(this.element, "transform", position);
  }

  #catchUp() {
    if (!this.#wanted) return;
    const [wording, style] = this.#wanted;
    const text = wording();
    const drawn = `${text} ${devicePixelRatio} ${style.fill} ${style.text}`;
    if (drawn === this.#drawn) return;
    this.#drawn = drawn;
    this.#draw(text, style);
    if (!this.#resting) this.#rest(1);
  }

  /** @param {number} pauses */
  #rest(pauses) {
    this.#resting = true;
    this.#moved = false;
    setTimeout(() => {
      this.#resting = false;
      if (this.#moved && pauses < MOST_PAUSES) this.#rest(pauses + 1);
      else this.#catchUp();
    }, PAUSE_MS);
  }

  /** @param {string} text @param {PillStyle} style */
  #draw(text, { fill, rim, text: colour, family }) {
    const ratio = devicePixelRatio;
    const { context, canvas } = this.#surface;
    const [font, radius] = [this.#shape.font * ratio, this.#shape.radius * ratio];
    // Setting a canvas's font makes the browser work out styles, so it is done once.
    if (ratio !== this.#ratio) {
      this.#ratio = ratio;
      this.#widths = {};
      this.#surface.cover({ x: 0, y: 0, ...this.#shape }, ratio);
      setStyle(canvas, "transform", this.#position);
      context.font = `700 ${font}px ${family}`;
      context.textAlign = "center";
    }
    context.clearRect(0, 0, canvas.width, canvas.height);
    canvas.dataset.text = text;
    const shape = text.replace(/\d/g, "0");
    this.#widths[shape] ??= context.measureText(shape).width;
    const width = Math.min(this.#widths[shape] + font * 1.5, canvas.width);
    const box = /** @type {const} */ ([(canvas.width - width) / 2, 0, width, canvas.height]);
    if (rim) fillBlock(context, box, radius, rim);
    fillBlock(context, inset(box, rim ? 2 * ratio : 0), radius, fill);
    context.fillStyle = colour;
    context.fillText(text, canvas.width / 2, canvas.height / 2 + font * 0.36, width - 2 * ratio);
  }
}
