// House rules that this device keeps for another night.

import { all, make, on, one, recall, remember, showPressed, toast, word } from "./dom.js";
import { showEndings } from "./endings.js";
import { fields, values } from "./forms.js";

/** @typedef {{ name: string, game: string, preset?: string, rules: Record<string, string | boolean> }} Saved */

/** @returns {Saved[]} */
export const saved = () => recall("rules", []);

/** @param {Saved} gone @returns {Saved[]} */
const without = (gone) =>
  saved().filter(({ name, game }) => name !== gone.name || game !== gone.game);

/** @param {Saved} entry takes the place of any of its name and game */
export const keep = (entry) => remember("rules", [...without(entry), entry]);

/** Who starts, and with what, belongs to one round. */
const NOT_SAVED = ["rules.first", "rules.start"];

/** Fills the form in, and lets it show what it will now start. @param {HTMLElement} button @param {Saved} chosen */
function use(button, { game, preset = game, rules }) {
  const form = button.closest("form");
  for (const field of form
    ? fields(form).filter(({ name }) => name.startsWith("rules.") && !NOT_SAVED.includes(name))
    : []) {
    const usual = field.closest("[data-usual]")?.getAttribute("data-usual");
    const value = String(rules[field.name.slice("rules.".length)] ?? usual);
    if (field instanceof HTMLInputElement && field.type === "checkbox")
      field.checked = value === "true";
    else field.value = value;
  }
  Object.assign(form?.elements.namedItem("game") ?? {}, { value: preset });
  showEndings();
  for (const other of all("[data-saved] [aria-pressed]")) showPressed(other, other === button);
  form?.dispatchEvent(new Event("rules-filled", { bubbles: true }));
}

/** @param {Saved} entry @returns {HTMLElement} */
function chip(entry) {
  const button = make("button", { type: "button", onclick: () => use(button, entry) }, entry.name);
  const [forget, question] = [
    make("button", { type: "button", className: "quiet" }, "×"),
    `${word("forget")}: ${entry.name}`,
  ];
  showPressed(button, false);
  forget.setAttribute("aria-label", question);
  forget.onclick = () => {
    if (!confirm(question)) return;
    remember("rules", without(entry));
    list();
  };
  return make("span", {}, button, forget);
}

/** Lists the saved rules of the game whose form is showing. */
export function list() {
  for (const box of all("[data-saved]"))
    box.replaceChildren(
      ...saved()
        .filter(({ game }) => game === box.dataset.saved)
        .map(chip),
    );
}

on("click", "[data-save-rules]", (button) => {
  const [form, field] = [button.closest("form"), one("[data-rules-name]")];
  if (!form?.reportValidity() || !(field instanceof HTMLInputElement)) return;
  const name = field.value.trim() || new Date().toLocaleDateString();
  const { game: preset, rules } = values(form);
  const entry = {
    name,
    game: button.dataset.saveRules ?? "",
    preset,
    rules: { ...rules, first: "", start: "" },
  };
  keep(entry);
  list();
  toast(word("rules-saved"));
});
on("keydown", "[data-rules-name]", (_, event) => {
  if (!(event instanceof KeyboardEvent) || event.key !== "Enter") return;
  event.preventDefault();
  one("[data-save-rules]")?.click();
});
