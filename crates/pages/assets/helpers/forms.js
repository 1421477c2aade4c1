// Reading a form's fields in the form that the API takes.

import { on } from "./dom.js";

/** The start of the name of each field that holds a house rule. */
export const RULE_PREFIX = "rules.";

/**
 * Converts an amount of money, written with a point or a comma, to hundredths.
 * @param {string} text
 */
function toHundredths(text) {
  const decimal = text.trim().replace(",", ".");
  // With the leading zero, a lone point counts as nothing and a sign is not accepted.
  return Math.round(100 * Number(`0${decimal}`));
}

/**
 * The conversion for each field that the API takes as something other than text.
 * @type {Record<string, (text: string) => unknown>}
 */
const CONVERSIONS = {
  timer: Number,
  chip_value: toHundredths,
  returning: Boolean,
  out: Boolean,
  children: Boolean,
  deal_in: Boolean,
};

/**
 * Lists the inputs and selects of `form` that have a name.
 * @param {HTMLFormElement} form
 */
export function namedFields(form) {
  const fields = [];
  for (const element of form.elements) {
    const isField = element instanceof HTMLInputElement || element instanceof HTMLSelectElement;
    if (isField && element.name) {
      fields.push(element);
    }
  }
  return fields;
}

/**
 * Reads what `field` holds. For a switch or a radio button that is "true" or "false".
 * @param {HTMLInputElement | HTMLSelectElement} field
 */
export function fieldText(field) {
  return isTickable(field) ? String(field.checked) : field.value;
}

/**
 * Makes `field` hold `text`, as `fieldText` gives it.
 * @param {HTMLInputElement | HTMLSelectElement} field
 * @param {string} text
 */
export function setFieldText(field, text) {
  if (isTickable(field)) {
    field.checked = text === "true";
  } else {
    field.value = text;
  }
}

/**
 * Tells whether `field` is a switch or a radio button.
 * @param {HTMLInputElement | HTMLSelectElement} field
 * @returns {field is HTMLInputElement & { type: "checkbox" | "radio" }}
 */
function isTickable(field) {
  return field.type === "checkbox" || field.type === "radio";
}

/**
 * Reads `form` as the body of a call. A field named `rules.chips` goes into the object `rules`.
 * @param {HTMLFormElement} form
 */
export function formValues(form) {
  /** @type {Record<string, any>} */
  const body = {};
  for (const field of namedFields(form)) {
    const isChecked = field instanceof HTMLInputElement && field.checked;
    if (field.type === "radio" && !isChecked) {
      continue;
    }
    const convert = CONVERSIONS[field.name] ?? String;
    const value = field.type === "checkbox" ? isChecked : convert(field.value);
    if (field.name.startsWith(RULE_PREFIX)) {
      body.rules ??= {};
      body.rules[field.name.slice(RULE_PREFIX.length)] = value;
    } else {
      body[field.name] = value;
    }
  }
  return body;
}

/**
 * Handles the submission of the forms that match `selector`, in place of the browser.
 * @param {string} selector
 * @param {(form: HTMLFormElement, event: SubmitEvent) => unknown} handle
 */
export function onSubmit(selector, handle) {
  on("submit", selector, (form, event) => {
    event.preventDefault();
    handle(/** @type {HTMLFormElement} */ (form), /** @type {SubmitEvent} */ (event));
  });
}

/**
 * Unfolds the sections around an invalid field, since a hidden field cannot show what is wrong.
 * @param {Event} event
 */
function revealInvalidField(event) {
  for (const details of document.querySelectorAll("details")) {
    if (details.contains(/** @type {Node} */ (event.target))) {
      details.open = true;
    }
  }
}

// This event does not bubble, so it is caught on its way down.
document.addEventListener("invalid", revealInvalidField, { capture: true });
