// The dialog that corrects a cell of the score sheet.

import { askToConfirm } from "../helpers/calls.js";
import { find, findAll, findRequired, on } from "../helpers/dom.js";
import { outbox, shownVersion, table } from "./current.js";
import { RULES_REFUSALS } from "./outbox.js";
import { flipSign, hasDigits, isDigitKey, keypadKey, shortenTotal } from "./typing.js";

/** @import { Failure } from "../helpers/api.js" */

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

/** The refusals of a correction that only a referee would give. */
const REFEREES_REFUSALS = [...RULES_REFUSALS, "clash", "ends-earlier"];

const dialog = findRequired("#mend", HTMLDialogElement);

/**
 * The cell that is being corrected, as it was when it was tapped.
 * @type {Cell}
 */
let tapped;

let typed = "";

/** The correction that was sent last, which the host may try again in another way. */
let triedMove = "";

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
 * Shows why a correction was refused, and the host's ways to make it all the same.
 * @param {Failure | null} failure Null hides both.
 */
function showRefusal(failure) {
  const { reason = "", code = "" } = failure ?? {};
  const canEnd = code === "ends-earlier";
  const canDropReferee = REFEREES_REFUSALS.includes(code) && "canDropReferee" in table.dataset;
  const hasWayOn = "host" in table.dataset && (canEnd || canDropReferee);
  find(".warning", dialog)?.replaceChildren(reason);
  find("#ways-on")?.toggleAttribute("hidden", !hasWayOn);
  find("#end-earlier")?.toggleAttribute("hidden", !canEnd);
  find("#correct-freely")?.toggleAttribute("hidden", !canDropReferee);
}

/**
 * Sets the new total, and shows it.
 * @param {string} total
 */
function setTyped(total) {
  typed = shortenTotal(total, tapped);
  // What is offered after a refusal is for the total that was refused.
  showRefusal(null);
  findRequired("output", HTMLElement, dialog).textContent = typed;
}

/**
 * Replaces the tapped cell's move with `move`, and closes the dialog if the table accepts that.
 * @param {string} move
 * @param {{ endEarlier?: boolean }} options
 */
async function correct(move, { endEarlier = false } = {}) {
  triedMove = move;
  // Others may have played on since the tap. That is no reason to refuse the correction, so it is
  // sent for the latest version as long as the cell is unchanged.
  const cells = findAll("[data-cell]").map(readCell);
  const unchanged = cells.find((cell) => cell.name === tapped.name && cell.text === tapped.text);
  const { version, number } = unchanged ?? tapped;

  const correction = { version, number, move, end_earlier: endEarlier };
  const isMade = await outbox.correct(correction, showRefusal);
  if (isMade) {
    dialog.close();
  }
}

/**
 * Goes on without the referee, as `button` offers, and makes the correction that was refused.
 * @param {HTMLElement} button
 */
async function correctWithoutReferee(button) {
  const version = shownVersion();
  if (!askToConfirm(button) || !(await outbox.tap("no-referee", version))) {
    return;
  }
  // The sheet has been written again, and its moves have other numbers.
  await outbox.waitForScreen();
  const cells = findAll("[data-cell]").map(readCell);
  tapped = cells.find((cell) => cell.name === tapped.name) ?? tapped;
  await correct(triedMove);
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
  dialog.showModal();
});

on("click", "#mend [data-mend]", (button) => press(button.dataset.mend ?? ""));
on("click", "#mend [data-key]", (button) => press(button.dataset.key ?? ""));
on("click", "#end-earlier", () => correct(triedMove, { endEarlier: true }));
on("click", "#correct-freely", correctWithoutReferee);

dialog.addEventListener("keydown", (event) => {
  const key = keypadKey(event, typed);
  if (key) {
    event.preventDefault();
    event.stopPropagation();
    press(key);
  }
});
