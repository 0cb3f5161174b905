/**
 * Says in which frames of a drag the guides move. No DOM.
 *
 * Marks are drawn in every frame. Moving the guides costs more than that, so on a device that
 * misses frames they move in every second one, or more seldom still.
 */

const LATE_MS = 25;
/** A longer wait means that the hand has paused, not that the device is slow. */
const PAUSED_MS = 150;
const MOST_FRAMES_A_TURN = 6;
const GOOD_FRAMES_TO_QUICKEN = 240;

export class Pace {
  #framesATurn = 1;
  #waited = 0;
  #good = 0;

  /** @param {number} sinceLastMs @returns {boolean} Whether the guides move in this frame. */
  turn(sinceLastMs) {
    if (sinceLastMs > LATE_MS && sinceLastMs < PAUSED_MS) {
      this.#framesATurn = Math.min(this.#framesATurn + 1, MOST_FRAMES_A_TURN);
      this.#good = 0;
    } else if (++this.#good >= GOOD_FRAMES_TO_QUICKEN) {
      this.#framesATurn = Math.max(this.#framesATurn - 1, 1);
      this.#good = 0;
    }
    if (++this.#waited < this.#framesATurn && sinceLastMs < PAUSED_MS) return false;
    this.#waited = 0;
    return true;
  }
}
