// Setting a table up: open it, seat everybody and, unless phones are to join, start at once. People
// who have a record book already are offered its table.
//
// The form's `way` is how the table is played: `screen` for one shared screen, `phones` for a phone
// each, `real` for real dice, `score` for real dice without a referee, and `contest` for many
// tables.
// The children's form has no such field and no names to type. It has a row of animals, and its
// `count` says how many of them play.

import { call, tryCall } from "../helpers/api.js";
import { findBook, isSameName, offerBook, setUpAt } from "../helpers/book-offer.js";
import { create, find, findAll, findRequired, isDisplayed, on } from "../helpers/dom.js";
import { formValues, onSubmit } from "../helpers/forms.js";
import { handlePlayAlone } from "../helpers/play-alone.js";
import { listSavedRules } from "../helpers/saved-rules.js";
import { keepChoices, offerSeveralPhones, restoreState } from "../helpers/setup-state.js";
import { goToTable, reloadOnReturn, startRound } from "../helpers/starting.js";
import {
  recallNames,
  recallOpponent,
  rememberNames,
  rememberOpponent,
} from "../memory/preferences.js";

/** @import { Seat } from "../helpers/book-offer.js" */
/** @import { Offer } from "../helpers/play-alone.js" */
/** @import { RecentTable } from "../memory/recent.js" */

const LONGEST_NAME = 48;

/** The number of name fields that an empty form has, and of players if none is filled in. */
const DEFAULT_PLAYERS = 2;

/** The fields that say nothing of a game against the computer. */
const PARTY_FIELDS = ["way", "bots", "level", "name", "locked"];

const form = findRequired("#setup", HTMLFormElement);
const fewestPlayers = Number(form.dataset.least);
const mostPlayers = Number(form.dataset.most);

/** The box around the name fields, which the children's form does not have. */
const nameBox = find("#names");

/** What the form holds before anybody changes it. */
const usualValues = formValues(form);

function nameFields() {
  return /** @type {HTMLInputElement[]} */ (findAll("#names input"));
}

/**
 * Adds a field for one more player's name.
 * @param {string} name
 */
function addNameField(name) {
  const number = String(nameFields().length + 1);
  const label = nameBox?.dataset.label?.replace("#", number) ?? "";
  const field = create("input", {
    value: name,
    placeholder: label,
    maxLength: LONGEST_NAME,
    autocomplete: "off",
  });
  field.setAttribute("aria-label", label);
  nameBox?.append(field);
}

function needsAnotherNameField() {
  const fields = nameFields();
  if (!nameBox || fields.length >= mostPlayers) {
    return false;
  }
  return fields.length < DEFAULT_PLAYERS || fields[fields.length - 1].value !== "";
}

/** Keeps an empty field ready for one more name, up to the number that the game seats. */
function offerAnotherNameField() {
  while (needsAnotherNameField()) {
    addNameField("");
  }
}

/**
 * Lists the names that have been typed into `fields`.
 * @param {HTMLInputElement[]} fields
 */
function typedNames(fields) {
  return fields.map((field) => field.value.trim()).filter((name) => name !== "");
}

/**
 * Lists the people who share this screen. Whoever types too few names still gets a game, under
 * the names that the empty fields show.
 * @param {number} botCount
 */
function namesForOneScreen(botCount) {
  const fields = nameFields().slice(0, mostPlayers);
  const typed = typedNames(fields);
  rememberNames(typed);

  const playersWanted = typed.length > 0 ? fewestPlayers : DEFAULT_PLAYERS;
  const peopleWanted = Math.max(1, playersWanted - botCount);
  const missing = Math.max(0, peopleWanted - typed.length);
  const emptyFields = fields.filter((field) => field.value.trim() === "");
  const placeholders = emptyFields.slice(0, missing).map((field) => field.placeholder);
  return [...typed, ...placeholders];
}

/**
 * Lists the people whom this device seats.
 * @param {{ way: string, animalCount: number, botCount: number }} party
 */
