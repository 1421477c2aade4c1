// The fields of a form that hold house rules.

import { tryGet } from "./api.js";
import { showEndings } from "./endings.js";
import { fieldText, formValues, namedFields, RULE_PREFIX, setFieldText } from "./forms.js";

/** Who starts, and with what, belongs to one round and not to a set of rules. */
export const ROUND_RULES = { first: "", start: "" };

/**
 * Lists each house rule's field in `form`, with what it holds under `rules`. A rule that they leave
 * out has its usual value.
 * @param {HTMLFormElement} form
 * @param {Record<string, unknown>} rules
 */
function wantedTexts(form, rules) {
  const wanted = [];
  for (const field of namedFields(form)) {
    const key = field.name.slice(RULE_PREFIX.length);
    if (field.name.startsWith(RULE_PREFIX) && !(key in ROUND_RULES)) {
      const usual = field.closest("[data-usual]")?.getAttribute("data-usual");
      wanted.push({ field, text: String(rules[key] ?? usual) });
    }
  }
  return wanted;
}

/**
 * Makes the fields of `form` hold `rules`.
 * @param {HTMLFormElement} form
 * @param {Record<string, unknown>} rules
 */
export function fillRules(form, rules) {
  for (const { field, text } of wantedTexts(form, rules)) {
    setFieldText(field, text);
  }
  showEndings();
}

/**
 * Tells whether the fields of `form` hold `rules`.
 * @param {HTMLFormElement} form
 * @param {Record<string, unknown>} rules
 */
export function holdsRules(form, rules) {
  return wantedTexts(form, rules).every(({ field, text }) => fieldText(field) === text);
}

/**
 * Asks for the setup page of the game and the rules that `form` holds. It is refused if no game can
 * start with them.
 * @param {HTMLFormElement} form
 */
export function fetchSetupFor(form) {
  const { game, rules, children } = formValues(form);
  const query = new URLSearchParams({ game, ...rules });
  if (children) {
    query.set("children", "true");
  }
  return tryGet(`/new?${query}`);
}
