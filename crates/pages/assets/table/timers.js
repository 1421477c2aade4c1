// Counts down each timer on the page. This device's clock may be wrong, so only the time that is
// left is taken from the table.

import { findAll } from "../helpers/dom.js";

const TICK_MS = 250;

/**
 * The end of each timer by this device's clock, keyed by its end by the table's clock.
 * @type {Map<string, number>}
 */
let ends = new Map();

/**
 * Writes `seconds` as a clock does.
 * @param {number} seconds
 */
function inMinutes(seconds) {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** Shows the time that is left on each timer. */
export function showTimers() {
  const now = Date.now();
  // The map is built afresh, so that timers which have left the page are forgotten.
  const currentEnds = new Map();
  for (const timer of findAll(".timer")) {
    const { due = "", left } = timer.dataset;
    const end = ends.get(due) ?? now + Number(left);
    currentEnds.set(due, end);
    const seconds = Math.max(0, Math.ceil((end - now) / 1000));
    timer.replaceChildren(timer.matches(".clock") ? inMinutes(seconds) : String(seconds));
  }
  ends = currentEnds;
}

setInterval(showTimers, TICK_MS);
