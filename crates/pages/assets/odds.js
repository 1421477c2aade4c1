// The odds page.

import { on, one, save } from "./dom.js";

// Another game has other house rules, so the form is fetched afresh.
on("change", "select[name$='game']", (field) => {
  field.closest("form")?.setAttribute("novalidate", "");
  one(".study .primary")?.click();
});

on("click", "[data-save-chart]", (button) => {
  const chart = one(".chart svg", button.closest(".card") ?? document);
  const file = new Blob([chart ? new XMLSerializer().serializeToString(chart) : ""], { type: "image/svg+xml" });
  save(file, button.dataset.saveChart ?? "");
});
