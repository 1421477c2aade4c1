// The settings that apply as soon as they are changed, and what follows a call from a panel.

import { call } from "../helpers/api.js";
import { afterCall, makeCall } from "../helpers/calls.js";
import { on } from "../helpers/dom.js";
import { formValues } from "../helpers/forms.js";
import { code } from "./current.js";
import { closePanel } from "./panel.js";

let isApplyingSavedRules = false;

// A switch or a list applies at once, as people expect of one. What is typed waits for "Done".
on("change", '#settings select, #settings [role="switch"]:not([name="revalue"])', (field) => {
  const { name, form } = /** @type {HTMLInputElement} */ (field);
  if (form) {
    call("PATCH", `tables/${code}`, { [name]: formValues(form)[name] });
  }
});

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
