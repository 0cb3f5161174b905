/** `<nono-board>`: puts the parts together. See types.js for its API. */

/** @import { Gestures } from "./gestures.js" */
/** @import { Haste } from "./haste.js" */
/** @import { Emit } from "./marker.js" */
/** @import { Cell, Cursor, Target } from "../api/grid.js" */
/** @import { BoardEvents, BoardState } from "./types.js" */
import { gettext } from "../locales/gettext.js";
import { inLull } from "../ui/lull.js";
import { loadStyles } from "../ui/styles.js";
import { describeBroken, describeMistakes, describePing } from "./descriptions.js";
import { Dock } from "./dock/dock.js";
import { Pad } from "./dock/pad.js";
import { Readout } from "./dock/readout.js";
import { Frames, STROKE } from "./frames.js";
import { Layout } from "./layout.js";
import { Company } from "./overlays/company.js";
import { Guides } from "./overlays/guides.js";
import { HintOverlay } from "./overlays/hint.js";
import { Minimap } from "./overlays/minimap.js";
import { Narrator } from "./overlays/narrator.js";
import { Reveal } from "./overlays/reveal.js";
import { flash } from "./overlays/spots.js";
import { readTheme, watchTheme } from "./paint/theme.js";
import { PlayerActions } from "./player-actions.js";
import { PATIENCE_MS, Scene } from "./scene.js";
import { Stage } from "./stage.js";
import { listenToPlayer } from "./wiring.js";

const SHEETS = [
  "board.css",
  "overlays/overlays.css",
  "dock/dock.css",
  "dock/pad.css",
  "dock/readout.css",
];
const MOST_SHARED_CELLS = 200;
/** A hand that stays on a cell for this long, even in a stroke, is reading its clues. */
const DWELL_MS = 150;

