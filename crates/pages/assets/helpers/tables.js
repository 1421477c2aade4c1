// This device's tables. The app lists them, and so does a server to whoever has started it on their
// own computer. At any other server the device remembers them.

import { send } from "../link.js";
import { hasPlayedAt, recentTables } from "../memory/recent.js";
import { call } from "./api.js";
import { exists, find, isApp, parsePage, root, splitList } from "./dom.js";

/** @import { RecentTable } from "../memory/recent.js" */
/** @import { Failure } from "./api.js" */

/**
 * Lists this device's tables, the latest first, with those that it can bring back.
 * @param {(failure: Failure) => void} [report] By default, the reason is shown in a toast.
 * @returns {Promise<RecentTable[] | null>} Null if the app's store cannot be read.
 */
export async function allTables(report) {
  if (!isApp && !("keeper" in root.dataset)) {
    return recentTables();
  }
  /** @type {RecentTable[] | null} */
  const stored = await call("GET", "tables", undefined, report);
  return stored && stored.map((table) => ({ ...table, played: true }));
}

/**
 * Lists those of this device's tables that are not deleted, the latest first.
 * @param {(failure: Failure) => void} [report]
 */
export async function deviceTables(report) {
  const tables = await allTables(report);
  return tables && tables.filter((table) => !table.deleted);
}

/**
 * Lists those of this device's tables that it has not only watched, the latest first.
 * @param {(failure: Failure) => void} [report]
 */
export async function playedTables(report) {
  const tables = await deviceTables(report);
  return tables && tables.filter(hasPlayedAt);
}

/**
 * Finds the one of this device's `tables` that keeps its games against the computer.
 * @param {RecentTable[]} tables
 */
export function findTableAlone(tables) {
  return tables.find((table) => table.alone && table.owner);
}

/**
 * Reads what a table's `page` says of the table, and of this device's part in it.
 * @param {ParentNode} page
 */
export function readTablePage(page) {
  // A table that only keeps a contest has that contest's page.
  const about = find("#bar, #contest", page)?.dataset ?? {};
  const { code = "", title = "", names = "", people, books } = about;
  const part = find("#table, #contest", page)?.dataset ?? {};
  return {
    table: {
      code,
      title,
      names,
      people: people ? people.split(", ") : [],
      books: splitList(books),
      alone: exists("#bar[data-alone]", page),
    },
    part: { owner: "owner" in part, host: "host" in part, seats: Number(part.seats ?? 0) },
  };
}

/**
 * Finds out how the table with `code` stands, as a visit to it would.
 * @param {string} code
 * @returns {Promise<RecentTable | null>} Null if it is gone, or cannot be reached.
 */
export async function lookAtTable(code) {
  try {
    const response = await send("GET", `/t/${code}`);
    if (!response.ok) {
      return null;
    }
    const { table, part } = readTablePage(parsePage(await response.text()));
    return { ...table, ...part };
  } catch {
    return null;
  }
}

/**
 * Names `table` so that it can be told from others of the same game.
 * @param {{ code: string, title: string, names: string }} table
 */
export function labelOf({ code, title, names }) {
  return [title, names, isApp ? "" : code].filter((part) => part !== "").join(" · ");
}
