/** /link: makes this browser a device of a player who has a code to show. */

import { api } from "../api/http.js";
import { navigate } from "../app/router.js";
import { codeInput, field, form } from "../ui/controls.js";
import { confirmDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { toast } from "../ui/toast.js";

/** @param {import("../app/router.js").Visit} visit */
export function render({ player, query }) {
  const code = codeInput(location.hash.slice(1));

  async function link() {
    const { name, tag } = await api.post("/link/preview", { code: code.value });
    const agreed = await confirmDialog({
      title: `Play as ${name} #${tag}?`,
      text:
        "Go on only if that is you. This browser’s games join theirs, " +
        "and each device can then continue the other’s.",
      action: "Link this browser",
    });
    if (!agreed) return;
    await api.post("/link", { code: code.value });
    await player.refresh();
    toast("This browser is linked");
    // Only a path of this site, whatever the address says.
    const next = query.get("next") ?? "";
    navigate(/^(\/[\w-]+)+$/.test(next) ? next : "/", { replace: true });
  }

  const content = h(
    "div",
    { class: "page narrow" },
    h("h1", {}, "Link this browser"),
    h(
      "p",
      { class: "soft" },
      "On the device where you have played, open your profile and choose “Link another device”.",
    ),
    h("div", { class: "card" }, form(link, field("Code", code), "Continue")),
  );
  return { title: "Link this browser", content };
}
