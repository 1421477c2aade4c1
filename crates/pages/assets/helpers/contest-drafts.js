// What has been typed for a contest's table and is not saved. It is marked so, and it outlasts a
// reload and a look at another round.

import { recallForTab, rememberForTab } from "../memory/entry.js";
import { findAll, on } from "./dom.js";

/**
 * `edit` is that of the result which the table had when the typing began. `texts` are by
 * `keyOfField`.
 * @typedef {{ edit: string | null, texts: Record<string, string> }} Draft
 */

/**
 * Lists the fields of a table's `form`.
 * @param {HTMLElement} form
 */
function fieldsOf(form) {
  return /** @type {HTMLInputElement[]} */ (findAll("input", form));
}

/**
 * What tells `field` from the others of its table, in any language and order of seats.
 * @param {HTMLInputElement} field
 */
function keyOfField(field) {
  return `${field.dataset.key} ${field.parentElement?.dataset.name}`;
}

/**
 * Reads the draft of the table that `form` is for.
 * @param {HTMLElement} form
 * @returns {Draft | null}
 */
export function draftOf(form) {
  return recallForTab(`draft-${form.dataset.table}`);
}

/**
 * Keeps what `form` holds as a change of the result with this `edit`, unless that is what is saved.
 * @param {HTMLElement} form
 * @param {string | null} edit
 */
export function keepDraft(form, edit = form.dataset.edit ?? null) {
  const changed = fieldsOf(form).filter((field) => field.value !== field.defaultValue);
  const texts = Object.fromEntries(changed.map((field) => [keyOfField(field), field.value]));
  rememberForTab(`draft-${form.dataset.table}`, changed.length > 0 ? { edit, texts } : null);
  form.toggleAttribute("data-unsaved", changed.length > 0);
}

/** Puts each table's draft into its form. */
export function showDrafts() {
  for (const form of findAll("[data-table]")) {
    const draft = draftOf(form);
    form.toggleAttribute("data-unsaved", draft !== null);
    for (const field of fieldsOf(form)) {
      const text = draft?.texts[keyOfField(field)];
      // A field that is being typed in may hold half a number, which reads as none.
      if (text !== undefined && field.value !== text) {
        field.value = text;
      }
    }
  }
}

on("input", "[data-table]", (form) => keepDraft(form, draftOf(form)?.edit));
