/** /leaderboard?tier=easy&date=2026-12-25 */

import { api, queryString } from "../api/http.js";
import { linkButton, segmented } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { playerName } from "../ui/people.js";
import { emptyState, region } from "../ui/states.js";
import { count, dayName, dotted, duration, TIERS } from "../ui/wording.js";

/** @import { Leaderboard, LeaderboardEntry } from "../api/types.js" */

/** @param {import("../app/router.js").Visit} visit */
export async function render({ query }) {
  let tier = TIERS.find(([name]) => name === query.get("tier"))?.[0] ?? "easy";
  const { date } = await api.get(`/daily/${encodeURIComponent(query.get("date") ?? "today")}`);

  const board = region(async () => {
    /** @type {Leaderboard} */
    const { entries, mine } = await api.get(`/daily/${date}/${tier}/leaderboard`);
    if (entries.length === 0) {
      return emptyState({
        icon: "trophy",
        title: "Nobody has finished yet",
        text: "The first to solve it takes the top place.",
        actions: linkButton("Today’s puzzles", "/", { kind: "primary" }),
      });
    }
    const shown = mine && !entries.some((entry) => entry.mine) ? [...entries, mine] : entries;
    return h("ol", { class: "card list" }, shown.map(entryItem));
  });
  await board.loaded;

  const tiers = segmented("Tier", TIERS, tier, (chosen) => {
    tier = chosen;
    history.replaceState(null, "", queryString({ tier, date: query.get("date") }));
    board.reload();
  });
  const heading = [h("p", { class: "eyebrow" }, dayName(date)), h("h1", {}, "Leaderboard")];
  const content = h(
    "div",
    { class: "page narrow" },
    h("header", {}, heading),
    tiers,
    board.element,
  );
  return { title: "Leaderboard", content };
}

/** @param {LeaderboardEntry} entry */
function entryItem({ rank, name, tag, score, mistakes, hints, mine }) {
  const marks = dotted(
    mistakes > 0 && count(mistakes, "mistake"),
    hints > 0 && count(hints, "hint"),
  );
  return h(
    "li",
    { class: `item ${mine ? "mine" : ""}` },
    h("span", { class: "soft figures" }, rank),
    h("span", { class: "grow" }, playerName(name, tag), h("p", { class: "soft small" }, marks)),
    h("strong", { class: "figures" }, duration(1000 * score)),
  );
}
