// The controls that save a form's house rules for another night, and fill them in again.

import { forgetRules, savedRules, saveRules } from "../memory/rules.js";
import { create, find, findAll, on, root, showPressed } from "./dom.js";
import { showEndings } from "./endings.js";
import { formValues, namedFields, RULE_PREFIX } from "./forms.js";
import { toast, translate } from "./messages.js";

/** @import { SavedRules } from "../memory/rules.js" */

/** Who starts, and with what, belongs to one round. These rules are saved empty and not used. */
const ROUND_RULES = { first: "", start: "" };

/**
 * Fills in the fields of `form` from `saved`.
 * @param {HTMLFormElement} form
 * @param {SavedRules} saved
 */
function fillForm(form, saved) {
  for (const field of namedFields(form)) {
    const key = field.name.slice(RULE_PREFIX.length);
    if (!field.name.startsWith(RULE_PREFIX) || key in ROUND_RULES) {
      continue;
    }
    // A rule that is newer than what was saved gets its usual value.
    const usual = field.closest("[data-usual]")?.getAttribute("data-usual");
    const value = String(saved.rules[key] ?? usual);
    if (field instanceof HTMLInputElement && field.type === "checkbox") {
      field.checked = value === "true";
    } else {
      field.value = value;
    }
  }

  const gameField = form.elements.namedItem("game");
  if (gameField && "value" in gameField) {
    gameField.value = saved.preset ?? saved.game;
  }
}

/**
 * Fills in the form around `button` from `saved`, and then sends the form a `rules-filled` event.
 * @param {HTMLElement} button
 * @param {SavedRules} saved
 */
function useRules(button, saved) {
  const form = button.closest("form");
  if (!form) {
    return;
  }
  fillForm(form, saved);
  showEndings();
  for (const other of findAll("[data-saved] [aria-pressed]")) {
    showPressed(other, other === button);
  }
  form.dispatchEvent(new Event("rules-filled", { bubbles: true }));
}

/**
 * Makes the two buttons for `saved`: one that uses the rules, and one that forgets them.
 * @param {SavedRules} saved
 */
function createButtons(saved) {
  const useButton = create("button", { type: "button" }, saved.name);
  showPressed(useButton, false);
  useButton.onclick = () => useRules(useButton, saved);

  const question = `${translate("forget")}: ${saved.name}`;
  const forgetButton = create("button", { type: "button", className: "quiet" }, "×");
  forgetButton.setAttribute("aria-label", question);
  forgetButton.onclick = () => {
    if (!confirm(question)) {
      return;
    }
    if (!forgetRules(saved)) {
      toast(translate("not-stored"));
    }
    listSavedRules();
  };

  return create("span", {}, useButton, forgetButton);
}

/** Lists the saved rules of the game whose form is showing. */
export function listSavedRules() {
  for (const list of findAll("[data-saved]")) {
    const forThisGame = savedRules().filter((saved) => saved.game === list.dataset.saved);
    list.replaceChildren(...forThisGame.map(createButtons));
  }
}

/** Names a set that was given no name, so that it replaces none here or on another device. */
function nameByTime() {
  const time = new Date().toLocaleString(root.lang, { dateStyle: "short", timeStyle: "short" });
  const taken = new Set(savedRules().map((saved) => saved.name));
  let name = time;
  for (let number = 2; taken.has(name); number++) {
    name = `${time} (${number})`;
  }
  return name;
}

on("click", "[data-save-rules]", (button) => {
  const form = button.closest("form");
  const nameField = find("[data-rules-name]");
  if (!form?.reportValidity() || !(nameField instanceof HTMLInputElement)) {
    return;
  }
  const values = formValues(form);
  const isKept = saveRules({
    name: nameField.value.trim() || nameByTime(),
    game: button.dataset.saveRules ?? "",
    preset: values.game,
    rules: { ...values.rules, ...ROUND_RULES },
  });
  listSavedRules();
  toast(translate(isKept ? "rules-saved" : "not-stored"));
});

// Enter in the name's field saves the rules, where it would otherwise submit the whole form.
on("keydown", "[data-rules-name]", (_field, event) => {
  if (event instanceof KeyboardEvent && event.key === "Enter") {
    event.preventDefault();
    find("[data-save-rules]")?.click();
  }
});
