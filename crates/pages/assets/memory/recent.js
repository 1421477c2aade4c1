// The tables that this device has been to, for the home page.

import { recall, remember } from "./storage.js";

/**
 * A table as this device last saw it. The first releases kept nothing after `seats`.
 * @typedef {object} RecentTable
 * @property {string} code
 * @property {string} title
 * @property {string} names The players' names, joined for showing.
 * @property {boolean} [host] Whether this device was the host.
 * @property {number} [seats] The number of seats that this device held.
 * @property {string[]} [people] Everybody who has a seat, without the bots.
 * @property {string[]} [books] The ids of its record book.
 * @property {boolean} [owner] Whether this device was the owner.
 * @property {boolean} [alone] Whether it keeps its owner's games against the computer.
 * @property {boolean} [played] Whether this device has ever been its host or one of its players.
 * @property {boolean} [deleted] Whether it has been deleted, and this device can bring it back.
 */

const KEY = "recent";
const MOST_KEPT = 500;

/**
 * Lists the tables, the latest first.
 * @returns {RecentTable[]}
 */
export function recentTables() {
  return recall(KEY, []);
}

/**
 * Lists the tables other than the one with `code`.
 * @param {string} code
 */
function tablesOtherThan(code) {
  return recentTables().filter((table) => table.code !== code);
}

/**
 * Tells whether this device has been the owner, the host or a player of `table`, and has not only
 * watched it.
 * @param {RecentTable} table
 */
export function hasPlayedAt(table) {
  // The first releases noted no part at all for a table that they opened from a copy.
  const isPartUnknown = table.books === undefined && table.host === undefined;
  return Boolean(table.played || table.owner || table.host || table.seats || isPartUnknown);
}

/**
 * Puts `table` first in the list. What it leaves out stays as it was known.
 * @param {RecentTable} table
 * @returns {boolean} Whether it was stored.
 */
export function rememberTable(table) {
  const before = recentTables().find((recent) => recent.code === table.code);
  const played = hasPlayedAt(table) || (before !== undefined && hasPlayedAt(before));
  const tables = [
    { ...before, ...table, played, deleted: table.deleted },
    ...tablesOtherThan(table.code),
  ];
  return remember(KEY, tables.slice(0, MOST_KEPT));
}

/**
 * Notes that the table with `code` has been deleted. Its owner keeps a way to bring it back.
 * @param {string} code
 */
export function noteDeleted(code) {
  const table = recentTables().find((recent) => recent.code === code);
  if (table?.owner) {
    rememberTable({ ...table, deleted: true });
  } else {
    forgetTable(code);
  }
}

/**
 * Takes the table with `code` off the list.
 * @param {string} code
 */
export function forgetTable(code) {
  remember(KEY, tablesOtherThan(code));
}
