// What the app has found out about this device, and when the device was last copied.

import { recall, remember } from "./storage.js";

/** This version of the browser with this edition of the app, whose scripts' address names it. */
const VERSIONS = `${navigator.userAgent} ${import.meta.url}`;

/** The time of the last copy that had everything and was saved, or 0 if there has been none. */
export function recallLastCopy() {
  return recall("last-copy", 0);
}

/** Stores that such a copy has just been saved. */
export function rememberCopy() {
  remember("last-copy", Date.now());
}

/**
 * Tells whether this version of the browser calculates rightly.
 * @returns {boolean | null} Null if that has not been checked.
 */
export function recallArithmetic() {
  const { versions, isRight } = recall("arithmetic", { versions: "", isRight: false });
  return versions === VERSIONS ? isRight : null;
}

/**
 * Stores what came of checking that.
 * @param {boolean} isRight
 */
export function rememberArithmetic(isRight) {
  remember("arithmetic", { versions: VERSIONS, isRight });
}
