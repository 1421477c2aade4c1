// House rules that this device keeps for another night.

import { recall, remember } from "./storage.js";
import { countChanges, isVersion, latestVersions } from "./versions.js";

/** @import { ListMerge, Version } from "./versions.js" */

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
 * Lists the latest version of every set, also of those that were forgotten.
 * @returns {(SavedRules & Version)[]}
 */
export function ruleVersions() {
  return recall(KEY, []);
}

/**
 * Lists every saved set.
 * @returns {SavedRules[]}
 */
export function savedRules() {
  return ruleVersions().filter((set) => !set.forgotten);
}

/**
 * A set is known by its game and its name.
 * @param {SavedRules} set
 */
function keyOf(set) {
  return JSON.stringify([set.game, set.name]);
}

/**
 * Saves `set`, in place of any with the same name and game.
 * @param {SavedRules & Version} set
 * @returns {boolean} Whether it was stored.
 */
export function saveRules(set) {
  const others = ruleVersions().filter((other) => keyOf(other) !== keyOf(set));
  return remember(KEY, [...others, { ...set, at: Date.now() }]);
}

/**
 * Forgets `set`.
 * @param {SavedRules} set
 * @returns {boolean} Whether that was stored.
 */
export function forgetRules({ name, game }) {
  return saveRules({ name, game, rules: {}, forgotten: true });
}

/**
 * Tells whether `item`, which is from a file, is a set of rules.
 * @param {any} item
 */
function isRuleSet(item) {
  if (!isVersion(item) || typeof item.name !== "string" || typeof item.game !== "string") {
    return false;
  }
  if (typeof item.rules !== "object" || item.rules === null) {
    return false;
  }
  const values = [item.preset ?? "", ...Object.values(item.rules)];
  return values.every((value) => typeof value !== "object");
}

/**
 * Merges the sets of a copy with this device's.
 * @param {any[]} items
 * @param {{ onlyAdds: boolean }} options A copy that cannot say how old its sets are only adds.
 * @returns {ListMerge}
 */
export function mergeRules(items, { onlyAdds }) {
  const own = ruleVersions();
  const ownKeys = new Set(own.map(keyOf));
  const readable = items.filter(isRuleSet);
  const copied = onlyAdds ? readable.filter((set) => !ownKeys.has(keyOf(set))) : readable;
  const merged = latestVersions(own, copied, keyOf);
  return {
    ...countChanges(own, merged, keyOf),
    unreadable: items.length - readable.length,
    isKept: copied.length === 0 || remember(KEY, merged),
  };
}
