// Several house rules each say how a round ends, and a form shows them as one list to pick from.
// Each rule keeps a field of its own, and those fields are what is sent.

import { findAll, findRequired, on } from "./dom.js";

/** The number of turns that is offered when an ending after a fixed number is picked. */
const DEFAULT_TURNS = "10";

/**
 * Tells whether the house rule is on.
 * @param {HTMLElement} rule
 */
function isRuleOn(rule) {
  const { value } = findRequired("input", HTMLInputElement, rule);
  return value !== "false" && value !== "0";
}

/**
 * Turns the house rule on or off.
 * @param {HTMLElement} rule
 * @param {boolean} isOn
 */
function setRule(rule, isOn) {
  const field = findRequired("input", HTMLInputElement, rule);
  if (field.type === "number") {
    field.value = isOn ? DEFAULT_TURNS : "0";
  } else {
    field.value = String(isOn);
  }
}

/** Makes each list show the ending that its rules amount to, which is the last one that is on. */
export function showEndings() {
  for (const group of findAll(".ending")) {
    const rules = findAll("[data-ending]", group);
    const active = rules.filter(isRuleOn).pop();
    const list = findRequired("select", HTMLSelectElement, group);
    list.value = active?.dataset.ending ?? list.options[0].value;
    for (const rule of rules) {
      rule.hidden = rule !== active;
    }
  }
}

on("change", ".ending select", (list) => {
  const picked = /** @type {HTMLSelectElement} */ (list).value;
  for (const rule of findAll("[data-ending]", list.closest(".ending") ?? document)) {
    setRule(rule, rule.dataset.ending === picked);
  }
  showEndings();
  list.dispatchEvent(new Event("rules-changed", { bubbles: true }));
});
