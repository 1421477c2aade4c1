// The house rules that the latest table had for each game that its host has turned away from.

import { recall, remember } from "./storage.js";

const KEY = "table-rules";

/**
 * Reads, for each game, the body of the call that brings it back at the table with `code`.
 * @param {string} code
 * @returns {Record<string, string>}
 */
export function recallTableRules(code) {
  const kept = recall(KEY, { code, games: {} });
  return kept.code === code ? kept.games : {};
}

/**
 * Keeps the `body` of the call that brings `game` back at the table with `code`.
 * @param {string} code
 * @param {string} game
 * @param {string} body
 */
export function rememberTableRules(code, game, body) {
  remember(KEY, { code, games: { ...recallTableRules(code), [game]: body } });
}
