// The odds page.

import { find, findAll, on } from "../helpers/dom.js";
import { download } from "../helpers/download.js";
import { waitForCloserAnswer } from "../link.js";

let hasTyped = false;

/**
 * Replaces an estimate with the closer answer once that is solved, unless reloading the page would
 * lose what is being typed.
 * @param {HTMLElement} note The line that says that solving is going on.
 */
async function reloadWhenSolved(note) {
  const isCloser = await waitForCloserAnswer(note.dataset.solving ?? "");
  if (isCloser && !hasTyped) {
    location.reload();
  } else {
    note.remove();
  }
}

// Another game has other house rules, so the form is fetched afresh, whatever its fields hold.
on("change", "select[name$='game']", (field) => {
  field.closest("form")?.setAttribute("novalidate", "");
  find(".study .primary")?.click();
});

on("input", ".study input", () => {
  hasTyped = true;
});

on("click", "[data-save-chart]", (button) => {
  const chart = find(".chart svg", button.closest(".card") ?? document);
  const svg = chart ? new XMLSerializer().serializeToString(chart) : "";
  download(new Blob([svg], { type: "image/svg+xml" }), button.dataset.saveChart ?? "");
});

on("click", "[data-save-sheet]", (button) => {
  const csv = button.dataset.sheet ?? "";
  download(new Blob([csv], { type: "text/csv" }), button.dataset.saveSheet ?? "");
});

on("click", "[data-print]", () => print());

for (const note of findAll("[data-solving]")) {
  reloadWhenSolved(note);
}
