/** /me: the player's name, settings and devices. */

import { api } from "../api/http.js";
import { button, linkButton } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { avatar, playerName } from "../ui/people.js";
import { qrCode } from "../ui/pictures.js";
import { count } from "../ui/wording.js";
import { openRename, preferences } from "./preferences.js";

/** @param {import("../app/router.js").Visit} visit */
export function render({ player, signal }) {
  const identity = h("section", { class: "card lead" });
  const devices = h("div", { class: "actions" });
  function showPlayer() {
    const { profile } = player;
    const name = profile ? playerName(profile.name, profile.tag) : "You have not played here yet.";
    fill(
      identity,
      profile && avatar(profile.name),
      h("strong", { class: "grow" }, name),
      button(profile ? "Rename" : "Pick a name", () => openRename(player)),
    );
    fill(
      devices,
      profile && button("Link another device", showLinkCode, { kind: "primary", icon: "device" }),
      linkButton("I have a code", "/link"),
    );
  }
  showPlayer();
  player.addEventListener("change", showPlayer, { signal });

  const content = h(
    "div",
    { class: "page narrow" },
    h("h1", {}, "Profile"),
    identity,
    h(
      "section",
      { class: "card stack" },
      h("h2", {}, "Devices"),
      h("p", { class: "soft" }, "Linked devices share your games and settings, with no password."),
      devices,
    ),
    h("section", { class: "card stack" }, h("h2", {}, "Settings"), preferences(player)),
  );
  return { title: "Profile", content };
}

async function showLinkCode() {
  /** @type {import("../api/types.js").LinkCode} */
  const { code, url, qr, expires_in } = await api.post("/link-codes");
  const lifetime = count(Math.round(expires_in / 60), "minute");
  openDialog("Link another device", [
    h("p", { class: "soft" }, `Scan this, or open ${url.split("#")[0]} there and enter the code.`),
    qrCode(qr, "QR code that links a device"),
    h("p", { class: "big-code", "data-testid": "link-code" }, code),
    h("p", { class: "notice" }, `It works once, for ${lifetime}. Whoever uses it plays as you.`),
  ]);
}
