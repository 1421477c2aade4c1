// The forms that enter a result by its totals or its places, and correct one.

import { call } from "./api.js";
import { find, findAll, on } from "./dom.js";
import { formValues, onSubmit } from "./forms.js";
import { translate } from "./messages.js";
import { today } from "./time.js";

/** @import { Failure } from "./api.js" */

/**
 * One player's part in a result, as the API takes it.
 * @typedef {{ name: string, score?: number, place?: number, in_person?: boolean }} Line
 */

/**
 * The field of `row` that holds `key`.
 * @param {Element} row
 * @param {string} key
 */
function fieldOf(row, key) {
  return /** @type {HTMLInputElement | null} */ (row.querySelector(`[data-key="${key}"]`));
}

/**
 * Reads a row. A field that is empty, or that the game has no use for, is left out.
 * @param {Element} row
 * @returns {Line}
 */
function readLine(row) {
  /** @type {Line} */
  const line = { name: fieldOf(row, "name")?.value.trim() ?? "" };
  const score = fieldOf(row, "score")?.value;
  if (score && !row.closest(".places-only")) {
    line.score = Number(score);
  }
  const place = fieldOf(row, "place")?.value;
  if (place) {
    line.place = Number(place);
  }
  if (fieldOf(row, "in_person")?.checked) {
    line.in_person = true;
  }
  return line;
}

/**
 * Reads the players of `form`. Where it can have any number of them, whoever has neither a total
 * nor a place did not play.
 * @param {HTMLFormElement} form
 */
function readPlayers(form) {
  const lines = findAll(".player", form).map(readLine);
  if (!("grows" in form.dataset)) {
    return lines;
  }
  return lines.filter((line) => line.score !== undefined || line.place !== undefined);
}

/**
 * Sends a past game. If it looks like one in the book, this asks whether it is another, and if so
 * sends it again.
 * @param {string} path
 * @param {unknown} body
 * @param {(failure: Failure) => void} report
 * @returns {Promise<any>} The answer, or null if the call failed.
 */
async function addAskingAboutDouble(path, body, report) {
  const answer = await call("POST", path, body, report);
  if (!answer?.known || !confirm(translate("add-again"))) {
    return answer;
  }
  return call("POST", `${path}?again=true`, body, report);
}

/**
 * Sends what `form` holds, and shows in the form why it was refused, if it was.
 * @param {HTMLFormElement} form
 * @param {() => unknown} redraw
 * @returns {Promise<any>} The answer, or null if the call failed.
 */
function send(form, redraw) {
  const warning = find(".warning", form);
  warning?.replaceChildren();
  /** @type {(failure: Failure) => Promise<void>} */
  const report = async (failure) => {
    if (failure.code === "outdated") {
      // The page then shows the result as it is, and the form keeps what has been typed.
      await redraw();
    }
    warning?.replaceChildren(failure.reason);
  };

  const [method, resource] = form.dataset.result?.split(" ") ?? [];
  const path = `tables/${find("[data-code]")?.dataset.code}/${resource}`;
  const { game, date } = formValues(form);
  const body = { game, date: date || null, players: readPlayers(form), edit: form.dataset.edit };
  if (method === "PATCH") {
    return call(method, path, body, report);
  }
  return addAskingAboutDouble(path, body, report);
}

/**
 * Shows the fields for totals only if the game that is picked in `form` has any.
 * @param {HTMLFormElement} form
 */
function showFieldsForGame(form) {
  const forPoints = form.dataset.forPoints?.split(" ");
  if (forPoints) {
    form.classList.toggle("places-only", !forPoints.includes(formValues(form).game));
  }
}

/**
 * Adds an empty row to `form` once its last has a name.
 * @param {HTMLFormElement} form
 */
function keepRowFree(form) {
  const last = findAll(".player", form).pop();
  if (last && "grows" in form.dataset && fieldOf(last, "name")?.value) {
    const row = /** @type {HTMLElement} */ (last.cloneNode(true));
    for (const field of row.querySelectorAll("input")) {
      field.value = "";
    }
    last.after(row);
  }
}

/**
 * Makes the page's result forms work.
 * @param {(answer: any) => unknown} onAccepted Is given the API's answer to each that is accepted.
 * @param {() => unknown} redraw Draws the page afresh.
 */
export function handleResultForms(onAccepted, redraw) {
  // Only the device knows what day it is where the player is.
  on("focusin", '[data-result] [type="date"]', (field) => field.setAttribute("max", today()));

  on("input", "form[data-result]", (element) => {
    const form = /** @type {HTMLFormElement} */ (element);
    showFieldsForGame(form);
    keepRowFree(form);
  });

  onSubmit("form[data-result]", async (form) => {
    if (form.getAttribute("aria-busy")) {
      return;
    }
    form.setAttribute("aria-busy", "true");
    const answer = await send(form, redraw);
    if (answer) {
      await onAccepted(answer);
      // The page is drawn afresh by now, so this brings out what it holds.
      form.reset();
      showFieldsForGame(form);
    }
    form.removeAttribute("aria-busy");
  });
}
