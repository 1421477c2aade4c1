// The copy of a whole device: making one, and taking one in.

import { rememberCopy } from "../memory/device.js";
import { allGrades, allMistakes, mergeGrades, mergeMistakes } from "../memory/progress.js";
import { allPuzzles, mergePuzzles } from "../memory/puzzles.js";
import { mergeRules, ruleVersions } from "../memory/rules.js";
import { tryCall } from "./api.js";
import { FORMAT, shareBook } from "./copy-file.js";
import { reportOnTakingIn, sayCounts } from "./copy-report.js";
import { download } from "./download.js";
import { translate } from "./messages.js";
import { fetchCopy, mergeInto, noteTakenIn, troubleLine } from "./table-copy.js";
import { findTableAlone, labelOf } from "./tables.js";
import { today } from "./time.js";

/** @import { RecentTable } from "../memory/recent.js" */
/** @import { ListMerge } from "../memory/versions.js" */
/** @import { Outcome } from "./api.js" */
/** @import { CopiedTable, Copy } from "./copy-file.js" */
/** @import { Line, Report } from "./copy-report.js" */

/** What the service writes before and after the one table of a copy. */
const BEFORE_TABLES = `{"dicecup":${FORMAT},"tables":[`;
const AFTER_TABLES = "]}";

/** A table says whether it is partial right after its code and its books, and so within these. */
const HEAD_BYTES = 65_536;

/** The refusals which mean that a table is not the place for a copy, so that another may be. */
const WRONG_TABLE = ["no-table", "stranger", "owner-only", "other-book", "damaged"];

/** The refusals which pass with time. */
const LIMITS = ["too-many-tables", "too-many-changes", "too-many-guesses", "busy"];

/**
 * Downloads the copy of `tables`, and of what the device itself keeps. A book can be 100 MB, so the
 * tables are put together as the bytes that the service wrote.
 * @param {RecentTable[]} tables The latest first.
 * @returns {Promise<Report>}
 */
export async function downloadCopy(tables) {
  /** @type {Blob[]} */
  const copies = [];
  /** @type {Line[]} */
  const troubles = [];
  // The oldest goes first, so that the latest is the latest again where the copy is taken in.
  for (const table of [...tables].reverse()) {
    const line = { subject: labelOf(table), code: table.code, isTrouble: true };
    const fetched = await fetchCopy(table.code);
    if (!fetched.ok) {
      troubles.push({ ...line, sentences: [translate("copy-left-out"), fetched.failure.reason] });
      continue;
    }
    const head = await fetched.file.slice(0, HEAD_BYTES).text();
    if (!head.startsWith(BEFORE_TABLES)) {
      // The server has been updated since this page was loaded.
      const reason = translate("refusal-newer-copy");
      troubles.push({ ...line, sentences: [translate("copy-left-out"), reason] });
      continue;
    }
    // Quotes in a name are escaped, so no name can pass for this.
    if (head.includes('"partial":true')) {
      troubles.push({ ...line, sentences: [translate("copy-partial")] });
    }
    copies.push(fetched.file.slice(BEFORE_TABLES.length, -AFTER_TABLES.length));
  }

  const isSaved = await download(wholeFile(copies), `dicecup-${today()}.json`);
  if (!isSaved) {
    return { heading: "copy-not-saved", lines: [] };
  }
  if (troubles.length === 0) {
    rememberCopy();
    document.dispatchEvent(new Event("copy-saved"));
  }
  const total = { subject: "", sentences: [`${translate("copy-tables")} ${copies.length}.`] };
  const heading = troubles.length === 0 ? "copy-made" : "copy-made-in-part";
  return { heading, lines: [total, ...troubles] };
}

/**
 * Makes the file of a copy from the JSON of each of its `tables`.
 * @param {Blob[]} tables
 */
function wholeFile(tables) {
  const withCommas = tables.flatMap((table) => [",", table]).slice(1);
  const rules = `"rules":${JSON.stringify(ruleVersions())}`;
  const grades = `"grades":${JSON.stringify(allGrades())}`;
  const mistakes = `"mistakes":${JSON.stringify(allMistakes())}`;
  const puzzles = `"puzzles":${JSON.stringify(allPuzzles())}`;
  const parts = [BEFORE_TABLES, ...withCommas, `],${rules},${grades},${mistakes},${puzzles}}`];
  return new Blob(parts, { type: "application/json" });
}

/**
 * Lists those of `tables` that `copied` may belong to, the likeliest first. The service decides,
 * since what a device remembers may be out of date, or from a release that noted no books.
 * @param {CopiedTable} copied
 * @param {RecentTable[]} tables
 */
