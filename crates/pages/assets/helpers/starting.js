// Starting a round, and going to its table.

import { prepareRound } from "../table/fair.js";
import { call } from "./api.js";
import { base } from "./dom.js";
import { today } from "./time.js";

/**
 * Adds this device's randomness to the next round of the table with `code`, and starts it.
 * @param {string} code
 * @returns {Promise<boolean>} Whether it is in play, which it may have been already.
 */
export async function startRound(code) {
  const table = await call("GET", `tables/${code}`);
  if (!table || table.round?.next) {
    return Boolean(table);
  }
  const round = table.round_number + 1;
  await prepareRound({ code, round, commit: table.next_round.commit, isMember: true });
  return Boolean(await call("POST", `tables/${code}/rounds`, { date: today() }));
}

/**
 * Goes to the table that `prepare` makes ready. Meanwhile `control` is busy, and nothing else can
 * be started.
 * @param {HTMLElement} control
 * @param {() => Promise<string | null>} prepare Gives the table's code, or null if there is none.
 */
export async function goToTable(control, prepare) {
  if (document.querySelector("[data-starting]")) {
    return;
  }
  control.setAttribute("aria-busy", "true");
  control.toggleAttribute("data-starting", true);
  const code = await prepare();
  if (code) {
    // It stays busy while the table's page loads, so that an impatient tap starts nothing more.
    reloadOnReturn();
    location.href = `${base}/t/${code}`;
  } else {
    control.removeAttribute("aria-busy");
    control.toggleAttribute("data-starting", false);
  }
}

/**
 * Has the page loaded afresh when Back returns to it. It would else be as it was left: busy, out of
 * date, and in WebKit with its fields reset.
 */
export function reloadOnReturn() {
  addEventListener("pageshow", reloadIfKept);
}

/**
 * Reloads a page that the browser has kept.
 * @param {PageTransitionEvent} event
 */
function reloadIfKept(event) {
  if (event.persisted) {
    document.body.toggleAttribute("data-starting", true);
    location.reload();
  }
}
