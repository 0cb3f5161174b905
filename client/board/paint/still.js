/**
 * A copy of a canvas that is only shown. With no GPU, Chromium copies every visible 2D canvas whole
 * in every frame, changed or not, and a still costs it nothing.
 */

import { h } from "../../ui/dom.js";

export class Still {
  canvas = h("canvas", { "aria-hidden": "true" });
  #context = /** @type {ImageBitmapRenderingContext} */ (this.canvas.getContext("bitmaprenderer"));

  /** @param {HTMLCanvasElement} source */
  async copy(source) {
    const { canvas } = this;
    const drawn = source.width > 0 && source.height > 0;
    const bitmap = drawn ? await createImageBitmap(source) : null;
    if (bitmap && canvas.width !== bitmap.width) canvas.width = bitmap.width;
    if (bitmap && canvas.height !== bitmap.height) canvas.height = bitmap.height;
    this.#context.transferFromImageBitmap(bitmap);
  }
}
