// The one state of the setup page, which is what its fields hold. The request that starts a game is
// read from them, the title and "How to play" follow them, and they are kept for the page's return.

import { here } from "../link.js";
import { recallForEntry, rememberForEntry } from "../memory/entry.js";
import { recallSetup, rememberSetup } from "../memory/preferences.js";
import { find, findAll, findRequired, on, parsePage, root } from "./dom.js";
import { showEndings } from "./endings.js";
import { fieldText, formValues, namedFields, setFieldText } from "./forms.js";
import { fetchSetupFor, fillRules } from "./rule-fields.js";
import { sleep } from "./time.js";

/**
 * What the fields hold, as far as that differs from how the page was drawn.
 * @typedef {{ fields: Record<string, string>, names: string[] }} SetupState
 */

const RETRY_MS = 2000;

/** The fields whose choices do not carry over to another table. */
const FOR_ONE_TABLE = ["name", "rules.first", "rules.start"];

/** The key of each name in a fragment. No field has this name. */
const PLAYER_KEY = "player";

/** The parts of the page that tell of the rules. */
const DESCRIPTIONS = ["#about", "#how", "#scoring"];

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

/** Lists the text of each field that has been changed since the page was drawn. */
function changedFields() {
  /** @type {Record<string, string>} */
  const fields = {};
  for (const [field, drawn] of drawnTexts) {
    if (fieldText(field) !== drawn) {
      fields[keyOf(field)] = fieldText(field);
    }
  }
  return fields;
}

/** The game of this page, unless its address asks for more than that, such as house rules. */
function plainGame() {
  const query = new URLSearchParams(here.query);
  return [...query.keys()].length === 1 ? query.get("game") : null;
}

/** Keeps what has been chosen for the next visit, as a round is started. */
export function keepChoices() {
  const game = plainGame();
  if (game) {
    const lasting = Object.entries(changedFields()).filter(([key]) => !FOR_ONE_TABLE.includes(key));
    rememberSetup(game, Object.fromEntries(lasting));
  }
}

/**
 * Reads the state from the fields.
 * @returns {SetupState}
 */
function presentState() {
  const nameFields = /** @type {HTMLInputElement[]} */ (findAll("#names input"));
  return { fields: changedFields(), names: nameFields.map((field) => field.value) };
}

function saveState() {
  rememberForEntry(presentState());
  offerSeveralPhones();
}

/**
 * In an app that knows a server, links to the same setup there. The state goes in the fragment,
 * which a browser does not send.
 */
export function offerSeveralPhones() {
  const link = find("#several-phones");
  if (!(link instanceof HTMLAnchorElement) || !root.dataset.server) {
    return;
  }
  const { fields, names } = presentState();
  const fragment = new URLSearchParams(fields);
  if (formValues(form).way === "screen") {
    fragment.delete("way=screen");
    fragment.set("way=phones", "true");
  }
  for (const name of names.filter((name) => name !== "")) {
    fragment.append(PLAYER_KEY, name);
  }
  link.href = `${root.dataset.server}/new?${new URLSearchParams(here.query)}#${fragment}`;
  link.hidden = false;
}

/**
 * The state that an app has sent along in the address.
 * @returns {SetupState | null}
 */
function stateFromApp() {
  const fragment = new URLSearchParams(location.hash.slice(1));
  const fields = Object.fromEntries(fragment);
  const hasState = [...drawnTexts.keys()].some((field) => keyOf(field) in fields);
  return hasState ? { fields, names: fragment.getAll(PLAYER_KEY) } : null;
}

/**
 * Puts back what the fields held when this page was last shown, or else what an app has sent, or
 * else the last choices.
 * @returns {string[] | null} The names that were typed, or null on a first visit.
 */
export function restoreState() {
  /** @type {SetupState | null} */
  const state = recallForEntry() ?? stateFromApp();
  const game = plainGame();
  const fields = state?.fields ?? (game ? recallSetup(game) : {});
  if (state || Object.keys(fields).length > 0) {
    for (const [field, drawn] of drawnTexts) {
      setFieldText(field, fields[keyOf(field)] ?? drawn);
    }
    showEndings();
    describeRules();
  }
  return state?.names ?? null;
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

/**
 * Fills in the house rules that `control` stands for.
 * @param {HTMLElement} control
 */
function useRulesOf(control) {
  fillRules(form, JSON.parse(control.dataset.rules ?? "{}"));
  form.dispatchEvent(new Event("rules-changed", { bubbles: true }));
}

on("input", ".presets input", useRulesOf);
on("click", "#usual-rules", useRulesOf);
on("input", "[name^='rules.']", describeRules);
on("input", "#setup", saveState);
for (const type of ["rules-changed", "rules-filled"]) {
  on(type, "#setup", describeRules);
  on(type, "#setup", saveState);
}
