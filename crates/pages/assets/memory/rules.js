// House rules that this device keeps for another night.

import { recall, remember } from "./storage.js";

/**
 * A named set of house rules for one game. Sets from the first release have no preset.
 * @typedef {object} SavedRules
 * @property {string} name
 * @property {string} game
 * @property {string} [preset]
 * @property {Record<string, string | boolean>} rules
 */

const KEY = "rules";

/**
 * Lists every saved set.
 * @returns {SavedRules[]}
 */
export function savedRules() {
  return recall(KEY, []);
}

/**
 * Lists the sets that differ from `set` in name or game.
 * @param {SavedRules} set
 */
function setsOtherThan(set) {
  return savedRules().filter((other) => other.name !== set.name || other.game !== set.game);
}

/**
 * Saves `set`, in place of any with the same name and game.
 * @param {SavedRules} set
 */
export function saveRules(set) {
  remember(KEY, [...setsOtherThan(set), set]);
}

/**
 * Deletes `set`.
 * @param {SavedRules} set
 */
export function forgetRules(set) {
  remember(KEY, setsOtherThan(set));
}
