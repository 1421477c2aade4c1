// Correcting a cell of the score sheet.

import { call } from "../helpers/api.js";
import { all, on, one } from "../helpers/dom.js";
import { LONGEST_TOTAL, keyOf } from "./keypad.js";

const dialog = /** @type {HTMLDialogElement} */ (one("#mend"));

/** The cell as it was when it was tapped. */
let cell = { name: "", text: "", number: 0, template: "", version: 0 };
let [typed, sending] = ["", false];

const version = () => Number(one("#table")?.dataset.version);

/** @param {string} text */
const complain = (text) => one(".warning", dialog)?.replaceChildren(text);

/** @param {string} text */
function type(text) {
  typed = text.slice(0, LONGEST_TOTAL);
  one("output", dialog)?.replaceChildren(...(typed ? [typed] : []));
}

/** @param {string} move */
async function correct(move) {
  if (sending) return;
  sending = true;
  // Others may have played on meanwhile. That is no reason to refuse, as long as the cell is as it was.
  const now = all("[data-cell]").find(
    ({ dataset, textContent }) => dataset.cell === cell.name && textContent === cell.text,
  );
  const entry = now
    ? { version: version(), number: Number(now.dataset.number) }
    : { version: cell.version, number: cell.number };
  if (
    await call(
      "POST",
      `tables/${one("#bar")?.dataset.code}/corrections`,
      { ...entry, move },
      complain,
    )
  )
    dialog.close();
  sending = false;
}

/** @param {string} key */
function press(key) {
  if (key === "close") dialog.close();
  else if (key === "erase") type(typed.slice(0, -1));
  else if (/^\d/.test(key)) type(typed + key);
  else if (key !== "enter") correct(key);
  else if (typed) correct(cell.template.replace("#", typed));
}

on("click", "#table[data-member] [data-cell]", (button) => {
  const { cell: name = "", number, template = "" } = button.dataset;
  cell = { name, text: button.textContent, number: Number(number), template, version: version() };
  one("#mend-title")?.replaceChildren(button.getAttribute("aria-label") ?? "");
  dialog.classList.toggle("adjustment", button.matches(".adjusted"));
  type("");
  complain("");
  dialog.showModal();
});

on("click", "#mend button", ({ dataset }) => press(dataset.mend ?? dataset.key ?? ""));

dialog.addEventListener("keydown", (event) => {
  const key = keyOf(event, Boolean(typed));
  if (!key) return;
  event.preventDefault();
  event.stopPropagation();
  press(key);
});
