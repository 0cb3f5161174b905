/** The sheet of the board's controls, for a page to put in a dialog. */

/** @typedef {readonly [keys: readonly string[], meaning: string]} Shortcut */

/** @type {Readonly<Record<string, readonly Shortcut[]>>} */
const SHORTCUTS = {
  Keyboard: [
    [["←", "↑", "↓", "→"], "Move the cursor"],
    [["O", "Y"], "Fill"],
    [["X", "N"], "Cross"],
    [["Delete", "Backspace"], "Clear"],
    [["P"], "Pencil in a maybe"],
    [["M"], "Switch between Fill and Cross"],
    [["Space", "Enter"], "Use that tool"],
    [["Shift + arrows"], "Paint with that tool"],
    [["1 … 9", "0"], "Pick a colour; [ and ] step through them"],
    [["Ctrl/⌘ + Z"], "Undo"],
    [["Ctrl + Y", "Ctrl/⌘ + Shift + Z"], "Redo"],
    [["Esc"], "Drop the stroke in progress"],
    [["Home", "End", "PgUp", "PgDn"], "Jump to an edge"],
    [["T", "V"], "Tick the next number of the row, or column"],
    [["R", "C"], "Read the row, or column, to a screen reader"],
    [["+", "−", "F"], "Zoom in, zoom out, fit"],
    [["A"], "Point for the others, then A for the cell, R for its row or C for its column"],
    [["?"], "Show this sheet"],
  ],
  Mouse: [
    [["Left"], "Fill; start on a fill to erase"],
    [["Right"], "Cross; start on a cross to erase"],
    [["Click a number"], "Tick it off"],
    [["Shift + left"], "Pencil in a maybe"],
    [["Alt + left"], "Point at a cell or a clue"],
    [["Wheel"], "Zoom"],
    [["Middle drag"], "Pan, as does dragging the clues"],
  ],
  "Touch and pen": [
    [["Tap", "Drag"], "Use the chosen tool"],
    [["Hold", "Pen button"], "Use the other tool"],
    [["Two fingers"], "Pan and zoom"],
    [["Tap a number"], "Tick it off"],
    [["Slide on the pad"], "Move the cursor; from Fill or Cross, make a stroke"],
  ],
};

/**
 * Styled by the board's stylesheet.
 * @param {readonly Shortcut[]} [pageKeys] The page's own keys, listed after the board's.
 */
export function shortcutSheet(pageKeys = []) {
  const sheet = document.createElement("div");
  sheet.className = "shortcut-sheet";
  const order = matchMedia("(pointer: coarse)").matches
    ? ["Touch and pen", "Keyboard", "Mouse"]
    : ["Mouse", "Keyboard", "Touch and pen"];
  for (const title of order) {
    const shortcuts = SHORTCUTS[title];
    const list = document.createElement("dl");
    for (const [keys, meaning] of title === "Keyboard" ? [...shortcuts, ...pageKeys] : shortcuts) {
      const term = document.createElement("dt");
      term.append(...keys.map((key) => withText("kbd", key)));
      list.append(term, withText("dd", meaning));
    }
    sheet.append(withText("h3", title), list);
  }
  return sheet;
}

/** @param {string} tag @param {string} textContent */
function withText(tag, textContent) {
  return Object.assign(document.createElement(tag), { textContent });
}
