// Setting a table up: open it, seat everybody, and on one screen start at once.

import { call, fragment } from "../helpers/api.js";
import { all, base, make, on, one, parse, recall, remember, today } from "../helpers/dom.js";
import { showEndings } from "../helpers/endings.js";
import { contribute } from "../table/fair.js";
import { values } from "../helpers/forms.js";
import { list } from "../helpers/saved-rules.js";

const form = /** @type {HTMLFormElement} */ (one("#setup"));
const names = one("#names");
const [least, most] = [Number(form.dataset.least), Number(form.dataset.most)];

/** The preset whose rules the fields show. Those of one that has just been picked may still be on their way. */
let filledFor = values(form).game;

const nameFields = () => /** @type {HTMLInputElement[]} */ (all("#names input"));

/** @param {string} value */
function addName(value = "") {
  const label = names?.dataset.label?.replace("#", String(nameFields().length + 1)) ?? "";
  const field = make("input", { value, placeholder: label, maxLength: 48, autocomplete: "off" });
  field.setAttribute("aria-label", label);
  names?.append(field);
}

/** There is always an empty field for one more, up to what the game seats. */
function offerAnother() {
  while (
    names &&
    nameFields().length < most &&
    (nameFields().length < 2 || nameFields().pop()?.value)
  )
    addName();
}

/** @param {string} way @param {number} count the animals tapped @param {number} bots @returns {string[]} */
function people(way, count, bots) {
  if (!names)
    return all("[data-name]")
      .slice(0, count)
      .map(({ dataset }) => dataset.name ?? "");
  const shown = nameFields().slice(0, way === "phones" ? 1 : most);
  const typed = shown.map(({ value }) => value.trim()).filter(Boolean);
  if (way === "phones") return typed;
  remember("names", typed);
  // Whoever types nothing still gets a game, under the names that the empty fields show.
  const wanted = Math.max(1, (typed.length ? least : 2) - bots) - typed.length;
  return [
    ...typed,
    ...shown
      .filter(({ value }) => !value.trim())
      .slice(0, Math.max(0, wanted))
      .map((field) => field.placeholder),
  ];
}

/** @returns {Promise<string | undefined>} the table's code, unless something was refused */
async function open() {
  const { way = "screen", count, bots: asked = 0, level = "casual", ...settings } = values(form);
  // A child who is alone plays against a bot.
  const bots = way === "real" ? 0 : Number(asked) + Number(count === "1");
  const seats = people(way, Number(count), bots).map((name) => ({ name, bot: null }));
  const botNames = (form.dataset.bots?.split(", ") ?? []).filter(
    (name) => !seats.some((seat) => seat.name === name),
  );
  for (let bot = 0; bot < bots; bot++) seats.push({ name: botNames[bot], bot: level });
  if (settings.game !== filledFor) settings.rules = {};
  // With real dice, people have settled who starts before they write the names down.
  if (way === "real") settings.rules.first ||= "1";

  const opened = await call("POST", "tables", {
    ...settings,
    rolls: way === "real" ? "real" : "virtual",
  });
  if (!opened) return undefined;
  const path = `tables/${opened.code}`;
  let good = true;
  for (const seat of seats) good &&= await call("POST", `${path}/seats`, seat);
  if (good && way !== "phones") {
    const table = await call("GET", path);
    if (table) await contribute(opened.code, 1, table.next_round.commit, true);
    good = await call("POST", `${path}/rounds`, { date: today() });
  }
  if (good) return opened.code;
  await call("DELETE", path, undefined, () => {});
  return undefined;
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (form.getAttribute("aria-busy")) return;
  form.setAttribute("aria-busy", "true");
  const code = await open();
  // It stays busy while the table's page loads, so that an impatient tap opens no second table.
  if (code) location.href = `${base}/t/${code}`;
  else form.removeAttribute("aria-busy");
});
addEventListener("pageshow", () => form.removeAttribute("aria-busy"));

/** Marks the way and the preset that are chosen; for children, every animal up to the one tapped. */
function showChosen() {
  const { way = "screen", count } = values(form);
  form.dataset.chosen = way;
  for (const { checked, name, value, parentElement } of /** @type {HTMLInputElement[]} */ (
    all(".tiles input")
  ))
    parentElement?.classList.toggle(
      "chosen",
      checked || (name === "count" && Number(value) <= Number(count)),
    );
}

let asked = 0;

/**
 * The title and "How to play" follow the house rules, so that what is shown is what starts.
 * @param {boolean} afresh whether a preset has been picked, whose rules replace those in the form
 */
async function showRules(afresh) {
  const [{ game, rules, children }, number] = [values(form), ++asked];
  const html = await fragment(
    `?${new URLSearchParams({ game, ...(!afresh && rules), ...(children && { children }) })}`,
  );
  if (!html || number !== asked) return;
  const page = parse(`<div>${html}</div>`);
  for (const id of ["#title", "#how", "#scoring", ...(afresh ? ["#rule-fields"] : [])])
    one(id)?.replaceChildren(...(one(id, page)?.childNodes ?? []));
  if (!afresh) return;
  filledFor = game;
  showEndings();
}

on("input", ".tiles", showChosen);
on("input", ".presets", () => showRules(true));
on("input", "[name^='rules.']", () => showRules(false));
on("rules-changed", "form", () => showRules(false));
on("rules-filled", "form", () => {
  filledFor = values(form).game;
  showChosen();
  showRules(false);
});
on("input", "#names", offerAnother);
on("keydown", "#names input", (field, event) => {
  const next = field.nextElementSibling;
  const goesOn =
    event instanceof KeyboardEvent &&
    event.key === "Enter" &&
    field instanceof HTMLInputElement &&
    field.value;
  if (!goesOn || !(next instanceof HTMLElement) || !next.offsetParent) return;
  event.preventDefault();
  next.focus();
});

/** @type {string[]} */
const lastTime = recall("names", []);
for (const name of lastTime.slice(0, most)) addName(name);
offerAnother();
showChosen();
list();
