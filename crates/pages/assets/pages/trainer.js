// The trainer. Its drills alternate between the player's own mistakes and close decisions, and a
// chart shows the player's progress.

import { tryGet } from "../helpers/api.js";
import { create, find, findRequired, on, parseElement } from "../helpers/dom.js";
import { nextButton, onAnswer, showDrill } from "../helpers/drills.js";
import { toast, translate } from "../helpers/messages.js";
import { fetchProgressChart } from "../helpers/progress-chart.js";
import { here } from "../link.js";
import { forgetMistake, mistakesIn, rememberMistake } from "../memory/progress.js";

/** The status of a drill whose rules or moves cannot be played. */
const IMPOSSIBLE_DRILL = 422;

const { game = "", rules = "" } = find("#trainer")?.dataset ?? {};

/** The query that set up the drill on the screen. */
let shownDrill = "";

let drillsShown = 0;

/** The list of the games and their presets, with the title that each was drawn with. */
const gameList = findRequired("#trainer select", HTMLSelectElement);
const titles = new Map([...gameList.options].map((option) => [option.value, option.text]));
const shownName = gameList.value;

/**
 * The name of the game or the preset that `query` sets up.
 * @param {string} query
 */
function nameIn(query) {
  return new URLSearchParams(query).get("game") ?? "";
}

/** The mistakes to practise here. Those of another preset in the list wait until that is picked. */
function dueMistakes() {
  return mistakesIn(game).filter(({ drill }) => {
    const name = nameIn(drill);
    return name === nameIn(rules) || name === shownName || !titles.has(name);
  });
}

/** Says how many mistakes are due here, and in the list how many wait under each other preset. */
function showMistakeCount() {
  const line = find("#due");
  const due = dueMistakes().map(({ drill }) => drill);
  line?.replaceChildren(due.length > 0 ? `${line.dataset.text} ${due.length}` : "");

  const elsewhere = mistakesIn(game).filter(({ drill }) => !due.includes(drill));
  for (const option of gameList.options) {
    const count = elsewhere.filter(({ drill }) => nameIn(drill) === option.value).length;
    const title = titles.get(option.value) ?? "";
    option.text = count > 0 ? `${title} (${count})` : title;
  }
}

/**
 * Loads a drill and shows it.
 * @param {string} drill The query that sets it up.
 */
async function loadDrill(drill) {
  nextButton.hidden = true;
  const { answer: html, failure } = await tryGet(`${here.path}/drill?${drill}`);
  if (!html) {
    // If this is a stored mistake, it would be refused again at every visit.
    if (failure?.refusal === IMPOSSIBLE_DRILL) {
      forgetMistake(drill);
    }
    nextButton.hidden = false;
    toast(translate("offline"));
    return;
  }

  // What was played in the round is no part of the position, by which a mistake is known.
  shownDrill = drill.replace(/&played=[^&]*/, "");
  drillsShown += 1;
  find("#drill")?.replaceWith(parseElement(html));
  // A mistake has the rules of its own round, which need not be those of the page.
  const howToPlay = find("#drill template");
  if (howToPlay instanceof HTMLTemplateElement) {
    find("#how")?.replaceChildren(howToPlay.content);
  }
  showDrill();
}

function loadNextDrill() {
  const [mistake] = dueMistakes();
  const isMistakeDue = drillsShown % 2 === 0;
  if (mistake && isMistakeDue) {
    loadDrill(mistake.drill);
  } else {
    loadDrill(`${rules}&seed=${Math.random()}`);
  }
}

async function loadProgressChart() {
  const chart = await fetchProgressChart(game);
  if (chart) {
    find("#progress")?.replaceChildren(chart);
  }
}

onAnswer((isRight) => {
  if (isRight) {
    forgetMistake(shownDrill);
  } else {
    rememberMistake({ game, drill: shownDrill });
  }
  showMistakeCount();
});

nextButton.addEventListener("click", loadNextDrill);

// Picking from a list submits its form. That takes a button, because the app needs the `submit`
// event, which `form.submit()` does not send, and the oldest browsers have no `requestSubmit`.
on("change", "#trainer select", (field) => {
  const button = create("button", { hidden: true });
  field.closest("form")?.append(button);
  button.click();
});

// Back brings this page up as it was left, with the game that was picked then.
addEventListener("pageshow", () => gameList.form?.reset());

showMistakeCount();
// A link from a review names the position to start with.
if (new URLSearchParams(here.query).has("moves")) {
  loadDrill(here.query.slice(1));
} else {
  loadNextDrill();
}
loadProgressChart();
