/**
 * Says in which frames of a drag the guides move. No DOM.
 *
 * Marks are drawn in every frame. Moving the guides costs more than that, so on a device that
 * misses frames they move in every second one, or more seldom still.
 */

const SIXTY_A_SECOND_MS = 1000 / 60;
const MOST_FRAMES_A_TURN = 6;
const GOOD_FRAMES_TO_QUICKEN = 240;

export class Pace {
  /** @type {number | null} */
  #framedAt = null;
  /** The screen's own rate, which a phone that is saving power halves. */
  #shortestMs = Number.POSITIVE_INFINITY;
  #framesATurn = 1;
  #waited = MOST_FRAMES_A_TURN;
  #good = 0;

  /** For every frame of a drag, whether or not the hand has moved. @param {number} time */
  frame(time) {
    const tookMs = time - (this.#framedAt ?? time);
    this.#framedAt = time;
    this.#waited++;
    if (tookMs === 0) return;
    this.#shortestMs = Math.max(Math.min(this.#shortestMs, tookMs), SIXTY_A_SECOND_MS);
    if (tookMs > 1.5 * this.#shortestMs) {
      this.#framesATurn = Math.min(this.#framesATurn + 1, MOST_FRAMES_A_TURN);
      this.#good = 0;
    } else if (++this.#good >= GOOD_FRAMES_TO_QUICKEN) {
      this.#framesATurn = Math.max(this.#framesATurn - 1, 1);
      this.#good = 0;
    }
  }

  /** The drag is over. */
  rest() {
    this.#framedAt = null;
    this.#waited = MOST_FRAMES_A_TURN;
  }

  /** Whether guides that have to move may do so now. */
  takeTurn() {
    if (this.#waited < this.#framesATurn) return false;
    this.#waited = 0;
    return true;
  }
}
