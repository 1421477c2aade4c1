// The table that this page shows, the outbox for its moves, and whether it is ready for a tap.

import { tryCall } from "../helpers/api.js";
import { find, findRequired } from "../helpers/dom.js";
import { toast } from "../helpers/messages.js";
import { sleep } from "../helpers/time.js";
import { Outbox } from "./outbox.js";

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
  showBusy,
});

/** The version of the table that is on the screen. */
export function shownVersion() {
  return Number(table.dataset.version);
}

/** How far the round on the screen has come. */
function shownRound() {
  return {
    changedVersion: Number(table.dataset.changed),
    movesPlayed: Number(table.dataset.played),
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
