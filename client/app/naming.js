/** The instance's name, which its admin chooses. */

export const PRODUCT = "Nonoroom";

/** The server writes it into the page, so it is there at once and also offline. */
function tag() {
  return document.querySelector('meta[property="og:site_name"]');
}

export function instanceName() {
  return tag()?.getAttribute("content") ?? PRODUCT;
}

/** Fires `renamed` on the window if it is news. @param {string} name */
export function learnInstanceName(name) {
  if (name === instanceName()) return;
  tag()?.setAttribute("content", name);
  dispatchEvent(new Event("renamed"));
}

/** @param {string} title The page's own part of the tab's title. */
export function showTitle(title) {
  document.title = `${title} · ${instanceName()}`;
}
