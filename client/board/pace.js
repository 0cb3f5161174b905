/** Notices a device that cannot draw the board anew in every frame of a pan or a zoom. No DOM. */

const SIXTY_A_SECOND_MS = 1000 / 60;
/** A phone that is saving power halves its rate. Anything slower is the device falling behind. */
const THIRTY_A_SECOND_MS = 1000 / 30;
/** The view must have been left alone for this long before a slow device is tried again. */
const PARDON_MS = 10_000;

export class Pace {
  slow = false;
  #framedAt = Number.NEGATIVE_INFINITY;
  #moving = false;
  /** The screen's own rate. */
  #shortestMs = THIRTY_A_SECOND_MS;

  /** For every frame of a pan or a zoom, whether or not the hand has moved. @param {number} time */
  frame(time) {
    const tookMs = time - this.#framedAt;
    if (this.#moving) {
      this.#shortestMs = Math.max(Math.min(this.#shortestMs, tookMs), SIXTY_A_SECOND_MS);
      this.slow ||= tookMs > 1.5 * this.#shortestMs;
    } else if (tookMs > PARDON_MS) {
      this.slow = false;
    }
    this.#framedAt = time;
    this.#moving = true;
  }

  /** The pan or the zoom is over. */
  rest() {
    this.#moving = false;
  }
}
