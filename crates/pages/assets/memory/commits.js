// What this device saw and gave before each round, against which it checks the dice afterwards.

import { recall, remember } from "./storage.js";

/**
 * This device's note on one round's dice.
 * @typedef {object} CommitNote
 * @property {string} code The table's code.
 * @property {number} round
 * @property {string} commit The hash of the seed, as it was first shown.
 * @property {string} entropy The randomness that this device made for the round.
 * @property {boolean} given Whether the table has accepted that randomness.
 */

const KEY = "commits";
const MOST_KEPT = 300;

/**
 * Lists the notes, the oldest first.
 * @returns {CommitNote[]}
 */
function allNotes() {
  return recall(KEY, []);
}

/**
 * Finds the note on a round of the table with `code`.
 * @param {string} code
 * @param {number} round
 */
export function recallCommit(code, round) {
  return allNotes().find((note) => note.code === code && note.round === round);
}

/**
 * Stores `note`, in place of any on the same round.
 * @param {CommitNote} note
 */
export function rememberCommit(note) {
  const notes = allNotes().filter((old) => old.code !== note.code || old.round !== note.round);
  notes.push(note);
  remember(KEY, notes.slice(-MOST_KEPT));
}