function peopleToSeat({ way, animalCount, botCount }) {
  if (!nameBox) {
    const animals = findAll("[data-name]").slice(0, animalCount);
    return animals.map((animal) => animal.dataset.name ?? "");
  }
  if (way === "phones") {
    // The others sit down from their own phones.
    return typedNames(nameFields().slice(0, 1));
  }
  return namesForOneScreen(botCount);
}

/**
 * Reads the form as the settings of a table, and its seats.
 * @param {string[]} otherPeople Those who are at the table already, whose names no bot may take.
 * @returns {{ settings: Record<string, unknown>, seats: Seat[], startsAtOnce: boolean }}
 */
function readForm(otherPeople = []) {
  const { way = "screen", count, bots = 0, level = "casual", ...settings } = formValues(form);
  const hasRealDice = way === "real" || way === "score";
  const animalCount = Number(count);

  let botCount = Number(bots);
  if (hasRealDice) {
    botCount = 0;
  } else if (animalCount === 1) {
    // A child who is alone plays against a bot.
    botCount += 1;
  }

  const people = peopleToSeat({ way, animalCount, botCount });
  /** @type {Seat[]} */
  const seats = people.map((name) => ({ name, bot: null }));
  const allBotNames = form.dataset.bots?.split(", ") ?? [];
  const opponent = find("[name=level] :checked")?.dataset.opponent;
  if (opponent) {
    allBotNames.unshift(opponent);
  }
  const takenNames = [...people, ...otherPeople];
  const freeBotNames = allBotNames.filter((name) => {
    return !takenNames.some((taken) => isSameName(taken, name));
  });
  for (let index = 0; index < botCount; index++) {
    seats.push({ name: freeBotNames[index], bot: level });
  }

  if (hasRealDice) {
    // With real dice, people have settled who starts before they write the names down.
    settings.rules.first ||= "1";
  }
  if (way === "score") {
    settings.rules.referee = false;
  }
  settings.rolls = hasRealDice ? "real" : "virtual";
  return { settings, seats, startsAtOnce: way !== "phones" };
}

/**
 * Adds `seats` to the table with `code`, in order.
 * @param {string} code
 * @param {Seat[]} seats
 * @returns {Promise<boolean>} Whether all of them were accepted.
 */
async function addSeats(code, seats) {
  for (const seat of seats) {
    const answer = await call("POST", `tables/${code}/seats`, seat);
    if (!answer) {
      return false;
    }
  }
  return true;
}

/**
 * Opens the table that the form describes.
 * @returns {Promise<string | null>} The table's code, or null if something was refused.
 */
async function openTable() {
  const { settings, seats, startsAtOnce } = readForm();
  const opened = await call("POST", "tables", settings);
  if (!opened) {
    return null;
  }
  let isReady = await addSeats(opened.code, seats);
  if (isReady && startsAtOnce) {
    isReady = await startRound(opened.code);
  }
  if (!isReady) {
    // The player has been told what was refused, and a failure to tidy up would only hide that.
    await tryCall("DELETE", `tables/${opened.code}?erase=true`);
    return null;
  }
  return opened.code;
}

/**
 * Opens a table that keeps a contest of the game that the form describes.
 * @returns {Promise<string | null>} The table's code, or null if something was refused.
 */
async function openContest() {
  const { game, rules, name } = formValues(form);
  const opened = await call("POST", "tables", { game, rules, name, locked: true });
  const isBegun = opened && (await call("PATCH", `tables/${opened.code}/contest`, {}));
  return isBegun ? opened.code : null;
}

/**
 * Picks those of `settings` that a table with a past takes: the game, its rules and dice, and what
 * was changed on this page. It keeps its name and its other options.
 * @param {Record<string, unknown>} settings
 */
function settingsForBook({ game, rules, rolls, ...options }) {
  const changed = Object.entries(options).filter(([key, value]) => {
    return key !== "name" && value !== usualValues[key];
  });
  return { ...Object.fromEntries(changed), game, rules, rolls };
}

