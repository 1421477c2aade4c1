// Compares two drawings of the table, to find what has happened between them.

import { exists, find } from "../helpers/dom.js";

/**
 * What is new in a drawing.
 * @typedef {object} Changes
 * @property {boolean} isNewVersion Whether anything that the table stores has changed.
 * @property {boolean} isNewRound
 * @property {boolean} isNewMove Whether the last move is another one, as it is after an undo too.
 * @property {boolean} isNewTurn
 * @property {boolean} isRevised Whether a move has just been taken back or corrected.
 * @property {boolean} hasJustEnded Whether the round has just ended.
 * @property {number} lastSeenMove The last move of the new drawing's round that had been shown.
 */

/**
 * Tells whether two drawings differ in their round, or in an attribute of one of their parts.
 * @param {HTMLElement} shown
 * @param {HTMLElement} next
 * @param {string} selector Finds the part.
 * @param {string} attribute
 */
function differ(shown, next, selector, attribute) {
  if (shown.dataset.round !== next.dataset.round) {
    return true;
  }
  const before = find(selector, shown)?.getAttribute(attribute) ?? null;
  const after = find(selector, next)?.getAttribute(attribute) ?? null;
  return before !== after;
}

/**
 * Tells whether `next` has another throw in its tray than `shown` has.
 * @param {HTMLElement} shown
 * @param {HTMLElement} next
 */
export function isNewThrow(shown, next) {
  return differ(shown, next, "#tray", "data-throw");
}

/**
 * The line of `drawing` that says whose turn it is.
 * @param {HTMLElement} drawing
 */
export function turnText(drawing) {
  return find("#turn > span:last-child", drawing)?.textContent;
}

/**
 * Finds what is new in `next`.
 * @param {HTMLElement} shown
 * @param {HTMLElement} next
 * @returns {Changes}
 */
export function findChanges(shown, next) {
  const isNewRound = next.dataset.round !== shown.dataset.round;
  return {
    isNewVersion: next.dataset.version !== shown.dataset.version,
    isNewRound,
    isNewMove: differ(shown, next, "#felt", "data-beat"),
    isNewTurn: differ(shown, next, "#dock", "data-seat"),
    isRevised: exists("#log[data-undone]", next) && differ(shown, next, "#log", "data-undone"),
    hasJustEnded: exists("#felt.over", next) && !exists("#felt.over", shown),
    lastSeenMove: isNewRound ? 0 : Number(find("#felt", shown)?.dataset.beat ?? 0),
  };
}
