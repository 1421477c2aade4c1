// Several house rules each say how a round ends, and a form shows them as one choice.

import { all, on, one } from "./dom.js";

const USUAL_TURNS = "10";

/** @param {HTMLElement} rule @returns {HTMLInputElement} */
const fieldOf = (rule) => /** @type {HTMLInputElement} */ (one("input", rule));

/** Shows the choice that the rules amount to: the last that is on. */
export function showEndings() {
  for (const ending of all(".ending")) {
    const [rules, choice] = [
      all("[data-ending]", ending),
      /** @type {HTMLSelectElement} */ (one("select", ending)),
    ];
    const chosen = rules.filter((rule) => !["false", "0"].includes(fieldOf(rule).value)).pop();
    choice.value = chosen?.dataset.ending ?? choice.options[0].value;
    for (const rule of rules) rule.hidden = rule !== chosen;
  }
}

on("change", ".ending select", (choice) => {
  for (const rule of all("[data-ending]", choice.closest(".ending") ?? document)) {
    const [field, chosen] = [
      fieldOf(rule),
      rule.dataset.ending === /** @type {HTMLSelectElement} */ (choice).value,
    ];
    field.value = field.type === "number" ? (chosen ? USUAL_TURNS : "0") : String(chosen);
  }
  showEndings();
  choice.dispatchEvent(new Event("rules-changed", { bubbles: true }));
});
