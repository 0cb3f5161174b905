/** /studio/settings: what an admin can change while the server runs. */

import { h } from "../ui/dom.js";
import { studioPage } from "./frame.js";
import { identityFields } from "./identity.js";
import { optionCard, optionForm } from "./option-fields.js";

/** @type {((view: import("./option-fields.js").OptionsView) => Node)[]} */
const CARDS = [(view) => optionCard("This Nonoroom", optionForm(view, identityFields(view)))];

/** @param {import("../app/router.js").Visit} visit */
export function render(visit) {
  return studioPage(visit, "/studio/settings", (view) => {
    const cards = CARDS.map((card) => card(view));
    return h("div", { class: "studio-cards" }, cards);
  });
}
