/** Tells a stroke that is being aimed from one that races along. No DOM. */

/** Nobody can read a count that changes faster than this for each cell. */
const QUICK_CELL_MS = 25;
/** A stroke that has been quick for this long is racing, until it has paused for a moment. */
const [RACING_MS, PAUSE_MS] = [75, 50];

export class Haste {
  /** @type {"calm" | "quick" | "racing"} */
  speed = "calm";
  #length = 0;
  #steppedAt = 0;
  #calmAt = 0;

  /** @param {number} length Of the stroke in progress, or 0. @param {number} now */
  follow(length, now) {
    const [steps, waited] = [Math.abs(length - this.#length), now - this.#steppedAt];
    const stroking = length > 0 && this.#length > 0;
    const aimed = steps > 0 && this.speed !== "racing" && waited >= steps * QUICK_CELL_MS;
    const resting = waited >= PAUSE_MS || (steps === 0 && this.speed === "calm");
    this.#length = length;
    if (steps > 0) this.#steppedAt = now;
    if (!stroking || aimed || resting) [this.speed, this.#calmAt] = ["calm", now];
    else this.speed = now - this.#calmAt < RACING_MS ? "quick" : "racing";
  }
}
