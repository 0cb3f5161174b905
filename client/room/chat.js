/** The room's chat. */

import { memberAt } from "../play/room.js";
import { textInput } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { avatar } from "../ui/people.js";
import { explain, toast } from "../ui/toast.js";
import { memberName } from "./people.js";

/** @import { ChatLine, Room } from "../play/types.js" */

/** Someone who has scrolled further up than this is reading, and is left there. */
const FOLLOW_PX = 80;

/** @param {import("./view.js").RoomView} view */
export function chat(view) {
  const log = h("div", { class: "chat-log", role: "log", tabindex: 0, "aria-label": "Chat" });
  const input = textInput({ "aria-label": "Message", enterkeyhint: "send", dir: "auto" });
  const send = h(
    "button",
    { class: "button primary icon-only", "aria-label": "Send" },
    icon("send"),
  );
  const scrollToEnd = () => log.scrollTo(0, log.scrollHeight);

  /** @param {Event} event */
  async function say(event) {
    event.preventDefault();
    const text = input.value;
    if (!text.trim()) return;
    input.value = "";
    try {
      await view.ask({ type: "say", text });
      scrollToEnd();
    } catch (error) {
      input.value ||= text;
      toast(explain(error));
    }
  }

  // Lines are added, not rebuilt, so that a screen reader reads only the new one.
  view.seat.on("said", (line) => {
    const following = log.scrollHeight - log.scrollTop - log.clientHeight < FOLLOW_PX;
    log.append(chatLine(view.room, line, view.room.chat.at(-2)));
    while (log.children.length > view.room.chat.length) log.firstChild?.remove();
    if (following) scrollToEnd();
  });
  view.watch(
    (room) => [view.seat.connection.status, room.members.map(({ name }) => name)],
    (room) => {
      fill(
        log,
        room.chat.map((line, index) => chatLine(room, line, room.chat[index - 1])),
      );
      requestAnimationFrame(scrollToEnd);
    },
  );
  view.watch(
    (room) => room.options.chat,
    ({ options }) => {
      input.disabled = send.disabled = !options.chat;
      input.placeholder = options.chat ? "Say something" : "Chat is turned off";
    },
  );

  const composer = h("form", { class: "chat-form", onsubmit: say }, input, send);
  return { element: h("section", { class: "chat" }, log, composer), scrollToEnd };
}

/** @param {Room} room @param {ChatLine} line @param {ChatLine | undefined} previous */
function chatLine(room, { seat, text }, previous) {
  const member = memberAt(room, seat);
  const continues = previous?.seat === seat;
  return h(
    "div",
    { class: `chat-line ${continues ? "continued" : ""}` },
    !continues && avatar(member.name, seat),
    h("strong", { class: continues ? "unseen" : "clip" }, memberName(room, member)),
    h("p", { dir: "auto" }, text),
  );
}
