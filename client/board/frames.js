/** Asks for frames, and decides how little each of them has to do. */

/** @import { Scene } from "./scene.js" */
/** @import { Stage } from "./stage.js" */
import { Haste } from "./haste.js";
import { WHEEL_MS } from "./listeners.js";
import { Pace } from "./pace.js";

/** What a frame is asked for. Each includes those before it. */
export const [MOTION, STROKE, EVERYTHING] = [0, 1, 2];
/** The others see a quick stroke grow in steps this far apart. */
const QUICK_REPORT_MS = 200;

/**
 * @typedef {object} Work
 * @property {() => boolean} movesView Whether fingers or the mouse are panning or zooming.
 * @property {() => void} draw All but the marks and the guides.
 * @property {(speed: Haste["speed"]) => void} guide
 * @property {() => void} report Tells the others where the cursor is.
 */

export class Frames {
  #scene;
  #stage;
  #work;
  #pace = new Pace();
  #haste = new Haste();
  #frame = 0;
  /** How much the next frame has to draw. */
  #stale = MOTION;
  #wheeledAt = Number.NEGATIVE_INFINITY;
  #reportedAt = 0;

  /** @param {Scene} scene @param {Stage} stage @param {Work} work */
  constructor(scene, stage, work) {
    this.#scene = scene;
    this.#stage = stage;
    this.#work = work;
  }

  request(stale = EVERYTHING) {
    this.#stale = Math.max(this.#stale, stale);
    this.#frame ||= requestAnimationFrame((time) => this.#drawFrame(time));
  }

  noteWheel() {
    this.#wheeledAt = performance.now();
  }

  /** Everything, without waiting for a frame. */
  drawNow() {
    this.#draw(EVERYTHING);
    this.#work.guide(this.#haste.speed);
    this.#work.report();
  }

  /** @param {number} time */
  #drawFrame(time) {
    const [haste, stale] = [this.#haste, this.#stale];
    [this.#frame, this.#stale] = [0, MOTION];
    if (this.#stretches(time)) return this.request();

    const [before, { draft }] = [haste.speed, this.#scene.marker];
    // The ruler is all count, however fast it goes.
    haste.follow(draft && !draft.measures ? draft.drag.cells.length : 0, time);
    const { speed } = haste;
    this.#stage.plain = speed === "racing";
    this.#draw(stale);
    if (speed !== before || stale > (speed === "racing" ? STROKE : MOTION)) this.#work.guide(speed);
    if (speed === "calm" || time - this.#reportedAt >= QUICK_REPORT_MS) {
      this.#reportedAt = time;
      this.#work.report();
    }
    // Also while the hand is still, to notice that it has paused.
    if (speed !== "calm") this.request(MOTION);
  }

  /** Whether this frame only stretches what is drawn already. @param {number} time */
  #stretches(time) {
    const { zoomable, marker } = this.#scene;
    const wheeling = time - this.#wheeledAt < WHEEL_MS && !marker.draft;
    if (!zoomable || !(wheeling || this.#work.movesView())) {
      this.#pace.rest();
      return false;
    }
    this.#pace.frame(time);
    // Also while the hand is still, so that the pace can tell a slow hand from a slow device.
    this.request(MOTION);
    return this.#pace.slow && this.#stage.stretch(time);
  }

  /** @param {number} stale */
  #draw(stale) {
    if (stale === EVERYTHING || (stale === STROKE && !this.#stage.followStroke()))
      this.#work.draw();
    if (this.#stage.paintMarks(performance.now())) this.request(MOTION);
  }
}
