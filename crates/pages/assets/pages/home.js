// The home page: this device's tables, and opening and downloading files.

import { call } from "../helpers/api.js";
import { downloadCopy, importCopy, readCopy } from "../helpers/copy.js";
import { base, create, find, findAll, isApp, on } from "../helpers/dom.js";
import { toast, translate } from "../helpers/messages.js";
import { handlePaperForms } from "../helpers/paper.js";
import { recentTables } from "../memory/recent.js";

/** @import { Failure } from "../helpers/api.js" */
/** @import { Copy } from "../helpers/copy.js" */
/** @import { RecentTable } from "../memory/recent.js" */

/** The number of tables that are in sight. The rest are folded away. */
const TABLES_SHOWN = 8;

/**
 * Shows what went wrong. It may take some reading, so it stays until the next try.
 * @param {Failure} failure
 */
function showFailure({ reason, code }) {
  const isAboutFormat = code === "bad-file" || code === "too-large";
  find("#example")?.toggleAttribute("hidden", !isAboutFormat);
  find("#trouble p")?.replaceChildren(reason);
  const box = find("#trouble");
  box?.removeAttribute("hidden");
  box?.scrollIntoView({ block: "center" });
}

function hideFailure() {
  find("#trouble")?.toggleAttribute("hidden", true);
}

/**
 * Lists this device's tables, the latest first.
 * @returns {Promise<RecentTable[]>}
 */
async function ownTables() {
  if (!isApp) {
    return recentTables();
  }
  const stored = await call("GET", "tables", undefined, showFailure);
  return stored ?? [];
}

/**
 * Makes the line of the list that links to a table.
 * @param {RecentTable} table
 */
function createTableLine({ code, title, names }) {
  const link = create("a", { href: `${base}/t/${code}` });
  link.append(create("strong", {}, title), create("span", {}, names), create("code", {}, code));
  return create("li", {}, link);
}

async function listTables() {
  const tables = await ownTables();
  const lines = tables.map(createTableLine);
  const [shownList, foldedList] = findAll("#recent ul");
  shownList.replaceChildren(...lines.slice(0, TABLES_SHOWN));
  foldedList.replaceChildren(...lines.slice(TABLES_SHOWN));
  find("#recent")?.toggleAttribute("hidden", lines.length === 0);
  find("#recent details")?.toggleAttribute("hidden", lines.length <= TABLES_SHOWN);
}

/**
 * Goes to a table that has just been opened.
 * @param {{ code: string }} table
 */
function goToTable(table) {
  location.href = `${base}/t/${table.code}`;
}

/**
 * Imports a copy of the app's tables, and shows what came of it.
 * @param {Copy} copy
 */
async function openCopy(copy) {
  const trouble = await importCopy(copy);
  await listTables();
  if (trouble) {
    showFailure({ reason: trouble });
    return;
  }
  find("#recent")?.scrollIntoView();
  toast(translate("taken-in"));
}

/**
 * Opens a table from a game file or a score sheet, and goes to it.
 * @param {Blob} file
 */
async function openGameFile(file) {
  const table = await call("POST", "imports", file, showFailure);
  if (table) {
    goToTable(table);
  }
}

on("change", "#upload", async (element) => {
  const field = /** @type {HTMLInputElement} */ (element);
  const file = field.files?.[0];
  if (!file) {
    return;
  }
  hideFailure();
  const copy = await readCopy(file);
  if (copy) {
    await openCopy(copy);
  } else {
    await openGameFile(file);
  }
  // An emptied field reports a change even if the same file is picked again.
  field.value = "";
});

on("click", "#keep-copy", downloadCopy);
handlePaperForms(goToTable);
listTables();
