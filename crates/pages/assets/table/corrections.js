// The dialog that corrects a cell of the score sheet.

import { find, findAll, findRequired, on } from "../helpers/dom.js";
import { outbox, shownVersion } from "./current.js";
import { flipSign, hasDigits, isDigitKey, keypadKey, shortenTotal } from "./typing.js";

/**
 * A cell of the sheet, as it was drawn at one version of the table.
 * @typedef {object} Cell
 * @property {string} name Identifies the cell from one version to the next.
 * @property {string | null} text
 * @property {number} number The number of the move that it shows.
 * @property {string} template The move that corrects it, with `#` for the new total.
 * @property {boolean} isFree Whether its round has no referee.
 * @property {number} version
 */

const dialog = findRequired("#mend", HTMLDialogElement);

/**
 * The cell that is being corrected, as it was when it was tapped.
 * @type {Cell}
 */
let tapped;

let typed = "";

/**
 * Reads a cell from its button.
 * @param {HTMLElement} button
 * @returns {Cell}
 */
function readCell(button) {
  return {
    name: button.dataset.cell ?? "",
    text: button.textContent,
    number: Number(button.dataset.number),
    template: button.dataset.template ?? "",
    isFree: "free" in button.dataset,
    version: shownVersion(),
  };
}

/**
 * Shows why a correction was refused. An empty `reason` hides the warning.
 * @param {string} reason
 */
function showWarning(reason) {
  find(".warning", dialog)?.replaceChildren(reason);
}

/**
 * Sets the new total, and shows it.
 * @param {string} total
 */
function setTyped(total) {
  typed = shortenTotal(total, tapped);
  findRequired("output", HTMLElement, dialog).textContent = typed;
}

/**
 * Replaces the tapped cell's move with `move`, and closes the dialog if the table accepts that.
 * @param {string} move
 */
async function correct(move) {
  // Others may have played on since the tap. That is no reason to refuse the correction, so it is
  // sent for the latest version as long as the cell is unchanged.
  const cells = findAll("[data-cell]").map(readCell);
  const unchanged = cells.find((cell) => cell.name === tapped.name && cell.text === tapped.text);
  const { version, number } = unchanged ?? tapped;

  const isMade = await outbox.correct({ version, number, move }, showWarning);
  if (isMade) {
    dialog.close();
  }
}

/**
 * Handles one of the dialog's keys.
 * @param {string} key
 */
function press(key) {
  if (key === "close") {
    dialog.close();
  } else if (key === "erase") {
    setTyped(typed.slice(0, -1));
  } else if (key === "minus") {
    setTyped(dialog.classList.contains("signed") ? flipSign(typed) : typed);
  } else if (isDigitKey(key)) {
    setTyped(typed + key);
  } else if (key !== "enter") {
    // The other keys are named after their moves: `blitz`, `skip` and `none`.
    correct(key);
  } else if (hasDigits(typed)) {
    correct(tapped.template.replace("#", typed));
  }
}

on("click", "#table[data-member] [data-cell]", (button) => {
  tapped = readCell(button);
  find("#mend-title")?.replaceChildren(button.getAttribute("aria-label") ?? "");
  const isAdjustment = button.matches(".adjusted");
  dialog.classList.toggle("adjustment", isAdjustment);
  // An adjustment keeps the sign that it has.
  dialog.classList.toggle("signed", tapped.isFree && !isAdjustment);
  setTyped("");
  showWarning("");
  dialog.showModal();
});

on("click", "#mend button", (button) => press(button.dataset.mend ?? button.dataset.key ?? ""));

dialog.addEventListener("keydown", (event) => {
  const key = keypadKey(event, typed);
  if (key) {
    event.preventDefault();
    event.stopPropagation();
    press(key);
  }
});
