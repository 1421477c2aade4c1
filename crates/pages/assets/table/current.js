// The table that this page shows, the outbox for its moves, and whether it is ready for a tap.

import { tryCall } from "../helpers/api.js";
import { find, findRequired, isApp, splitList } from "../helpers/dom.js";
import { toast, translate } from "../helpers/messages.js";
import { sleep } from "../helpers/time.js";
import { Outbox } from "./outbox.js";

/** @import { Failure } from "../helpers/api.js" */
/** @import { LeftOut } from "./outbox.js" */

/** The element that holds the whole table. Updates change it in place. */
export const table = findRequired("#table", HTMLElement);

export const code = find("#bar")?.dataset.code ?? "";

/** What the player is being shown, and must not tap past. Call `showBusy` after a change. */
export const showing = { tumblingDice: false, roundEnd: false };

export const outbox = new Outbox({
  send: (resource, body) => tryCall("POST", `tables/${code}/${resource}`, body),
  clock: { sleep },
  shownVersion,
  shownRound,
  report: (reason) => toast(reason),
  reportWaiting,
  reportLeftOut,
  showBusy,
});

/**
 * Tells the player that a typed move will be sent again, so that they do not type it again.
 * @param {Failure} failure
 */
function reportWaiting({ code, reason }) {
  // Only the app's store fails for a reason that the player can do something about.
  const cause = isApp && code ? reason : translate("typed-not-there");
  toast(`${cause} ${translate("typed-waits")}`);
}

/**
 * Tells the player `why` these `totals` did not go, if there are any.
 * @param {LeftOut} why
 * @param {string[]} totals
 */
export function reportLeftOut(why, totals) {
  if (totals.length > 0) {
    // Those of an earlier round are shown nowhere else.
    toast(`${translate(why)} ${totals.join(", ")}`, { sticky: why === "totals-too-late" });
  }
}

/** The version of the table that is on the screen. */
export function shownVersion() {
  return Number(table.dataset.version);
}

/** How far the round on the screen has come. */
function shownRound() {
  return {
    number: Number(table.dataset.round ?? 0),
    changedVersion: Number(table.dataset.changed),
    movesPlayed: Number(table.dataset.played),
    latestTotals: splitList(table.dataset.totals).map(Number),
  };
}

/** Whether this device holds a seat at the table, or is its host. */
export function isMember() {
  return "member" in table.dataset;
}

/** Marks whether the table is busy. The styles then let only undo and the keypad take taps. */
export function showBusy() {
  const isBusy = showing.tumblingDice || showing.roundEnd || outbox.isSending;
  table.setAttribute("aria-busy", String(isBusy));
}
