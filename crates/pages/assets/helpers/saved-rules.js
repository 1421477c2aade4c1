// The controls that save a form's house rules for another night, and fill them in again.

import { forgetRules, savedRules, saveRules } from "../memory/rules.js";
import { create, find, findAll, on, root, showPressed } from "./dom.js";
import { formValues } from "./forms.js";
import { toast, translate } from "./messages.js";
import { fetchSetupFor, fillRules, holdsRules, ROUND_RULES } from "./rule-fields.js";

/** @import { SavedRules } from "../memory/rules.js" */

/**
 * The saved rules that each button stands for.
 * @type {WeakMap<Element, SavedRules>}
 */
const rulesOfButton = new WeakMap();

/** Lights the buttons of those saved rules that their form holds, and no others. */
function showRulesInUse() {
  for (const button of findAll("[data-saved] [aria-pressed]")) {
    const form = button.closest("form");
    const saved = rulesOfButton.get(button);
    if (form && saved) {
      const isOfPreset = formValues(form).game === (saved.preset ?? saved.game);
      showPressed(button, isOfPreset && holdsRules(form, saved.rules));
    }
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
  fillRules(form, saved.rules);
  const gameField = form.elements.namedItem("game");
  if (gameField && "value" in gameField) {
    gameField.value = saved.preset ?? saved.game;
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
  rulesOfButton.set(useButton, saved);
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
  showRulesInUse();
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

for (const type of ["input", "rules-changed", "rules-filled"]) {
  on(type, "form", showRulesInUse);
}

on("click", "[data-save-rules]", async (button) => {
  const form = button.closest("form");
  const nameField = find("[data-rules-name]");
  if (!form?.reportValidity() || !(nameField instanceof HTMLInputElement)) {
    return;
  }
  const values = formValues(form);
  const checked = await fetchSetupFor(form);
  // Without an answer they are saved all the same, and are checked when a game starts.
  if (checked.failure?.refusal) {
    toast(checked.failure.reason);
    return;
  }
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
