/** What the end of a game offers. */

import { api, Refused } from "../api/http.js";
import { lookBack, myRank } from "../community/win-steps.js";
import { openDailyStart } from "../library/daily-start.js";
import { isHost } from "../play/room.js";
import { button, linkButton } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { TIER_NAMES } from "../ui/wording.js";
import { endRace, pickNextRound, rematch } from "./hosting.js";

/** @import { Day } from "../api/types.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { RoomView } from "./view.js" */

/**
 * In order. Each gives its buttons, or nothing where it does not apply; a paragraph gets a row
 * to itself. One whose request fails is left out.
 * @type {((view: RoomView) => Child | Promise<Child>)[]}
 */
const STEPS = [myRank, nextRound, nextDaily, lookBack];

/** @param {RoomView} view */
export function nextSteps(view) {
  const slots = STEPS.map((step) => {
    const slot = h("div", { class: "step" });
    Promise.resolve(step(view)).then(
      (content) => fill(slot, content),
      (error) => error instanceof Refused || reportError(error),
    );
    return slot;
  });
  return h("div", { class: "next-steps" }, slots);
}

/** @param {RoomView} view */
function nextRound(view) {
  const { kind, round } = view.room;
  if (kind !== "shared") return null;
  if (round.race?.phase === "running") {
    const end = isHost(view.room) && button("End the race", () => endRace(view), { icon: "flag" });
    return [h("p", {}, "The standings come when everyone has finished."), end];
  }
  if (!isHost(view.room)) return h("p", {}, "The host picks what comes next.");
  const similar = () => view.ask({ type: "next_round", mode: round.mode });
  return [
    round.race
      ? button("Rematch", () => rematch(view), { kind: "primary" })
      : button("Next puzzle", similar, { kind: "primary" }),
    button("Choose one", () => pickNextRound(view), { icon: "grid" }),
  ];
}

/** @param {RoomView} view */
async function nextDaily({ room, player }) {
  if (room.kind !== "attempt") return null;
  /** @type {Day} */
  const { date, puzzles } = await api.get("/daily");
  const next = puzzles.find(({ id, picture }) => !picture && id !== room.round.puzzle.id);
  if (!next) return linkButton("More puzzles", "/library", { kind: "primary" });
  const label = `Next: ${TIER_NAMES[next.tier]}`;
  return next.attempt
    ? linkButton(label, `/r/${next.attempt.room_id}`, { kind: "primary" })
    : button(label, () => openDailyStart(player, date, next), { kind: "primary" });
}
