import { unreachable } from "../api/http.js";
import { h } from "./dom.js";

/** @type {Map<string, Promise<unknown>>} */
const sheets = new Map();

/**
 * Adds a style sheet, once. It stays for later pages, so its selectors must be its own.
 * @param {URL} url
 */
export function loadStyles({ href }) {
  const loaded =
    sheets.get(href) ??
    new Promise((resolve, reject) => {
      const onerror = () => {
        sheets.delete(href);
        reject(unreachable());
      };
      document.head.append(h("link", { rel: "stylesheet", href, onload: resolve, onerror }));
    });
  sheets.set(href, loaded);
  return loaded;
}
