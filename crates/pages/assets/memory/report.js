// What this tab last said of a copy on its home page. It outlasts a reload, but not the tab.

/** @import { Report } from "../helpers/copy-report.js" */

const KEY = "copy-report";

/**
 * Reads the report, if there is one.
 * @returns {Report | null}
 */
export function recallReport() {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? "null");
  } catch {
    return null;
  }
}

/**
 * Stores `report`, or that there is none.
 * @param {Report | null} report
 */
export function rememberReport(report) {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(report));
  } catch {
    // The report is on the page, and then lasts only as long as that does.
  }
}
