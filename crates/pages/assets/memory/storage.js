// The browser's storage. The modules in this folder say what is kept under which key. The keys
// and their values are a released format, so a device must be able to read what it stored before.

import { isApp } from "../helpers/dom.js";

/** A server's pages use this. The first releases of the app did too. */
const SHARED_PREFIX = "dicecup-";

/** An app's keys have its path, since a host may have several. */
const PREFIX = isApp ? `dicecup ${new URL(".", location.href).pathname} ` : SHARED_PREFIX;

/**
 * Reads the value under `key`.
 * @template T
 * @param {string} key
 * @param {T} fallback The result if nothing is stored, or if the browser allows no storage.
 * @returns {T}
 */
export function recall(key, fallback) {
  try {
    const json = localStorage.getItem(PREFIX + key) ?? localStorage.getItem(SHARED_PREFIX + key);
    return JSON.parse(json ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

/**
 * Stores `value` as JSON under `key`.
 * @param {string} key
 * @param {unknown} value
 * @returns {boolean} Whether it was stored.
 */
export function remember(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    // Without storage the device only forgets, and play goes on.
    return false;
  }
}

/**
 * Removes the value under `key`.
 * @param {string} key
 */
export function forget(key) {
  try {
    localStorage.removeItem(PREFIX + key);
  } catch {
    // A browser that allows no storage has nothing to remove.
  }
}
