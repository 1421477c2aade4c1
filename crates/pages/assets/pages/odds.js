// The odds page.

import { find, on } from "../helpers/dom.js";
import { download } from "../helpers/download.js";
import { showEndings } from "../helpers/endings.js";
import { reloadWhenSolved } from "../helpers/solving.js";

let hasTyped = false;

// Another game has other house rules, so the form is fetched afresh, whatever its fields hold.
on("change", "select[name$='game']", (field) => {
  field.closest("form")?.setAttribute("novalidate", "");
  find(".study .primary")?.click();
});

// Back brings this page up as it was left. A game that was picked then has another game's fields
// and results here, so the form goes back to what the results are of.
addEventListener("pageshow", (event) => {
  const form = find(".study");
  if (event.persisted && form instanceof HTMLFormElement) {
    form.reset();
    form.noValidate = false;
    showEndings();
  }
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

reloadWhenSolved(() => !hasTyped);
