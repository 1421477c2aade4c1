// What a page keeps for its own entry in the tab's history. It outlasts Back, a reload and a change
// of language, and a new visit to the same address starts without it.

/** The key of this entry's storage. A browser limits how often the entry itself may be changed. */
function entryKey() {
  if (!history.state?.entry) {
    const entry = `${Date.now()}-${Math.random()}`;
    history.replaceState({ ...history.state, entry }, "");
  }
  return `dicecup-entry-${history.state.entry}`;
}

/**
 * Reads what was kept for this entry.
 * @returns {any} Null if there is nothing, or the browser allows no storage.
 */
export function recallForEntry() {
  try {
    return JSON.parse(sessionStorage.getItem(entryKey()) ?? "null");
  } catch {
    return null;
  }
}

/**
 * Keeps `value` for this entry.
 * @param {unknown} value
 */
export function rememberForEntry(value) {
  try {
    sessionStorage.setItem(entryKey(), JSON.stringify(value));
  } catch {
    // Without storage the page only starts afresh when it is loaded again.
  }
}
