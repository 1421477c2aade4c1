// The home page: this device's tables, and opening and downloading files.

import { readCopy } from "../helpers/copy-file.js";
import { showReport } from "../helpers/copy-report.js";
import { downloadCopy, takeCopyIn } from "../helpers/copy.js";
import { base, create, find, findAll, on } from "../helpers/dom.js";
import { handleFiles } from "../helpers/preview.js";
import { allTables, deviceTables, playedTables } from "../helpers/tables.js";
import { recallReport, rememberReport } from "../memory/report.js";

/** @import { Failure } from "../helpers/api.js" */
/** @import { Report } from "../helpers/copy-report.js" */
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
 * Makes the line of the list that links to a table.
 * @param {RecentTable} table
 */
function createTableLine({ code, title, names }) {
  const link = create("a", { href: `${base}/t/${code}` });
  link.append(create("strong", {}, title), create("span", {}, names), create("code", {}, code));
  return create("li", {}, link);
}

async function listTables() {
  const tables = (await allTables(showFailure)) ?? [];
  const deleted = tables.filter((table) => table.deleted);
  find("#deleted ul")?.replaceChildren(...deleted.map(createTableLine));
  find("#deleted")?.toggleAttribute("hidden", deleted.length === 0);

  const lines = tables.filter((table) => !table.deleted).map(createTableLine);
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
 * Does some `work` on a copy, and shows its report. No other can be started meanwhile.
 * @param {string} heading The key of the message that shows while it lasts.
 * @param {() => Promise<Report | null>} work
 */
async function workOnCopy(heading, work) {
  const controls = findAll("#upload, #keep-copy");
  for (const control of controls) {
    control.toggleAttribute("disabled", true);
  }
  hideFailure();
  showReport({ heading, lines: [] });
  try {
    const report = await work();
    await listTables();
    showReport(report);
    rememberReport(report);
  } finally {
    for (const control of controls) {
      control.toggleAttribute("disabled", false);
    }
  }
}

/**
 * Takes in the copy that `file` holds.
 * @param {Blob} file
 */
async function openCopy(file) {
  const tables = await deviceTables(showFailure);
  return tables && takeCopyIn(await readCopy(file), tables);
}

async function keepCopy() {
  const tables = await playedTables(showFailure);
  return tables && downloadCopy(tables);
}

/** Shows the last report again to whoever comes back from one of the tables that it links to. */
function restoreReport() {
  const [arrival] = performance.getEntriesByType("navigation");
  if (arrival instanceof PerformanceNavigationTiming && arrival.type !== "navigate") {
    showReport(recallReport());
  } else {
    rememberReport(null);
  }
}

on("click", "#keep-copy", () => workOnCopy("copy-making", keepCopy));
handleFiles({
  previewPath: "/preview",
  apiPath: "imports",
  onAdded: goToTable,
  takeCopyIn: (file) => workOnCopy("copy-reading", () => openCopy(file)),
  showFailure: (failure) => {
    showReport(null);
    if (failure) {
      showFailure(failure);
    } else {
      hideFailure();
    }
  },
});
restoreReport();
listTables();
