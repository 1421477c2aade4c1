// The forms that send a game played on paper: a score sheet, a game file or some final totals.

import { call } from "./api.js";
import { exists, find, findAll, findRequired, on } from "./dom.js";
import { formValues, onSubmit } from "./forms.js";
import { today } from "./time.js";

/**
 * The file that was picked in `form`, or else the text that was pasted into it.
 * @param {HTMLFormElement} form
 */
function pickedOrPasted(form) {
  const file = findRequired('[type="file"]', HTMLInputElement, form).files?.[0];
  return file ?? new Blob([findRequired("textarea", HTMLTextAreaElement, form).value]);
}

/**
 * Writes a game file from a form that has a row with a name and a total for each player.
 * @param {HTMLFormElement} form
 */
function totalsAsGameFile(form) {
  const names = [];
  const totals = [];
  for (const row of findAll(".row", form)) {
    const [name, total] = /** @type {HTMLInputElement[]} */ (findAll("input", row));
    // A player with no total did not play.
    if (total?.value) {
      names.push(name.value);
      totals.push(total.value);
    }
  }
  const lines = [
    `game = ${formValues(form).game}`,
    `players = ${names.join(", ")}`,
    `result ${totals.join(", ")}`,
  ];
  return new Blob([lines.join("\n")]);
}

/**
 * Sends what `form` holds, and shows in the form why it was refused, if it was.
 * @param {HTMLFormElement} form
 * @returns {Promise<any>} The answer, or null if the call failed.
 */
function sendPaper(form) {
  const warning = find(".warning", form);
  warning?.replaceChildren();
  const path = `${form.dataset.paper}?${new URLSearchParams(formValues(form))}`;
  const paper = exists('[type="file"]', form) ? pickedOrPasted(form) : totalsAsGameFile(form);
  return call("POST", path, paper, (failure) => warning?.replaceChildren(failure.reason));
}

/**
 * Makes the page's paper forms work.
 * @param {(answer: any) => unknown} onAccepted Is given the API's answer to each that is accepted.
 */
export function handlePaperForms(onAccepted) {
  // Only the device knows what day it is where the player is.
  on("focusin", '[data-paper] [type="date"]', (field) => field.setAttribute("max", today()));

  onSubmit("form[data-paper]", async (form) => {
    if (form.getAttribute("aria-busy")) {
      return;
    }
    form.setAttribute("aria-busy", "true");
    const answer = await sendPaper(form);
    form.removeAttribute("aria-busy");
    if (answer) {
      form.reset();
      onAccepted(answer);
    }
  });
}
