// What the scripts say to the player by themselves.

import { find } from "./dom.js";

/** A toast stays for a fixed time, and for a little longer with each character to read. */
const TOAST_MS = 2500;
const TOAST_MS_PER_CHARACTER = 45;

let toastTimer = 0;

/**
 * Looks up a message in the page's language. Each page carries the few that scripts need.
 * @param {string} key
 */
export function translate(key) {
  return find(`[data-word="${key}"]`)?.textContent ?? key;
}

/**
 * Shows `text` over the page for a few seconds, or until it is tapped if it is `sticky`.
 * @param {string} text
 * @param {{ sticky?: boolean }} options
 */
export function toast(text, { sticky = false } = {}) {
  const box = find("#toast");
  if (!box) {
    return;
  }
  const hide = () => box.replaceChildren();
  box.textContent = text;
  box.classList.toggle("sticky", sticky);
  box.onclick = hide;
  clearTimeout(toastTimer);
  if (!sticky) {
    toastTimer = setTimeout(hide, TOAST_MS + TOAST_MS_PER_CHARACTER * text.length);
  }
}

/**
 * Shows what is wrong with the connection. An empty `text` hides the banner.
 * @param {string} text
 */
export function showConnection(text) {
  const banner = find("#connection");
  // A screen reader would say the same text again if it were set again.
  if (banner && banner.textContent !== text) {
    banner.textContent = text;
  }
}
