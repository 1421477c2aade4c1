// The totals that were typed at a table, and are not known to be on its sheet yet.

import { forget, recall, remember } from "./storage.js";

/** @import { Memory } from "../table/keeper.js" */

/**
 * Gives the place where they are kept for the table with `code`.
 * @param {string} code
 * @returns {Memory}
 */
export function totalsAt(code) {
  const key = `totals-${code}`;
  return {
    recall: () => recall(key, null),
    remember: (kept) => remember(key, kept),
    forget: () => forget(key),
  };
}
