// Sending a score sheet, a game file or some final totals.

import { call } from "./api.js";
import { all, on, one, today } from "./dom.js";
import { values } from "./forms.js";

/** @param {HTMLFormElement} form @returns {Blob} */
function paperIn(form) {
  const [file, pasted] = /** @type {HTMLInputElement[]} */ (
    ['[type="file"]', "textarea"].map((field) => one(field, form))
  );
  if (file) return file.files?.[0] ?? new Blob([pasted.value]);
  const rows = all(".row", form).map((row) =>
    /** @type {HTMLInputElement[]} */ (all("input", row)).map(({ value }) => value),
  );
  const played = rows.filter(([, total]) => total);
  const [names, totals] = [0, 1].map((column) => played.map((row) => row[column]).join(", "));
  return new Blob([`game = ${values(form).game}\nplayers = ${names}\nresult ${totals}`]);
}

/** @param {(answer: any) => unknown} taken is told what came of it */
export function takePaper(taken) {
  on("focusin", '[data-paper] [type="date"]', (field) => field.setAttribute("max", today()));
  on("submit", "form[data-paper]", async (element, event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (element);
    if (form.getAttribute("aria-busy")) return;
    form.setAttribute("aria-busy", "true");
    const complain = (/** @type {string} */ reason) =>
      one(".warning", form)?.replaceChildren(reason);
    complain("");
    const answer = await call(
      "POST",
      `${form.dataset.paper}?${new URLSearchParams(values(form))}`,
      paperIn(form),
      complain,
    );
    form.removeAttribute("aria-busy");
    if (!answer) return;
    form.reset();
    taken(answer);
  });
}
