/** Buttons and form controls. A handler may be async: its failure is shown, never swallowed. */

import { h } from "./dom.js";
import { icon } from "./icons.js";
import { explain, toast } from "./toast.js";

/** @import { Attributes, Child } from "./dom.js" */
/** @import { IconName } from "./icons.js" */

/**
 * @param {string} label
 * @param {() => unknown} onPress Further presses are ignored until it settles.
 * @param {{ kind?: string, icon?: IconName }} [options] `kind` takes any of `primary`, `danger`,
 *   `quiet` and `large`.
 */
export function button(label, onPress, { kind = "", icon: name } = {}) {
  const attributes = { type: "button", class: `button ${kind}`, onclick: pressed(onPress) };
  return h("button", attributes, name && icon(name), label);
}

/** @param {IconName} name @param {string} label @param {() => unknown} onPress */
export function iconButton(name, label, onPress) {
  const element = button("", onPress, { kind: "quiet icon-only", icon: name });
  element.title = label;
  element.setAttribute("aria-label", label);
  return element;
}

/**
 * A link that looks like a button.
 * @param {string} label @param {string} href @param {{ kind?: string, icon?: IconName }} [options]
 */
export function linkButton(label, href, { kind = "", icon: name } = {}) {
  return h("a", { class: `button ${kind}`, href }, name && icon(name), label);
}

/** A click listener that treats any element as `button` does. @param {() => unknown} action */
export function pressed(action) {
  return (/** @type {Event} */ event) =>
    whileBusy(/** @type {Element} */ (event.currentTarget), action, toast);
}

/**
 * A form that shows, below its fields, why `onSubmit` failed.
 * @param {() => unknown} onSubmit
 * @param {Child} fields
 * @param {string} submitLabel
 */
export function form(onSubmit, fields, submitLabel) {
  const problem = h("p", { class: "problem", role: "alert" });
  const submit = h("button", { class: "button primary large" }, submitLabel);
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    problem.textContent = "";
    whileBusy(submit, onSubmit, (reason) => problem.append(reason));
  };
  return h("form", { class: "stack", onsubmit }, fields, problem, submit);
}

/** @param {Attributes} [attributes] */
export function textInput(attributes) {
  return h("input", { class: "input", type: "text", autocomplete: "off", ...attributes });
}

/** For a code that someone reads out or copies. @param {string} [value] */
export function codeInput(value) {
  const typing = { autocapitalize: "characters", autocorrect: "off", spellcheck: "false" };
  return textInput({ class: "input code", required: true, maxlength: 100, value, ...typing });
}

/** @param {string} label @param {HTMLElement} control */
export function field(label, control) {
  return h("label", { class: "field" }, h("span", {}, label), control);
}

/**
 * One choice among a few.
 * @template T
 * @param {string} label
 * @param {readonly (readonly [T, string])[]} choices Each value with its label.
 * @param {T} chosen
 * @param {(value: T) => unknown} onChoose
 */
export function segmented(label, choices, chosen, onChoose) {
  const name = `choice-${Math.random()}`;
  const options = choices.map(([value, text]) => {
    const onchange = pressed(() => onChoose(value));
    const radio = h("input", { type: "radio", name, checked: value === chosen, onchange });
    return h("label", {}, radio, h("span", {}, text));
  });
  return h("div", { class: "segmented", role: "radiogroup", "aria-label": label }, options);
}

/**
 * A switch, which goes back if `onToggle` fails.
 * @param {string} label
 * @param {boolean} on
 * @param {(on: boolean) => unknown} onToggle
 * @param {string} [detail]
 */
export function toggle(label, on, onToggle, detail) {
  const box = h("input", { type: "checkbox", role: "switch", checked: on });
  box.addEventListener("change", async () => {
    const wanted = box.checked;
    try {
      await onToggle(wanted);
    } catch (error) {
      box.checked = !wanted;
      toast(explain(error));
    }
  });
  const text = h("span", { class: "grow" }, label, detail && h("small", {}, detail));
  return h("label", { class: "toggle" }, text, box);
}

/** A thin bar, for beside a figure that says the same. @param {number} percent */
export function meter(percent) {
  const bar = h("span", { style: { width: `${percent}%` } });
  return h("span", { class: "meter", "aria-hidden": "true" }, bar);
}

/** @param {Element} element @param {() => unknown} action @param {(reason: string) => void} tell */
async function whileBusy(element, action, tell) {
  if (element.hasAttribute("aria-busy")) return;
  element.setAttribute("aria-busy", "true");
  try {
    await action();
  } catch (error) {
    tell(explain(error));
  } finally {
    element.removeAttribute("aria-busy");
  }
}
