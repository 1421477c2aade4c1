// The owner's tools on the Records page: taking a copy of this book in, and joining another book.

import { noteDeleted } from "../memory/recent.js";
import { call, tryCall } from "./api.js";
import { askToConfirm } from "./calls.js";
import { readCopy, shareBook } from "./copy-file.js";
import { reportOnTakingIn, showReport } from "./copy-report.js";
import { create, find, findAll, findRequired, on } from "./dom.js";
import { onSubmit } from "./forms.js";
import { toast, translate } from "./messages.js";
import { fetchCopy, mergeInto, noteTakenIn, troubleLine } from "./table-copy.js";
import { labelOf, lookAtTable, playedTables } from "./tables.js";

/** @import { RecentTable } from "../memory/recent.js" */
/** @import { CopiedTable } from "./copy-file.js" */
/** @import { Line, Report } from "./copy-report.js" */

const code = find("#records")?.dataset.code ?? "";

/**
 * The books that can be joined with this one, in the order of their list.
 * @type {(RecentTable | CopiedTable)[]}
 */
let otherBooks = [];

/**
 * The table whose book has just been joined with this one, and its version at that time.
 * @type {{ table: RecentTable, version: number } | null}
 */
let joined = null;

/**
 * Merges `copied` into this `table`, and tells what came of it.
 * @param {RecentTable} table
 * @param {CopiedTable} copied
 * @param {{ join?: boolean }} [options]
 * @returns {Promise<Line & { isPartial?: boolean }>}
 */
async function merge(table, copied, options) {
  const outcome = await mergeInto(table, copied, options);
  if (!outcome.ok) {
    return troubleLine(labelOf(copied), outcome.failure);
  }
  const { line } = await noteTakenIn(copied, outcome.answer);
  return { ...line, isPartial: outcome.answer.partial };
}

/**
 * Takes in those tables of `file` that keep the book of this `table`.
 * @param {RecentTable} table
 * @param {Blob} file
 */
async function takeIn(table, file) {
  const { tables } = await readCopy(file);
  // Of one that names no book, the service says what is wrong with it.
  const fitting = tables.filter((copied) => shareBook(copied, table) || copied.books.length === 0);
  const lines = [];
  for (const copied of fitting) {
    lines.push(await merge(table, copied));
  }
  if (lines.length === 0) {
    lines.push(troubleLine("", { reason: translate("refusal-other-book") }));
  }
  return reportOnTakingIn(lines);
}

/**
 * Joins the book of the device's `other` table with that of this `table`.
 * @param {RecentTable} table
 * @param {RecentTable} other
 * @returns {Promise<Line>}
 */
async function joinTable(table, other) {
  // The version is read first, so that whatever the copy lacks has a later one.
  const shown = await tryCall("GET", `tables/${other.code}`);
  const fetched = await fetchCopy(other.code);
  if (!fetched.ok) {
    return troubleLine(labelOf(other), fetched.failure);
  }
  const copy = await readCopy(fetched.file);
  const line = await merge(table, copy.tables[0], { join: true });
  const isAllHere = !line.isTrouble && !line.isPartial;
  if (isAllHere && shown.ok && (await lookAtTable(other.code))?.owner) {
    joined = { table: other, version: shown.answer.version };
  }
  return line;
}

/**
 * Joins the `other` book with that of this `table`.
 * @param {RecentTable} table
 * @param {RecentTable | CopiedTable} other
 * @returns {Promise<Report>}
 */
async function joinBook(table, other) {
  const isFromFile = "toFile" in other;
  const line = await (isFromFile ? merge(table, other, { join: true }) : joinTable(table, other));
  return { heading: line.isTrouble ? "books-not-joined" : "books-joined", lines: [line] };
}

/**
 * Lists the tables of a picked file, and then the device's other tables, as the books to join.
 * @param {CopiedTable[]} fromFile
 */
async function listOtherBooks(fromFile) {
  const tables = (await playedTables()) ?? [];
  otherBooks = [...fromFile, ...tables.filter((table) => table.code !== code)];
  const list = findRequired("#join-books select", HTMLSelectElement);
  const options = otherBooks.map((book, index) => {
    const label = labelOf(book) || translate("copy-file");
    return create("option", { value: String(index) }, label);
  });
  list.replaceChildren(list.options[0], ...options);
  list.value = fromFile.length === 1 ? "0" : "";
}

function showOfferToDelete() {
  const button = findRequired("#delete-other", HTMLElement);
  button.hidden = joined === null;
  button.scrollIntoView({ block: "nearest" });
}

/**
 * Deletes the table whose book has been joined with this one, unless it has changed since.
 * @param {HTMLElement} button
 */
async function deleteOther(button) {
  if (!joined || !askToConfirm(button, { table: labelOf(joined.table) })) {
    return;
  }
  const { table, version } = joined;
  const shown = await call("GET", `tables/${table.code}`);
  if (!shown) {
    return;
  }
  if (shown.version !== version) {
    toast(translate("other-changed"), { sticky: true });
    return;
  }
  if (await call("DELETE", `tables/${table.code}`)) {
    noteDeleted(table.code);
    joined = null;
    showOfferToDelete();
    await listOtherBooks([]);
    toast(translate("other-deleted"));
  }
}

/**
 * Does some `work` on this table's book, and shows its report. No other can be started meanwhile.
 * @param {(table: RecentTable) => Promise<Report>} work
 * @param {() => Promise<void>} refresh
 */
async function workOnBook(work, refresh) {
  const controls = findAll("#upload, #join-books button");
  for (const control of controls) {
    control.toggleAttribute("disabled", true);
  }
  joined = null;
  showOfferToDelete();
  showReport({ heading: "copy-reading", lines: [] });
  try {
    const table = await lookAtTable(code);
    const unreachable = troubleLine("", { reason: translate("offline") });
    const report = table ? await work(table) : reportOnTakingIn([unreachable]);
    await refresh();
    showReport(report);
    showOfferToDelete();
  } finally {
    for (const control of controls) {
      control.toggleAttribute("disabled", false);
    }
  }
}

/**
 * Takes the copy in `file` into this table's book.
 * @param {Blob} file
 * @param {() => Promise<void>} refresh Draws the records again.
 */
export function takeCopyIntoBook(file, refresh) {
  return workOnBook((table) => takeIn(table, file), refresh);
}

/**
 * Makes the tools work, on a page that has them.
 * @param {() => Promise<void>} refresh Draws the records again.
 */
export function handleCopyTools(refresh) {
  on("change", "#join-books input", async (field) => {
    const file = /** @type {HTMLInputElement} */ (field).files?.[0];
    await listOtherBooks(file ? (await readCopy(file)).tables : []);
  });

  onSubmit("#join-books form", (form) => {
    const other = otherBooks[Number(findRequired("select", HTMLSelectElement, form).value)];
    if (askToConfirm(form, { table: labelOf(other) || translate("copy-file") })) {
      workOnBook((table) => joinBook(table, other), refresh);
    }
  });

  on("click", "#delete-other", deleteOther);

  // The app reads each table to list it, so that waits until somebody asks.
  find("#join-books")?.addEventListener("toggle", () => listOtherBooks([]), { once: true });
}
