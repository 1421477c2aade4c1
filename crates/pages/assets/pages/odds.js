// The odds page.

import { all, on, one, save } from "../helpers/dom.js";
import { deepened } from "../link.js";

// Another game has other house rules, so the form is fetched afresh.
on("change", "select[name$='game']", (field) => {
  field.closest("form")?.setAttribute("novalidate", "");
  one(".study .primary")?.click();
});

on("click", "[data-save-chart]", (button) => {
  const chart = one(".chart svg", button.closest(".card") ?? document);
  const file = new Blob([chart ? new XMLSerializer().serializeToString(chart) : ""], {
    type: "image/svg+xml",
  });
  save(file, button.dataset.saveChart ?? "");
});

on("click", "[data-save-sheet]", ({ dataset }) =>
  save(new Blob([dataset.sheet ?? ""], { type: "text/csv" }), dataset.saveSheet ?? ""),
);

on("click", "[data-print]", () => print());

// An estimate gives way to the closer answer, unless that would lose what is being typed.
let typing = false;
on("input", ".study input", () => (typing = true));
for (const note of all("[data-solving]")) {
  deepened(note.dataset.solving ?? "").then((closer) =>
    closer && !typing ? location.reload() : note.remove(),
  );
}