/**
 * Starts the game that the form describes at `table`.
 * @param {RecentTable} table
 * @returns {Promise<string | null>} The table's code, or null if something was refused.
 */
async function playAt({ code, people }) {
  const { settings, seats } = readForm(people);
  const isSetUp = await setUpAt(code, settingsForBook(settings), seats);
  return isSetUp && (await startRound(code)) ? code : null;
}

/**
 * Starts the game at the table of these people's book if they want that, and else at a new one.
 * @returns {Promise<string | null>} The table's code, or null if it was cancelled or refused.
 */
async function startGame() {
  if (formValues(form).way === "contest") {
    return openContest();
  }
  // With a phone each, only the host's name is typed.
  const typed = formValues(form).way === "phones" ? [] : typedNames(nameFields());
  const table = await findBook(typed);
  if (!table) {
    return openTable();
  }
  const answer = await offerBook(table);
  if (answer === "there") {
    return playAt(table);
  }
  return answer === "apart" ? openTable() : null;
}

/** Marks the way and the preset that are chosen, or every animal up to the one that was tapped. */
function showChosenTiles() {
  const { way = "screen", count } = formValues(form);
  form.dataset.chosen = way;
  for (const tile of /** @type {HTMLInputElement[]} */ (findAll(".tiles input"))) {
    const isPlayingAnimal = tile.name === "count" && Number(tile.value) <= Number(count);
    tile.parentElement?.classList.toggle("chosen", tile.checked || isPlayingAnimal);
  }
}

/**
 * Makes `offer` one of the rules and the switches that the page shows.
 * @param {Offer} offer
 * @returns {Offer | null} Null if a field holds what no game can start with.
 */
function withFormSettings(offer) {
  if (!form.reportValidity()) {
    return null;
  }
  keepChoices();
  const { game, rules, ...others } = formValues(form);
  const options = Object.entries(others).filter(([key]) => !PARTY_FIELDS.includes(key));
  const opponent = find("#opponents :checked")?.getAttribute("value") ?? null;
  return { ...offer, game, rules, opponent, options: Object.fromEntries(options) };
}

/** Marks the opponent who is picked, and says who that is. */
function showOpponent() {
  for (const choice of /** @type {HTMLInputElement[]} */ (findAll("#opponents input"))) {
    choice.parentElement?.classList.toggle("chosen", choice.checked);
    if (choice.checked) {
      find("#about-opponent")?.replaceChildren(choice.dataset.about ?? "");
      rememberOpponent(choice.value);
    }
  }
}

function pickLastOpponent() {
  for (const choice of /** @type {HTMLInputElement[]} */ (findAll("#opponents input"))) {
    choice.checked = choice.value === recallOpponent();
  }
  showOpponent();
}

onSubmit("#setup", () => {
  keepChoices();
  goToTable(form, startGame);
});
handlePlayAlone(withFormSettings);
reloadOnReturn();

on("input", "#opponents", showOpponent);
on("click", "#setup", () => form.toggleAttribute("data-touched", true));
on("input", ".tiles", showChosenTiles);
on("rules-filled", "form", showChosenTiles);
on("input", "#names", offerAnotherNameField);

// Enter after a name goes on to the next field. In an empty or the last field it submits the form.
on("keydown", "#names input", (field, event) => {
  const isEnter = event instanceof KeyboardEvent && event.key === "Enter";
  const hasName = field instanceof HTMLInputElement && field.value !== "";
  const next = field.nextElementSibling;
  if (isEnter && hasName && next instanceof HTMLElement && isDisplayed(next)) {
    event.preventDefault();
    next.focus();
  }
});

for (const name of (restoreState() ?? recallNames()).slice(0, mostPlayers)) {
  addNameField(name);
}
offerAnotherNameField();
showChosenTiles();
pickLastOpponent();
listSavedRules();
offerSeveralPhones();
findRequired(".launch button", HTMLButtonElement, form).disabled = false;
