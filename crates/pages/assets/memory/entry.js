// What a page keeps for its tab, or for its own entry in the tab's history. Both outlast Back, a
// reload and a change of language. A new visit to the same address starts without the second.

/** The key of this entry's storage. A browser limits how often the entry itself may be changed. */
function entryKey() {
  if (!history.state?.entry) {
    const entry = `${Date.now()}-${Math.random()}`;
    history.replaceState({ ...history.state, entry }, "");
  }
  return `entry-${history.state.entry}`;
}

/**
 * Reads what this tab has kept under `key`.
 * @param {string} key
 * @returns {any} Null if there is nothing, or the browser allows no storage.
 */
export function recallForTab(key) {
  try {
    return JSON.parse(sessionStorage.getItem(`dicecup-${key}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * Keeps `value` under `key` for this tab.
 * @param {string} key
 * @param {unknown} value
 */
export function rememberForTab(key, value) {
  try {
    sessionStorage.setItem(`dicecup-${key}`, JSON.stringify(value));
  } catch {
    // Without storage the page only starts afresh when it is loaded again.
  }
}

/** Reads what was kept for this entry, or null. */
export function recallForEntry() {
  return recallForTab(entryKey());
}

/**
 * Keeps `value` for this entry.
 * @param {unknown} value
 */
export function rememberForEntry(value) {
  rememberForTab(entryKey(), value);
}
