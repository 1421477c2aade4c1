// Waiting, and the date.

/**
 * Waits for the given time.
 * @param {number} milliseconds
 * @returns {Promise<void>}
 */
export function sleep(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** The date in this device's time zone, in the form 2026-03-08. */
export function today() {
  // Sweden writes its dates in that form.
  return new Date().toLocaleDateString("sv");
}
