/** Short messages that go away by themselves. */

import { Refused } from "../api/http.js";
import { h } from "./dom.js";

const MOST_AT_ONCE = 3;

/** @param {string} text */
export function toast(text) {
  const shelf = currentShelf();
  const others = [...shelf.children].filter((other) => other.textContent !== text);
  const element = h("p", { class: "toast" }, text);
  for (const other of [...shelf.children]) {
    if (!others.slice(1 - MOST_AT_ONCE).includes(other)) other.remove();
  }
  shelf.append(element);
  setTimeout(() => element.remove(), 2500 + 40 * text.length);
}

/** A sentence for the player. Anything but a refusal is a bug, and is reported too. */
export function explain(/** @type {unknown} */ error) {
  if (error instanceof Refused) return error.message;
  reportError(error);
  return "Something went wrong on this page. Reloading it loses nothing.";
}

/** An open dialog covers and silences all else, so each has a shelf of its own. */
function currentShelf() {
  const shelves = document.querySelectorAll("body > .toasts, dialog[open] > .toasts");
  return shelves[shelves.length - 1];
}
