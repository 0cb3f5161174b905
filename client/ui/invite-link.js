import { button, textInput } from "./controls.js";
import { h } from "./dom.js";
import { copy, share } from "./sharing.js";

/**
 * A link to copy or share, with a warning if nobody else could open it.
 * @param {{ url: string, reach: "computer" | "network" }} invite
 */
export function inviteLink({ url, reach }) {
  const link = textInput({ value: url, readonly: true, "aria-label": "Invite link" });
  link.addEventListener("focus", () => link.select());
  return h(
    "div",
    { class: "stack" },
    reachNotice(reach),
    link,
    h(
      "div",
      { class: "actions" },
      button("Copy the link", () => copy(url, "Link copied"), { kind: "primary", icon: "copy" }),
      "share" in navigator && button("Share", () => share(url), { icon: "share" }),
    ),
  );
}

/** @param {"computer" | "network"} reach */
export function reachNotice(reach) {
  if (reach === "network") return null;
  return h(
    "p",
    { class: "notice" },
    "This link works only on this computer. To let others in, start the server with ",
    h("code", {}, "--lan"),
    " or ",
    h("code", {}, "--public-url"),
    ".",
  );
}