export class NonoBoard extends HTMLElement {
  /** @type {Emit} */
  #emit = (type, detail) => this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true }));
  #changed = (spoken = false) => this.#afterInput(spoken);
  #scene = new Scene(this.#emit);
  #stage = new Stage(this.#scene);
  #hint = new HintOverlay(this.#scene, this.#stage);
  #company = new Company(this.#scene, this.#stage, this.#changed);
  #guides = new Guides(this.#scene, this.#stage);
  #reveal = new Reveal(this.#stage, () => this.#changeAct());
  #narrator = new Narrator(this.#scene, this.#stage);
  #speakCursor = () => this.#narrator.followCursor();
  #speakBoard = () => this.#narrator.followBoard();
  #assist = () => this.#readLines();
  #actions = new PlayerActions(this.#scene, this.#stage.viewport, {
    emit: this.#emit,
    say: (text) => this.announce(text),
    held: (cell) => this.#showHeld(cell),
  });
  #wiring = {
    scene: this.#scene,
    stage: this.#stage,
    actions: this.#actions,
    changed: this.#changed,
    moved: () => this.#frames.request(STROKE),
    wheeled: () => this.#frames.noteWheel(),
    steadyFrom: () => this.#layout.steadyFrom,
  };
  #pad = new Pad(this.#wiring);
  #readout = new Readout(this.#scene);
  #showReadout = () => this.#readout.render();
  #minimap = new Minimap(this.#wiring);
  #dock = new Dock(this.#wiring, () => this.#togglePad());
  /** @type {Layout} */
  #layout = new Layout(this, this.#wiring, {
    dock: this.#dock,
    pad: this.#pad,
    readout: this.#readout,
  });
  /** @type {Gestures | undefined} */
  #gestures;
  #connection = new AbortController();
  /** @type {Frames} */
  #frames = new Frames(this.#scene, this.#stage, {
    movesView: () => Boolean(this.#gestures?.movesView),
    draw: () => this.#drawable && this.#draw(),
    guide: (speed) => this.#drawable && this.#guide(speed),
    report: () => this.#drawable && this.#reportCursor(),
  });
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #dwelling;
  /** The last cursor reported. */
  #reported = "";

  connectedCallback() {
    this.replaceChildren(
      this.#stage.element,
      this.#readout.element,
      this.#pad.element,
      this.#dock.element,
      this.#narrator.element,
    );
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    this.#gestures = listenToPlayer(this.#wiring, signal);
    // A dialog that closes uncovers the grid.
    addEventListener("close", () => this.#layout.unsettle(), { signal, capture: true });
    const sizes = new ResizeObserver(() => this.#layOut());
    sizes.observe(this);
    signal.addEventListener("abort", () => sizes.disconnect());
    // Moving to another screen changes the pixel ratio, and not always the element's size.
    addEventListener("resize", () => this.#layOut(), { signal });
    // A phone may throw away what was drawn, above all while the page is in the background.
    const repaint = () => {
      this.#stage.repaintAll();
      this.#frames.request();
    };
    this.addEventListener("contextrestored", repaint, { signal, capture: true });
    document.addEventListener("visibilitychange", repaint, { signal });
    watchTheme(() => this.#takeTheme(), signal);
    this.#takeTheme();
  }

  disconnectedCallback() {
    this.#connection.abort();
  }

  /** @param {Partial<BoardState>} changes */
  update(changes) {
    const scene = this.#scene;
    const { empty, picture } = scene;
    const { fresh, restyled } = scene.update(changes);
    const live = !fresh && !empty;
    if (fresh) {
      this.#gestures?.abandon();
      this.#company.forgetPings();
      if (!empty) this.#layout.unsettle();
    }
    if (restyled) this.#stage.reshape({ fresh, bare: this.#reveal.act === "revealed" });
    this.#reveal.show(scene.shownPicture, live, scene.cursorShown ? scene.marker.cursor : null);
    if (scene.picture && !picture && live) {
      this.announce(gettext("Solved. {title}", { title: scene.picture.title ?? "" }));
    }
    if (fresh || this.#layout.outdated) this.#layOut();
    inLull(this.#assist);
    this.#hint.follow();
    if (changes.pending?.length) setTimeout(this.#changed, PATIENCE_MS + 1);
    if (
      restyled ||
      changes.board !== undefined ||
      changes.ticks ||
      changes.preferences ||
      scene.picture !== picture
    ) {
      inLull(this.#speakBoard);
    }
    // Later, so that the caller of `update` is not sent a stroke in the middle of its work.
    queueMicrotask(() => scene.playable && scene.marker.crossMatchedLines());
    if (!scene.marker.draft) inLull(this.#speakCursor);
    this.#frames.request();
  }

  /**
   * @template {keyof BoardEvents} Type
   * @param {Type} type
   * @param {(detail: BoardEvents[Type]) => void} listener
   */
  on(type, listener) {
    this.addEventListener(type, (event) => listener(/** @type {CustomEvent} */ (event).detail));
  }

  /** @param {readonly Cell[]} cells @param {number} seat */
  showMistakes(cells, seat) {
    if (cells.length === 0) return;
    const flashes = cells.map((cell) => flash("board-mistake", cell));
    this.#stage.cells.append(...flashes);
    this.announce(describeMistakes(this.#scene, cells, seat));
    if (seat === this.#scene.seat) this.#vibrate([30, 50, 30]);
  }

  /** @param {Target & {seat: number}} ping */
  showPing({ seat, row = null, column = null }) {
    if (this.#scene.picture || (row === null && column === null)) return;
    this.#company.ping({ seat, row, column });
    this.announce(describePing(this.#scene.nameOf(seat), { row, column }));
  }

  /** @param {string} text */
  announce(text) {
    this.#narrator.say(text);
  }

  /** @param {string} text */
  note(text) {
    this.#dock.note(text);
    this.announce(text);
  }

  /** @override */
  focus() {
    this.#stage.element.focus({ preventScroll: true });
  }

  /** @param {Cell} cell */
  #showHeld(cell) {
    this.#stage.cells.append(flash("board-held", cell));
    this.#vibrate([15]);
    this.#changed(true);
  }

  /** @param {number[]} pattern */
  #vibrate(pattern) {
    // Chromium complains of a vibration before the first touch has ended.
    const allowed = this.#scene.preferences.vibrate && navigator.userActivation?.hasBeenActive;
    if (allowed) navigator.vibrate?.(pattern);
  }

  #takeTheme() {
    this.#scene.setTheme(readTheme(this));
    this.#stage.repaintAll();
    this.#layOut();
  }

  #changeAct() {
    this.dataset.act = this.#reveal.act;
    this.#stage.reshape({ bare: this.#reveal.act === "revealed" });
    this.#layOut();
  }

  #togglePad() {
    this.#layout.togglePad();
    this.#layOut();
  }

  #readLines() {
    const broken = this.#scene.readings.catchUp(this.#scene);
    if (!broken) return;
    if (broken.length > 0) this.announce(describeBroken(broken));
    this.#frames.request();
  }

  #layOut() {
    const scene = this.#scene;
    this.classList.toggle("empty", scene.empty);
    this.classList.toggle("lesson", scene.lesson);
    if (!this.clientWidth) return;
    const before = this.#stage.viewport.window;
    // A stroke would otherwise run on to whichever cell has come under the pointer.
    if (this.#layout.arrange() && !this.#gestures?.movesView) this.#gestures?.abandon();
    // A page makes room for the result just as the picture comes in.
    if (this.#reveal.act === "revealing") this.#reveal.glide(before);
    this.#frames.drawNow();
  }

  /** @param {boolean} spoken */
  #afterInput(spoken) {
    if (this.#layout.rezoomed && !this.#gestures?.movesView) this.#layOut();
    if (spoken) inLull(this.#speakCursor);
    this.#reportCursor();
    this.#frames.request();
  }

  #reportCursor() {
    const { current, marker, playable } = this.#scene;
    const { draft } = marker;
    /** @type {Cursor} */
    const cursor = {
      cell: current.cell ?? null,
      drag: draft?.pencil === null ? draft.drag.cells.slice(-MOST_SHARED_CELLS) : [],
      value: draft?.value ?? 0,
    };
    const reported = `${cursor.cell} ${cursor.drag[0]} ${cursor.drag.length} ${cursor.value}`;
    if (reported === this.#reported || !playable) return;
    this.#reported = reported;
    this.#emit("cursor", cursor);
  }

  get #drawable() {
    return !this.#scene.empty && this.isConnected;
  }

  /** @param {Haste["speed"]} speed */
  #guide(speed) {
    this.#guides.render(speed);
    clearTimeout(this.#dwelling);
    if (speed === "calm") this.#dwelling = setTimeout(this.#showReadout, DWELL_MS);
  }

  #draw() {
    this.classList.toggle("pointing", this.#scene.pointing);
    this.classList.toggle("trying", this.#scene.trialDepth > 0);
    this.#stage.refresh();
    for (const part of [this.#hint, this.#company, this.#dock, this.#minimap]) part.render();
    inLull(this.#showReadout);
  }
}

customElements.define("nono-board", NonoBoard);

export async function createBoard() {
  await Promise.all(SHEETS.map((sheet) => loadStyles(new URL(sheet, import.meta.url))));
  return new NonoBoard();
}
