// The trainer. Its drills alternate between the player's own mistakes and close decisions, and a
// chart shows the player's progress.

import { fetchHtml } from "../helpers/api.js";
import {
  create,
  find,
  findAll,
  findRequired,
  isDisplayed,
  on,
  parseElement,
} from "../helpers/dom.js";
import { toast, translate } from "../helpers/messages.js";
import { here } from "../link.js";
import { costsIn, forgetMistake, mistakesIn, rememberMistake } from "../memory/progress.js";
import { showPickedDice } from "../table/choosing.js";
import { layOut } from "../table/layout.js";

/** The status of a drill whose rules or moves cannot be played. */
const IMPOSSIBLE_DRILL = 422;

const { game = "", rules = "" } = find("#trainer")?.dataset ?? {};

/** This button is hidden while a drill is loading or waiting for its answer. */
const nextButton = findRequired("#next-drill", HTMLElement);

/** The query that set up the drill on the screen. */
let shownDrill = "";

let drillsShown = 0;

function showMistakeCount() {
  const line = find("#due");
  const count = mistakesIn(game).length;
  line?.replaceChildren(count > 0 ? `${line.dataset.text} ${count}` : "");
}

/**
 * Loads a drill and shows it.
 * @param {string} drill The query that sets it up.
 */
async function loadDrill(drill) {
  nextButton.hidden = true;
  const { html, refusal } = await fetchHtml(`/drill?${drill}`);
  if (!html) {
    // If this is a stored mistake, it would be refused again at every visit.
    if (refusal === IMPOSSIBLE_DRILL) {
      forgetMistake(drill);
    }
    nextButton.hidden = false;
    toast(translate("offline"));
    return;
  }

  shownDrill = drill;
  drillsShown += 1;
  find("#drill")?.replaceWith(parseElement(html));
  showPickedDice(String(drillsShown));
  layOut();
  // The button that had the focus has just been hidden, except on a page that has just opened.
  if (drillsShown > 1) {
    const firstControl = findAll("#drill button").find(isDisplayed);
    firstControl?.focus({ preventScroll: true });
  }
}

function loadNextDrill() {
  const [mistake] = mistakesIn(game);
  const isMistakeDue = drillsShown % 2 === 0;
  if (mistake && isMistakeDue) {
    loadDrill(mistake.drill);
  } else {
    loadDrill(`${rules}&seed=${Math.random()}`);
  }
}

async function loadProgressChart() {
  const costs = costsIn(game).map((cost) => cost.toFixed(5));
  const { html } = await fetchHtml(`/progress?costs=${costs.join(",")}`);
  if (html) {
    find("#progress")?.replaceWith(parseElement(html));
  }
}

// A drill comes with a hidden answer for each choice, so a move here is sent nowhere.
on("click", "#drill [data-move]", (button) => {
  const answers = findAll("[data-answer]");
  const answer = answers.find((line) => line.dataset.answer === button.dataset.move);
  const isAnsweredAlready = !nextButton.hidden;
  if (!answer || isAnsweredAlready) {
    return;
  }
  if ("right" in answer.dataset) {
    forgetMistake(shownDrill);
  } else {
    rememberMistake({ game, drill: shownDrill });
  }
  answer.hidden = false;
  nextButton.hidden = false;
  find("#controls")?.remove();
  nextButton.focus();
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

showMistakeCount();
// A link from a review names the position to start with.
if (new URLSearchParams(here.query).has("moves")) {
  loadDrill(here.query.slice(1));
} else {
  loadNextDrill();
}
loadProgressChart();
