// The settings that apply as soon as they are changed, and what follows a call from a panel.

import { call } from "../helpers/api.js";
import { afterCall, makeCall } from "../helpers/calls.js";
import { find, findRequired, on } from "../helpers/dom.js";
import { formValues, namedFields } from "../helpers/forms.js";
import { recallTableRules, rememberTableRules } from "../memory/table-rules.js";
import { code } from "./current.js";
import { beforeDismissal, closePanel } from "./panel.js";

let isApplyingSavedRules = false;

/**
 * The values that each form had when a dismissal last tried to save it, as JSON.
 * @type {WeakMap<HTMLFormElement, string>}
 */
const triedValues = new WeakMap();

/**
 * Tells whether `field` holds something that has not been sent.
 * @param {HTMLInputElement | HTMLSelectElement} field
 */
function isUnsent(field) {
  if (!(field instanceof HTMLInputElement)) {
    return false;
  }
  return field.name === "revalue" ? field.checked : field.value !== field.defaultValue;
}

/**
 * Saves what waits in the settings as "Done" would, which closes them if it succeeds.
 * @returns {boolean} Whether there was something to save.
 */
function saveUnsentSettings() {
  const form = find("#settings");
  if (!(form instanceof HTMLFormElement) || !namedFields(form).some(isUnsent)) {
    return false;
  }
  // Whoever has been told that these values cannot be saved must still be able to leave.
  const values = JSON.stringify(formValues(form));
  if (triedValues.get(form) === values) {
    return false;
  }
  triedValues.set(form, values);
  // The oldest browsers have no `requestSubmit`.
  if (form.reportValidity()) {
    form.dispatchEvent(new Event("submit", { bubbles: true, cancelable: true }));
  }
  return true;
}

/**
 * Where `event` picks another game, keeps the rules of the present one, and gives the pick those
 * that were kept for it.
 * @param {Event} event
 */
function keepRulesOfGame({ target }) {
  const picked = target instanceof Element && target.closest(".picker [data-call]");
  if (!(picked instanceof HTMLButtonElement)) {
    return;
  }
  const present = find('.picker [aria-pressed="true"]');
  if (present instanceof HTMLButtonElement) {
    rememberTableRules(code, present.value, present.dataset.body ?? "");
  }
  picked.dataset.body = recallTableRules(code)[picked.value] ?? picked.dataset.body;
}

beforeDismissal(saveUnsentSettings);

// A switch or a list applies at once, as people expect of one. What is typed waits until the
// settings are closed.
on("change", '#settings select, #settings [role="switch"]:not([name="revalue"])', (field) => {
  const { name, form } = /** @type {HTMLInputElement} */ (field);
  if (form) {
    call("PATCH", `tables/${code}`, { [name]: formValues(form)[name] });
  }
});

// A game that the host comes back to has the house rules that it had here before.
document.addEventListener("click", keepRulesOfGame, { capture: true });

// Saved rules apply at once too, and the panel stays open to show the game that they make.
on("rules-filled", "form", async (form) => {
  isApplyingSavedRules = true;
  await makeCall(form, formValues(/** @type {HTMLFormElement} */ (form)));
  isApplyingSavedRules = false;
});

afterCall((element) => {
  if ("reset" in element.dataset && element instanceof HTMLFormElement) {
    element.reset();
  }
  // Deleting the table leaves the page, and closing the panel would go back to it.
  const isLeaving = element.dataset.call === "DELETE";
  if ("close" in element.dataset && !isApplyingSavedRules && !isLeaving) {
    closePanel();
  }
});

// An opponent sits down under its own name, unless somebody has that. This runs before the call.
on("click", "#add-bot button", () => {
  const form = findRequired("#add-bot", HTMLFormElement);
  const opponent = find(":checked", form)?.dataset.opponent;
  const name = opponent ?? form.dataset.freeName;
  findRequired("[name=name]", HTMLInputElement, form).value = name ?? "";
});
