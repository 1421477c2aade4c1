// One table's copy: fetching it, merging it into a table, and telling what came of that.

import { send } from "../link.js";
import { rememberTable } from "../memory/recent.js";
import { tryCall } from "./api.js";
import { sayCounts } from "./copy-report.js";
import { isApp } from "./dom.js";
import { translate } from "./messages.js";
import { labelOf, lookAtTable } from "./tables.js";
import { askWhichRound } from "./which-round.js";

/** @import { RecentTable } from "../memory/recent.js" */
/** @import { Failure, Outcome } from "./api.js" */
/** @import { CopiedTable } from "./copy-file.js" */
/** @import { Line } from "./copy-report.js" */

/**
 * Fetches the copy of the table with `code`, without parsing it.
 * @param {string} code
 * @returns {Promise<{ ok: true, file: Blob } | { ok: false, failure: Failure }>}
 */
export async function fetchCopy(code) {
  try {
    const response = await send("GET", `/api/tables/${code}/copy`);
    if (response.ok) {
      return { ok: true, file: await response.blob() };
    }
    const problem = await response.json();
    return { ok: false, failure: { reason: problem.detail, code: problem.code } };
  } catch (error) {
    console.warn(error);
    return { ok: false, failure: { reason: translate("offline") } };
  }
}

/**
 * Merges `copied` into `table`. If both have a round in play, this asks which goes on.
 * @param {RecentTable} table
 * @param {CopiedTable} copied
 * @param {{ join?: boolean }} options With `join`, the copy may be of another book.
 * @returns {Promise<Outcome>}
 */
export async function mergeInto(table, copied, { join = false } = {}) {
  const path = `tables/${table.code}/copies?join=${join}`;
  const file = copied.toFile();
  const outcome = await tryCall("POST", path, file);
  if (outcome.ok || outcome.failure.code !== "two-rounds") {
    return outcome;
  }

  const shown = await tryCall("GET", `tables/${table.code}`);
  if (!shown.ok) {
    return shown;
  }
  const round = await askWhichRound(labelOf(table), shown.answer.round, copied.gameFile);
  if (!round) {
    return { ok: false, failure: { reason: translate("copy-cancelled") } };
  }
  return tryCall("POST", `${path}&round=${round}`, file);
}

/**
 * Says what a copy has added and changed.
 * @param {any} answer The API's.
 */
function sayChanges(answer) {
  // Only a table that has just been opened comes with a token.
  const isNew = "token" in answer;
  const sentences = sayCounts({
    "copy-results-added": answer.results_added,
    "copy-results-changed": answer.results_changed,
    "copy-results-taken-out": answer.results_taken_out,
    "copy-doubles-found": answer.doubles_found,
    "copy-people-added": answer.people_added,
    "copy-people-changed": answer.people_changed,
    "copy-settlements-added": answer.settlements_added,
    "copy-rounds-set-aside": answer.rounds_set_aside,
  });
  if (answer.round_taken) {
    sentences.push(translate("copy-round-taken"));
  }
  if (isNew) {
    sentences.unshift(translate("copy-new-table"));
  } else if (answer.settings_changed) {
    sentences.push(translate("copy-settings-changed"));
  }
  if (sentences.length === 0) {
    sentences.push(translate("copy-nothing-new"));
  }
  if (answer.partial) {
    sentences.push(translate("copy-partial"));
  }
  return sentences;
}

/**
 * Remembers the table that has taken `copied` in, and tells what came of that.
 * @param {CopiedTable} copied
 * @param {any} answer The API's.
 * @returns {Promise<{ table: RecentTable, line: Line }>}
 */
export async function noteTakenIn(copied, answer) {
  const { code, books } = answer;
  // The next copy must find the table, even if it cannot be reached just now.
  const { title, names, alone } = copied;
  const asCopied = { code, books, title, names, alone, owner: true };
  const table = (await lookAtTable(code)) ?? asCopied;
  const sentences = sayChanges(answer);
  if (!isApp && !rememberTable(table)) {
    sentences.push(translate("copy-not-listed"));
  }
  return { table, line: { subject: labelOf(table), code, sentences } };
}

/**
 * Makes the line that says why nothing came of `subject`.
 * @param {string} subject
 * @param {Failure} failure
 * @returns {Line}
 */
export function troubleLine(subject, failure) {
  return { subject, sentences: [failure.reason], isTrouble: true };
}
