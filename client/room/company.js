/** The people and the chat: a side panel on a wide screen, and a sheet on a phone. */

import { memberAt, presentMembers } from "../play/room.js";
import { iconButton } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { toast } from "../ui/toast.js";
import { isolated } from "../ui/wording.js";
import { chat } from "./chat.js";
import { people } from "./people.js";

/** @import { RoomView } from "./view.js" */

const PREVIEW_LENGTH = 80;

/** @param {RoomView} view */
export function company(view) {
  const talk = chat(view);
  const content = h("div", { class: "company" }, people(view), talk.element);
  const panel = h("div", { class: "room-company" }, content);
  const online = h("span", { class: "figures" });
  const button = iconButton("people", "People and chat", () => {
    button.classList.remove("unread");
    openDialog("People and chat", content, { kind: "tall", onClose: () => panel.append(content) });
    talk.scrollToEnd();
  });
  button.classList.add("company-button");
  button.append(online);

  const here = () => presentMembers(view.room).filter((member) => member.online).length;
  view.watch(here, () => {
    online.textContent = here() > 1 ? `${here()}` : "";
  });
  view.seat.on("said", ({ seat, text }) => {
    if (content.offsetParent || seat === view.room.seat) return;
    button.classList.add("unread");
    const characters = [...text];
    const cut = characters.length > PREVIEW_LENGTH ? "…" : "";
    const preview = characters.slice(0, PREVIEW_LENGTH).join("") + cut;
    toast(`${isolated(memberAt(view.room, seat).name)}: ${isolated(preview)}`);
  });
  announceArrivals(view);
  return { panel, button };
}

/** @param {RoomView} view */
function announceArrivals(view) {
  let known = view.room.members.length;
  view.watch(
    (room) => room.members.length,
    (room) => {
      for (const { name } of room.members.slice(known)) toast(`${isolated(name)} came in`);
      known = room.members.length;
    },
  );
}
