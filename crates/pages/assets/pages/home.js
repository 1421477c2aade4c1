// The home page: what this device can go on with, its tables, and opening and downloading files.

import { tryGet } from "../helpers/api.js";
import { readCopy } from "../helpers/copy-file.js";
import { showReport } from "../helpers/copy-report.js";
import { downloadCopy, takeCopyIn } from "../helpers/copy.js";
import { base, create, find, findAll, isApp, on, parseElement } from "../helpers/dom.js";
import { handleFiles } from "../helpers/preview.js";
import { goToTable, reloadOnReturn, startRound } from "../helpers/starting.js";
import { allTables, deviceTables, playedTables } from "../helpers/tables.js";
import { today } from "../helpers/time.js";
import { allPuzzles, marksOn, streakOn } from "../memory/puzzles.js";
import { hasPlayedAt } from "../memory/recent.js";
import { recallReport, rememberReport } from "../memory/report.js";

/** @import { Failure } from "../helpers/api.js" */
/** @import { Report } from "../helpers/copy-report.js" */
/** @import { RecentTable } from "../memory/recent.js" */

/** How many of the latest tables are looked at for a game to go on with. */
const LATEST_TABLES = 12;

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
  link.append(create("strong", {}, title), create("span", {}, names));
  if (!isApp) {
    link.append(create("code", {}, code));
  }
  return create("li", {}, link);
}

async function listTables() {
  const tables = (await allTables(showFailure)) ?? [];
  const deleted = tables.filter((table) => table.deleted);
  find("#deleted ul")?.replaceChildren(...deleted.map(createTableLine));
  find("#deleted")?.toggleAttribute("hidden", deleted.length === 0);

  const kept = tables.filter((table) => !table.deleted);
  find("#recent ul")?.replaceChildren(...kept.map(createTableLine));
  find("#recent")?.toggleAttribute("hidden", kept.length === 0);
  await showWhatIsNext(kept.filter(hasPlayedAt));
}

/**
 * Leads with what there is to go on with, on a device that has been here before.
 * @param {RecentTable[]} tables Those that it has played at, the latest first.
 */
async function showWhatIsNext(tables) {
  const section = find("#returning");
  if (!section || tables.length + allPuzzles().length === 0) {
    return;
  }
  const codes = tables.slice(0, LATEST_TABLES).map((table) => table.code);
  const query = new URLSearchParams({
    tables: codes.join(","),
    marks: marksOn(today()),
    streak: String(streakOn(today())),
  });
  const outcome = await tryGet(`/now?${query}`);
  if (!outcome.ok) {
    showFailure(outcome.failure);
    return;
  }
  find("#now")?.replaceWith(parseElement(outcome.answer));
  find(".games")?.before(section);
  find(".hero")?.classList.add("unseen");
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

on("click", "[data-play-again]", (button) => {
  const code = button.dataset.playAgain ?? "";
  goToTable(button, async () => ((await startRound(code)) ? code : null));
});
on("click", "#keep-copy", () => workOnCopy("copy-making", keepCopy));
handleFiles({
  previewPath: "/preview",
  apiPath: "imports",
  onAdded: ({ code }) => location.assign(`${base}/t/${code}`),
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
reloadOnReturn();
restoreReport();
listTables();
