// Offering a new game the table whose book has most of its people, and seating them there.

import { call, tryCall } from "./api.js";
import { base, findRequired } from "./dom.js";
import { ask } from "./question.js";
import { deviceTables, labelOf, lookAtTable } from "./tables.js";

/** @import { RecentTable } from "../memory/recent.js" */

/**
 * A seat as the API takes it. `bot` is a bot's level, and null for a person.
 * @typedef {{ name: string, bot: string | null }} Seat
 */

/** One person is at all of their own tables, whoever they play with. */
const FEWEST_SHARED = 2;

/**
 * Tells whether two names are the same to a table, which passes over letter case.
 * @param {string} one
 * @param {string} other
 */
export function isSameName(one, other) {
  return one.normalize().toLowerCase() === other.normalize().toLowerCase();
}

/**
 * Counts those of `names` who have a seat at `table`.
 * @param {RecentTable} table
 * @param {string[]} names
 */
function countShared({ people = [] }, names) {
  return people.filter((person) => names.some((name) => isSameName(name, person))).length;
}

/**
 * Tells whether this device owns `table`, and most of `names` have a seat there.
 * @param {RecentTable} table
 * @param {string[]} names
 */
function suits(table, names) {
  const shared = countShared(table, names);
  return Boolean(table.owner) && shared >= FEWEST_SHARED && shared > names.length / 2;
}

/**
 * Finds the table that suits `names` best, and of several such the latest.
 * @param {string[]} names
 * @returns {Promise<RecentTable | null>}
 */
export async function findBook(names) {
  if (names.length < FEWEST_SHARED) {
    return null;
  }
  const tables = (await deviceTables()) ?? [];
  const suitable = tables.filter((table) => suits(table, names));
  suitable.sort((one, other) => countShared(other, names) - countShared(one, names));
  for (const { code } of suitable) {
    // It may have changed, or changed hands, since this device saw it.
    const table = await lookAtTable(code);
    if (table && suits(table, names)) {
      return table;
    }
  }
  return null;
}

/**
 * Offers to play at `table`, or to go to it if it has a round in play.
 * @param {RecentTable} table
 * @returns {Promise<string>} `there` or `apart`, or empty if the player cancels.
 */
export async function offerBook(table) {
  const shown = await tryCall("GET", `tables/${table.code}`);
  const dialog = findRequired("#book-offer", HTMLDialogElement);
  dialog.classList.toggle("in-play", shown.ok && Boolean(shown.answer.round?.next));
  findRequired(".subject", HTMLElement, dialog).textContent = labelOf(table);
  findRequired("a", HTMLAnchorElement, dialog).href = `${base}/t/${table.code}`;
  return ask(dialog);
}

/**
 * Changes the seat at `index` of `table`, unless its seats have changed since.
 * @param {any} table As the API gives it.
 * @param {number} index
 * @param {object} change
 * @returns {Promise<any>} The table after that, or null if it was refused.
 */
function changeSeat(table, index, change) {
  return call("PATCH", `tables/${table.code}/seats/${index + 1}?version=${table.version}`, change);
}

/**
 * Has `seat` play at `table` in the place with this `index`. Those before it are settled.
 * @param {any} table As the API gives it.
 * @param {Seat} seat
 * @param {number} index
 * @returns {Promise<any>} The table after that, or null if something was refused.
 */
async function placeSeat(table, seat, index) {
  /** @type {Seat[]} */
  const seats = table.seats;
  const change = { bot: seat.bot, out: false, position: index + 1 };
  const present = seats.findIndex((other) => isSameName(other.name, seat.name));
  if (present >= index) {
    return changeSeat(table, present, change);
  }
  // A name that was typed twice is refused here.
  const added = await call("POST", `tables/${table.code}/seats`, seat);
  const after = added && (await call("GET", `tables/${table.code}`));
  return after && changeSeat(after, added.seat - 1, change);
}

/**
 * Gives the table with `code` these `settings`, and has `seats` play in that order while all others
 * sit out. No step takes anything away, so the table works after a refusal, and this can be redone.
 * @param {string} code
 * @param {object} settings
 * @param {Seat[]} seats
 * @returns {Promise<boolean>} Whether all of it was accepted.
 */
export async function setUpAt(code, settings, seats) {
  let table = await call("PATCH", `tables/${code}`, settings);
  for (let index = 0; table && index < table.seats.length; index++) {
    const { name } = table.seats[index];
    if (!seats.some((seat) => isSameName(seat.name, name))) {
      table = await changeSeat(table, index, { out: true });
    }
  }
  for (let index = 0; table && index < seats.length; index++) {
    table = await placeSeat(table, seats[index], index);
  }
  return Boolean(table);
}
