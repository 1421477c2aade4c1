// What every page has: the device's theme and language, and copying a link. It then loads the
// page's own module.

import { find, findAll, on, root } from "./helpers/dom.js";
import { showEndings } from "./helpers/endings.js";
import { toast, translate } from "./helpers/messages.js";
import { showStakes } from "./helpers/stakes.js";
import "./helpers/taps.js";
import { setLanguage } from "./link.js";
import { recallTheme, rememberTheme } from "./memory/preferences.js";

/**
 * What a field holds.
 * @typedef {{ value: string, checked: boolean }} FieldState
 */

/** Whether the page is dark, by the player's choice or else by the system's. */
function isDark() {
  if (root.classList.contains("dark")) {
    return true;
  }
  return !root.classList.contains("light") && matchMedia("(prefers-color-scheme: dark)").matches;
}

function switchTheme() {
  const theme = isDark() ? "light" : "dark";
  root.classList.remove("light", "dark");
  root.classList.add(theme);
  rememberTheme(theme);
}

function pageFields() {
  const fields = /** @type {HTMLInputElement[]} */ (findAll("main input, main select"));
  return fields.filter((field) => !field.closest("[data-own-state]"));
}

/** Keeps what has been typed in the browser's history, where it outlasts a reload. */
function saveTypedFields() {
  const typed = pageFields().map((field) => {
    if (field.value === field.defaultValue && field.checked === field.defaultChecked) {
      return null;
    }
    return { value: field.value, checked: field.checked };
  });
  history.replaceState({ ...history.state, typed }, "");
}

/** Puts back what `saveTypedFields` kept before the page was reloaded. */
function restoreTypedFields() {
  /** @type {(FieldState | null)[]} */
  const typed = history.state?.typed ?? [];
  history.replaceState({ ...history.state, typed: [] }, "");
  for (const [index, state] of typed.entries()) {
    // The fields are looked up each time, because typing a name may add a field for the next.
    const field = pageFields()[index];
    if (state && field && field.type !== "file") {
      field.value = state.value;
      field.checked = state.checked;
      field.dispatchEvent(new Event("input", { bubbles: true }));
    }
  }
}

on("click", "[data-theme]", switchTheme);

on("change", "[data-language]", (field) => {
  setLanguage(/** @type {HTMLSelectElement} */ (field).value);
  saveTypedFields();
  location.reload();
});

on("click", "[data-copy]", (button) => {
  const field = find(`#${button.dataset.copy}`);
  if (!(field instanceof HTMLInputElement)) {
    return;
  }
  field.select();
  // The clipboard API needs https, which a home network does not have.
  if (document.execCommand("copy")) {
    toast(translate("copied"));
  }
});

const chosenTheme = recallTheme();
if (chosenTheme) {
  root.classList.add(chosenTheme);
}

import(`./pages/${root.dataset.page}.js`).then(() => {
  restoreTypedFields();
  showEndings();
  showStakes();
  root.dataset.ready = "";
});