function candidatesFor(copied, tables) {
  const withCode = tables.filter((table) => table.code === copied.code);
  const withBook = tables.filter((table) => table.code !== copied.code && shareBook(table, copied));
  const owned = withBook.filter((table) => table.owner);
  const notOwned = withBook.filter((table) => !table.owner);
  return [...withCode, ...owned, ...notOwned];
}

/**
 * Merges `copied` into the one of `tables` that keeps its book, or else opens a new table.
 * @param {CopiedTable} copied
 * @param {RecentTable[]} tables
 * @returns {Promise<Outcome>}
 */
async function mergeOrOpen(copied, tables) {
  for (const table of candidatesFor(copied, tables)) {
    const outcome = await mergeInto(table, copied);
    // After any other failure, a new table would double the book.
    if (outcome.ok || !WRONG_TABLE.includes(outcome.failure.code ?? "")) {
      return outcome;
    }
  }
  // A device has one book of its games against the computer, which takes in those of another.
  const tableAlone = copied.alone && findTableAlone(tables);
  if (tableAlone) {
    const outcome = await mergeInto(tableAlone, copied, { join: true });
    if (outcome.ok || !WRONG_TABLE.includes(outcome.failure.code ?? "")) {
      return outcome;
    }
  }
  return tryCall("POST", "copies", copied.toFile());
}

/**
 * Takes in each table of `copy`, and tells what came of it.
 * @param {Copy} copy
 * @param {RecentTable[]} deviceTables
 */
async function takeTablesIn(copy, deviceTables) {
  let tables = deviceTables;
  /** @type {Line[]} */
  const lines = [];
  for (const copied of copy.tables) {
    const outcome = await mergeOrOpen(copied, tables);
    if (outcome.ok) {
      const { table, line } = await noteTakenIn(copied, outcome.answer);
      // A later table of this copy may be of the same book.
      tables = [table, ...tables.filter((other) => other.code !== table.code)];
      lines.push(line);
      continue;
    }
    const line = troubleLine(labelOf(copied), outcome.failure);
    if (LIMITS.includes(outcome.failure.code ?? "")) {
      line.sentences.push(translate("copy-again"));
    }
    lines.push(line);
  }
  return lines;
}

/**
 * Tells what came of some of the device's own lists.
 * @param {string} subjectKey
 * @param {ListMerge[]} merges
 * @param {Record<string, number>} counts By the key of the message that goes before each.
 * @returns {Line}
 */
function listsLine(subjectKey, merges, counts) {
  const subject = translate(subjectKey);
  if (!merges.every((merge) => merge.isKept)) {
    return {
      subject,
      sentences: [translate("not-stored"), translate("copy-again")],
      isTrouble: true,
    };
  }
  const unreadable = merges.reduce((sum, merge) => sum + merge.unreadable, 0);
  const sentences = sayCounts({ ...counts, "copy-unreadable": unreadable });
  return { subject, sentences: sentences.length > 0 ? sentences : [translate("copy-nothing-new")] };
}

/**
 * Takes in the saved house rules and the trainer's data of `copy`, and tells what came of them.
 * @param {Copy} copy
 */
function takeListsIn(copy) {
  const lines = [];
  if (copy.rules.length > 0) {
    const rules = mergeRules(copy.rules, { onlyAdds: copy.isFirstFormat });
    const counts = { "copy-rules-added": rules.added, "copy-rules-changed": rules.changed };
    lines.push(listsLine("saved-rules", [rules], counts));
  }
  if (copy.grades.length + copy.mistakes.length + copy.puzzles.length > 0) {
    const grades = mergeGrades(copy.grades);
    const mistakes = mergeMistakes(copy.mistakes);
    const puzzles = mergePuzzles(copy.puzzles);
    const counts = {
      "copy-grades-added": grades.added,
      "copy-mistakes-added": mistakes.added,
      "copy-mistakes-changed": mistakes.changed,
      "copy-puzzles-added": puzzles.added,
    };
    lines.push(listsLine("trainer", [grades, mistakes, puzzles], counts));
  }
  return lines;
}

/**
 * Takes `copy` in, on a device that has these `tables`.
 * @param {Copy} copy
 * @param {RecentTable[]} tables
 * @returns {Promise<Report>}
 */
export async function takeCopyIn(copy, tables) {
  const listLines = takeListsIn(copy);
  const tableLines = await takeTablesIn(copy, tables);
  document.dispatchEvent(new Event("copy-taken-in"));
  const lines = [...tableLines, ...listLines];
  if (lines.length === 0) {
    lines.push({ subject: "", sentences: [translate("copy-nothing-new")] });
  }
  return reportOnTakingIn(lines);
}
