// The one state of the setup page, which is what its fields hold. The request that starts a game is
// read from them, the title and "How to play" follow them, and they are kept for the page's return.

import { recallForEntry, rememberForEntry } from "../memory/entry.js";
import { find, findAll, findRequired, on, parsePage } from "./dom.js";
import { showEndings } from "./endings.js";
import { fieldText, namedFields, setFieldText } from "./forms.js";
import { fetchSetupFor, fillRules } from "./rule-fields.js";
import { sleep } from "./time.js";

/**
 * What the fields hold, as far as that differs from how the page was drawn.
 * @typedef {{ fields: Record<string, string>, names: string[] }} SetupState
 */

const RETRY_MS = 2000;

/** The parts of the page that tell of the rules. */
const DESCRIPTIONS = ["#how", "#scoring"];

const form = findRequired("#setup", HTMLFormElement);

/** What each field held when the page was drawn. */
const drawnTexts = new Map(namedFields(form).map((field) => [field, fieldText(field)]));

/** Counts the requests for a description, so that one which has been overtaken is given up. */
let latestRequest = 0;

/**
 * What tells `field` from the others.
 * @param {HTMLInputElement | HTMLSelectElement} field
 */
function keyOf(field) {
  return field.type === "radio" ? `${field.name}=${field.value}` : field.name;
}

function saveState() {
  /** @type {SetupState} */
  const state = { fields: {}, names: [] };
  for (const [field, drawn] of drawnTexts) {
    if (fieldText(field) !== drawn) {
      state.fields[keyOf(field)] = fieldText(field);
    }
  }
  for (const field of /** @type {HTMLInputElement[]} */ (findAll("#names input"))) {
    state.names.push(field.value);
  }
  rememberForEntry(state);
}

/**
 * Puts back what the fields held when this page was last shown.
 * @returns {string[] | null} The names that were typed, or null on a first visit.
 */
export function restoreState() {
  /** @type {SetupState | null} */
  const state = recallForEntry();
  if (!state) {
    return null;
  }
  for (const [field, drawn] of drawnTexts) {
    setFieldText(field, state.fields[keyOf(field)] ?? drawn);
  }
  showEndings();
  describeRules();
  return state.names;
}

/**
 * Takes the title and the descriptions from `page`.
 * @param {HTMLElement} page
 */
function copyDescriptions(page) {
  for (const selector of ["#title", ...DESCRIPTIONS]) {
    find(selector)?.replaceChildren(...(find(selector, page)?.childNodes ?? []));
  }
}

/** Takes away whatever tells of other rules than the fields may hold by now. */
function clearDescriptions() {
  for (const selector of DESCRIPTIONS) {
    find(selector)?.replaceChildren();
  }
  const preset = find(".presets input:checked")?.parentElement;
  if (preset) {
    find("#title")?.replaceChildren(preset.textContent ?? "");
  }
}

/** Describes the rules that the fields hold, or says why they cannot be described. */
async function describeRules() {
  latestRequest += 1;
  const request = latestRequest;
  while (request === latestRequest) {
    const outcome = await fetchSetupFor(form);
    if (request !== latestRequest) {
      return;
    }
    find("#rules-warning")?.replaceChildren(outcome.ok ? "" : outcome.failure.reason);
    if (outcome.ok) {
      copyDescriptions(parsePage(outcome.answer));
      return;
    }
    clearDescriptions();
    if (outcome.failure.refusal) {
      return;
    }
    await sleep(RETRY_MS);
  }
}

on("input", ".presets input", (preset) => {
  fillRules(form, JSON.parse(preset.dataset.rules ?? "{}"));
  form.dispatchEvent(new Event("rules-changed", { bubbles: true }));
});
on("input", "[name^='rules.']", describeRules);
on("input", "#setup", saveState);
for (const type of ["rules-changed", "rules-filled"]) {
  on(type, "#setup", describeRules);
  on(type, "#setup", saveState);
}
