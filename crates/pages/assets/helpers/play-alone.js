// Starting a game against the computer. All of a device's such games are played at one table, so
// that they are in one book.

import { recallOpponent, rememberOpponent } from "../memory/preferences.js";
import { noteDeleted, rememberTable } from "../memory/recent.js";
import { call, tryCall } from "./api.js";
import { isSameName } from "./book-offer.js";
import { findRequired, on } from "./dom.js";
import { toast } from "./messages.js";
import { ask } from "./question.js";
import { goToTable, startRound } from "./starting.js";
import { deviceTables, findTableAlone } from "./tables.js";

/** @import { Seat } from "./book-offer.js" */

/**
 * What a button offers, as its `data-play-alone` has it.
 * @typedef {object} Offer
 * @property {string} game
 * @property {Record<string, unknown>} rules
 * @property {Record<string, unknown>} [options] Those of the table's switches that are to be set.
 * @property {string} player What the player is called until they rename themselves.
 * @property {Seat[]} opponents
 * @property {boolean} isDuel Whether only one of the opponents plays.
 * @property {string | null} opponent That one's level, unless it is the one that was picked last.
 */

/**
 * Finds this device's table for playing alone, or opens it.
 * @param {Offer} offer
 * @returns {Promise<any>} The table as the API gives it, or null if that failed.
 */
async function findOrOpenTable({ game }) {
  const tables = await deviceTables();
  if (!tables) {
    return null;
  }
  const known = findTableAlone(tables);
  if (known) {
    const shown = await tryCall("GET", `tables/${known.code}`);
    if (shown.ok) {
      return shown.answer;
    }
    // After any other failure, a new table would part the games into two books.
    if (!["no-table", "damaged"].includes(shown.failure.code ?? "")) {
      toast(shown.failure.reason);
      return null;
    }
    if (shown.failure.code === "no-table") {
      noteDeleted(known.code);
    }
  }
  const opened = await call("POST", "tables", { game, alone: true, locked: true });
  if (!opened) {
    return null;
  }
  rememberTable({ code: opened.code, title: "", names: "", owner: true, alone: true });
  return call("GET", `tables/${opened.code}`);
}

/**
 * Lists the bots that `offer` seats.
 * @param {Offer} offer
 */
function botsOf({ opponents, isDuel, opponent }) {
  if (!isDuel) {
    return opponents;
  }
  const level = opponent ?? recallOpponent();
  return [opponents.find(({ bot }) => bot === level) ?? opponents[0]];
}

/**
 * Leaves `table` with its first person, and then `bots`. Each step can be redone.
 * @param {any} table As the API gives it.
 * @param {string} playerName
 * @param {Seat[]} bots
 * @returns {Promise<boolean>} Whether all of it was accepted.
 */
async function seatPlayers(table, playerName, bots) {
  const path = `tables/${table.code}/seats`;
  /** @type {(Seat & { host: boolean, out: boolean })[]} */
  const seats = table.seats;
  const player = seats.find((seat) => seat.host);

  /** @type {[string, string, object][]} */
  const calls = [];
  // From the last seat back, so that no removal changes the number of a seat that is still to go.
  for (let number = seats.length; number > 0; number--) {
    const seat = seats[number - 1];
    if (seat.bot && !seat.host) {
      calls.push(["DELETE", `${path}/${number}`, {}]);
    } else if (seat !== player) {
      calls.push(["PATCH", `${path}/${number}`, { out: true }]);
    } else if (seat.out || seat.bot) {
      calls.push(["PATCH", `${path}/${number}`, { out: false, bot: null }]);
    }
  }
  if (!player) {
    calls.push(["POST", path, { name: playerName }]);
  }
  for (const { name, bot } of bots) {
    const isTaken = seats.some((seat) => !seat.bot && isSameName(seat.name, name));
    calls.push(["POST", path, { name: isTaken ? `${name} 2` : name, bot }]);
  }

  for (const [method, resource, body] of calls) {
    if (!(await call(method, resource, body))) {
      return false;
    }
  }
  return true;
}

/**
 * Starts what `offer` says, unless the player goes on with a game that is still in play.
 * @param {Offer} offer
 * @returns {Promise<string | null>} The table's code, or null if it was cancelled or refused.
 */
async function startGame(offer) {
  let table = await findOrOpenTable(offer);
  if (!table) {
    return null;
  }
  const { code } = table;
  if (table.round?.next) {
    const isUntouched = table.round.moves === 0;
    const answer = isUntouched
      ? "abandon"
      : await ask(findRequired("#unfinished", HTMLDialogElement));
    if (answer !== "abandon") {
      return answer === "continue" ? code : null;
    }
    table = await call("POST", `tables/${code}/moves`, { version: table.version, move: "abandon" });
  }

  // The player has come to roll, and not to roll for who starts.
  const rules = { ...offer.rules, first: offer.rules.first || "1" };
  const settings = { ...offer.options, game: offer.game, rules, rolls: "virtual" };
  const isReady =
    table &&
    (await seatPlayers(table, offer.player, botsOf(offer))) &&
    (await call("PATCH", `tables/${code}`, settings)) &&
    (await startRound(code));
  return isReady ? code : null;
}

/**
 * Makes the page's buttons for playing alone work.
 * @param {(offer: Offer) => Offer | null} adjust Has the last word on what a button offers.
 */
export function handlePlayAlone(adjust = (offer) => offer) {
  on("click", "[data-play-alone]", (button) => {
    const offer = adjust(JSON.parse(button.dataset.playAlone ?? "{}"));
    if (!offer) {
      return;
    }
    if (offer.opponent) {
      rememberOpponent(offer.opponent);
    }
    goToTable(button, () => startGame(offer));
  });
}
