// How the player likes this device to behave.

import { recall, remember } from "./storage.js";

/** The theme that was chosen, `light` or `dark`. It is empty where the system decides. */
export function recallTheme() {
  return recall("theme", "");
}

/**
 * Stores the theme.
 * @param {"light" | "dark"} theme
 */
export function rememberTheme(theme) {
  remember("theme", theme);
}

/** The code of the language that was chosen in the app, if any. A server uses a cookie instead. */
export function recallLanguage() {
  return recall("language", "");
}

/**
 * Stores the app's language.
 * @param {string} code
 */
export function rememberLanguage(code) {
  remember("language", code);
}

/** Whether real dice are typed as faces, in a game that also takes a turn's total. */
export function recallTypingFaces() {
  return recall("by-faces", false);
}

/**
 * Stores how real dice are typed.
 * @param {boolean} isTypingFaces
 */
export function rememberTypingFaces(isTypingFaces) {
  remember("by-faces", isTypingFaces);
}

/**
 * Tells whether a switch is on. Only the sound is on at first.
 * @param {string} name One of `sound`, `odds`, `speech` and `shake`.
 */
export function recallSwitch(name) {
  return recall(name, name === "sound");
}

/**
 * Stores whether a switch is on.
 * @param {string} name
 * @param {boolean} isOn
 */
export function rememberSwitch(name, isOn) {
  remember(name, isOn);
}

/**
 * The names that were typed the last time that a table was set up for one screen.
 * @returns {string[]}
 */
export function recallNames() {
  return recall("names", []);
}

/**
 * Stores the names that were typed.
 * @param {string[]} names
 */
export function rememberNames(names) {
  remember("names", names);
}

/** The level of the opponent whom the player picked last, or was last invited to. */
export function recallOpponent() {
  return recall("opponent", "level-1");
}

/**
 * Stores the opponent for the next game against the computer.
 * @param {string} level
 */
export function rememberOpponent(level) {
  remember("opponent", level);
}

/**
 * What was changed on the setup page of `game`, the last time that a round was started there.
 * @param {string} game
 * @returns {Record<string, string>} The text of each such field.
 */
export function recallSetup(game) {
  return recall(`setup-${game}`, {});
}

/**
 * Stores what was changed on the setup page of `game`.
 * @param {string} game
 * @param {Record<string, string>} fields
 */
export function rememberSetup(game, fields) {
  remember(`setup-${game}`, fields);
}
