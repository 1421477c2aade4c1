// Reading a copy's file, which docs/records.md describes. It may have been cut or edited, so
// nothing in it is taken for granted. Only the service judges a table, and says what is wrong.

import { sha256 } from "./sha256.js";

/**
 * One table of a copy.
 * @typedef {object} CopiedTable
 * @property {string} code The code that it had where the copy was made.
 * @property {string} title Its own name, if it has one.
 * @property {string} names Its players, joined for showing.
 * @property {string[]} books The ids of its record book.
 * @property {boolean} alone Whether it keeps a device's games against the computer.
 * @property {string} gameFile A game file that ends with its latest round.
 * @property {() => Blob} toFile Makes a copy that has this table alone.
 */

/**
 * A copy. Its lists are empty where the file has none.
 * @typedef {object} Copy
 * @property {boolean} isFirstFormat
 * @property {CopiedTable[]} tables
 * @property {unknown[]} rules
 * @property {unknown[]} grades
 * @property {unknown[]} mistakes
 * @property {unknown[]} puzzles
 */

/** The version of the format that is written. */
export const FORMAT = 2;
const FIRST_FORMAT = 1;

/** The number of hex digits in a book's id. */
const ID_LENGTH = 16;

/** Enough of a file's start to pass any blank lines. */
const START_BYTES = 256;

/**
 * Tells whether `file` starts as a copy does. No game file or score sheet starts so.
 * @param {Blob} file
 */
export async function looksLikeCopy(file) {
  const start = await file.slice(0, START_BYTES).text();
  // A file of rich text starts with a brace too, but no quote follows that.
  return /^\s*\{\s*("|$)/.test(start);
}

/**
 * Gives `value` if it is a list, and else an empty one.
 * @param {unknown} value
 * @returns {any[]}
 */
function asList(value) {
  return Array.isArray(value) ? value : [];
}

/**
 * Gives `value` if it is text, and else an empty one.
 * @param {unknown} value
 */
function asText(value) {
  return typeof value === "string" ? value : "";
}

/**
 * Reads what the pages need to know of `table`.
 * @param {any} table
 * @param {number} format
 * @param {() => Blob} toFile
 * @returns {CopiedTable}
 */
function readTable(table, format, toFile) {
  const seats = asList(table?.seats);
  const copied = {
    code: asText(table?.code),
    title: asText(table?.options?.name),
    names: seats.map((seat) => asText(seat?.name)).join(", "),
    books: asList(table?.books).map(asText),
    alone: table?.options?.alone === true,
    gameFile: asText(table?.round?.file),
    toFile,
  };
  if (format === FIRST_FORMAT) {
    // Such a table is its log, and its book is known by the first entry of that.
    copied.books = [sha256(asText(table?.log?.[0]?.entry)).slice(0, ID_LENGTH)];
    copied.gameFile = asText(table?.file);
  }
  return copied;
}

/**
 * Reads `file` as a copy. One that cannot be taken apart, such as a cut or a newer one, counts as
 * one table of no known book, so that the service gets it whole and says why it is refused.
 * @param {Blob} file
 * @returns {Promise<Copy>}
 */
export async function readCopy(file) {
  const json = await new Response(file).json().catch(() => null);
  const format = json?.dicecup;
  if (![FIRST_FORMAT, FORMAT].includes(format) || !Array.isArray(json.tables)) {
    const whole = readTable(null, FORMAT, () => file);
    const lists = { rules: [], grades: [], mistakes: [], puzzles: [] };
    return { isFirstFormat: false, tables: [whole], ...lists };
  }

  /** @type {(table: unknown) => Blob} */
  const fileOf = (table) => {
    if (json.tables.length === 1) {
      return file;
    }
    return new Blob([JSON.stringify({ dicecup: format, tables: [table] })]);
  };
  return {
    isFirstFormat: format === FIRST_FORMAT,
    tables: asList(json.tables).map((table) => readTable(table, format, () => fileOf(table))),
    rules: asList(json.rules),
    grades: asList(json.grades),
    mistakes: asList(json.mistakes),
    puzzles: asList(json.puzzles),
  };
}

/**
 * Tells whether two tables keep the same record book, or books that were joined.
 * @param {{ books?: string[] }} one
 * @param {{ books?: string[] }} other
 */
export function shareBook(one, other) {
  return Boolean(one.books?.some((id) => other.books?.includes(id)));
}
