// The forms that send a game played on paper: a score sheet or a game file.

import { call } from "./api.js";
import { find, findRequired, on } from "./dom.js";
import { formValues, onSubmit } from "./forms.js";
import { translate } from "./messages.js";
import { today } from "./time.js";

/** @import { Failure } from "./api.js" */

/**
 * The file that was picked in `form`, or else the text that was pasted into it.
 * @param {HTMLFormElement} form
 */
function pickedOrPasted(form) {
  const file = findRequired('[type="file"]', HTMLInputElement, form).files?.[0];
  return file ?? new Blob([findRequired("textarea", HTMLTextAreaElement, form).value]);
}

/**
 * Sends past games. If that is one game, and it looks like one in the book, this asks whether it is
 * another, and if so sends it again.
 * @param {string} path
 * @param {URLSearchParams} query
 * @param {unknown} body
 * @param {(failure: Failure) => void} report
 * @returns {Promise<any>} The answer, or null if the call failed.
 */
export async function addAskingAboutDoubles(path, query, body, report) {
  const answer = await call("POST", `${path}?${query}`, body, report);
  const isOneDouble = answer?.added === 0 && answer.known === 1;
  if (!isOneDouble || !confirm(translate("add-again"))) {
    return answer;
  }
  query.set("again", "true");
  return call("POST", `${path}?${query}`, body, report);
}

/**
 * Sends what `form` holds, and shows in the form why it was refused, if it was.
 * @param {HTMLFormElement} form
 * @returns {Promise<any>} The answer, or null if the call failed.
 */
function sendPaper(form) {
  const warning = find(".warning", form);
  warning?.replaceChildren();
  const query = new URLSearchParams(formValues(form));
  return addAskingAboutDoubles(form.dataset.paper ?? "", query, pickedOrPasted(form), (failure) =>
    warning?.replaceChildren(failure.reason),
  );
}

/**
 * Makes the page's paper forms work.
 * @param {(answer: any) => unknown} onAccepted Is given the API's answer to each that is accepted.
 */
export function handlePaperForms(onAccepted) {
  // Only the device knows what day it is where the player is.
  on("focusin", ':is([data-paper], [data-result]) [type="date"]', (field) =>
    field.setAttribute("max", today()),
  );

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
