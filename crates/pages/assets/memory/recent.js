// The tables that this device has been to, for the home page.

import { recall, remember } from "./storage.js";

/**
 * A table as this device last saw it.
 * @typedef {object} RecentTable
 * @property {string} code
 * @property {string} title
 * @property {string} names The players' names, joined for showing.
 * @property {boolean} [host] Whether this device was the host.
 * @property {number} [seats] The number of seats that this device held.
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
 * Puts `table` first in the list, in place of what was known of it.
 * @param {RecentTable} table
 */
export function rememberTable(table) {
  const tables = [table, ...tablesOtherThan(table.code)];
  remember(KEY, tables.slice(0, MOST_KEPT));
}

/**
 * Takes the table with `code` off the list.
 * @param {string} code
 */
export function forgetTable(code) {
  remember(KEY, tablesOtherThan(code));
}
