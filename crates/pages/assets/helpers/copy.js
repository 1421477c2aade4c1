// A copy of everything that the app keeps: making one, and importing one into the app or a server.

import { rememberTable } from "../memory/recent.js";
import { savedRules, saveRules } from "../memory/rules.js";
import { call } from "./api.js";
import { download, isApp } from "./dom.js";
import { translate } from "./messages.js";
import { today } from "./time.js";

/** @import { SavedRules } from "../memory/rules.js" */
/** @import { Failure } from "./api.js" */

/**
 * One table in a copy, with its game file.
 * @typedef {{ code: string, file: string | null, options: object | null }} TableCopy
 */

/**
 * A copy as it is in its file, which is a released format. `dicecup` is the format's version.
 * @typedef {{ dicecup: number, tables: TableCopy[], rules: SavedRules[] }} Copy
 */

const FORMAT_VERSION = 1;

/** A report on an import gives the reasons for no more than this many tables. */
const MOST_REASONS = 5;

export async function downloadCopy() {
  const tables = await call("GET", "copies");
  if (!tables) {
    return;
  }
  const copy = { dicecup: FORMAT_VERSION, tables, rules: savedRules() };
  const file = new Blob([JSON.stringify(copy)], { type: "application/json" });
  download(file, `dicecup-${today()}.json`);
}

/**
 * Reads `file` as a copy.
 * @param {Blob} file
 * @returns {Promise<Copy | null>} Null if it is some other kind of file.
 */
export async function readCopy(file) {
  const json = await new Response(file).json().catch(() => null);
  const isCopy =
    json?.dicecup === FORMAT_VERSION && Array.isArray(json.tables) && Array.isArray(json.rules);
  return isCopy ? json : null;
}

/**
 * Opens a new table at a server from a copied table's game file, and gives it the same options.
 * @param {TableCopy | null} copied
 * @param {(failure: Failure) => void} report
 */
async function openAtServer(copied, report) {
  const opened = await call("POST", "imports", new Blob([copied?.file ?? ""]), report);
  if (!opened) {
    return;
  }
  const table = await call("PATCH", `tables/${opened.code}`, copied?.options, report);
  if (!table) {
    return;
  }
  /** @type {{ name: string }[]} */
  const seats = table.seats;
  rememberTable({
    code: table.code,
    title: table.options.name || translate(`game-${table.next_round.game}`),
    names: seats.map((seat) => seat.name).join(", "),
  });
}

/**
 * Imports the saved rules and the tables of `copy`. The file may have been edited, so nothing in
 * its lists is taken for granted.
 * @param {Copy} copy
 * @returns {Promise<string>} Which tables could not be imported and why. Empty if all were.
 */
export async function importCopy(copy) {
  for (const saved of copy.rules) {
    if (typeof saved?.name === "string" && saved.rules) {
      saveRules(saved);
    }
  }

  /** @type {string[]} */
  const reasons = [];
  for (const table of copy.tables) {
    /** @type {(failure: Failure) => void} */
    const report = (failure) => {
      reasons.push(`${table?.code}: ${failure.reason}`);
    };
    if (isApp) {
      await call("POST", "copies", table, report);
    } else {
      await openAtServer(table, report);
    }
  }

  if (reasons.length === 0) {
    return "";
  }
  const shown = reasons.slice(0, MOST_REASONS).join(" ");
  return `${translate("not-taken-in")} ${shown} (${reasons.length}/${copy.tables.length})`;
}
