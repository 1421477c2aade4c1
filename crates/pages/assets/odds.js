// The odds page.

import { make, on, one } from "./dom.js";

// Another game has other house rules, so the form is fetched afresh.
on("change", "select[name$='game']", (field) => field.closest("form")?.submit());

on("click", "[data-save-chart]", (button) => {
  const chart = one(".chart svg", button.closest(".card") ?? document);
  const file = new Blob([chart ? new XMLSerializer().serializeToString(chart) : ""], { type: "image/svg+xml" });
  make("a", { href: URL.createObjectURL(file), download: "dicecup-chart.svg" }).click();
});
