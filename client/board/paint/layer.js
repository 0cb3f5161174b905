/** A surface that shows while it is being drawn on, as a still in between, and not at all if blank. */

/** @import { Box } from "./placing.js" */
import { h } from "../../ui/dom.js";
import { placeElement, setHidden } from "./placing.js";
import { Still } from "./still.js";
import { Surface } from "./surface.js";

/** It becomes a still once it has been left alone for this long, or at most twice as long. */
const SETTLED_MS = 250;

export class Layer extends Surface {
  #still = new Still();
  element = h("div", {}, this.canvas, this.#still.canvas);
  /** @type {"neither" | "surface" | "still"} */
  #shown = "neither";
  /** How many changes there have been, and how many of them the latest copy has. */
  #changes = 0;
  #copied = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /** @param {string} [kind] A class for the surface's canvas. */
  constructor(kind = "") {
    super(kind);
    this.#still.canvas.className = "board-layer";
    this.#show("neither");
  }

  /** @override @param {Box} box @param {number} ratio */
  cover(box, ratio) {
    super.cover(box, ratio);
    placeElement(this.#still.canvas, box);
    this.#copied = ++this.#changes;
    this.#show("neither");
  }

  /** To be called with each drawing. */
  change() {
    this.#changes++;
    if (this.#shown !== "surface") this.#show("surface");
    if (this.#timer === undefined) this.#wait();
  }

  /** Become a still without waiting. */
  async settle() {
    const changes = this.#changes;
    if (this.#copied === changes) return;
    this.#copied = changes;
    await this.#still.copy(this.canvas);
    if (this.#changes === changes) this.#show("still");
  }

  #wait() {
    const changes = this.#changes;
    this.#timer = setTimeout(() => {
      this.#timer = undefined;
      if (this.#changes === changes) this.settle();
      else this.#wait();
    }, SETTLED_MS);
  }

  /** @param {"neither" | "surface" | "still"} shown */
  #show(shown) {
    this.#shown = shown;
    setHidden(this.canvas, shown !== "surface");
    setHidden(this.#still.canvas, shown !== "still");
  }
}
