// The profile, which is drawn from this device's table for playing alone and from its grades.

import { tryGet } from "../helpers/api.js";
import { create, find, findAll, parseElement } from "../helpers/dom.js";
import { handlePlayAlone } from "../helpers/play-alone.js";
import { fetchProgressChart } from "../helpers/progress-chart.js";
import { deviceTables, findTableAlone } from "../helpers/tables.js";
import { today } from "../helpers/time.js";
import { allGrades, gradesIn } from "../memory/progress.js";
import { streakOn } from "../memory/puzzles.js";

/** @import { Failure } from "../helpers/api.js" */

/** The most grades that are told in words. */
const LATEST_GRADES = 10;

/**
 * Says why there are no cards. Empty ones would pass for a record that has been lost.
 * @param {Failure} failure
 */
function showFailure({ reason }) {
  find("#cards")?.replaceChildren(create("p", { className: "card warning" }, reason));
}

async function loadCards() {
  const tables = await deviceTables(showFailure);
  if (!tables) {
    return;
  }
  const likes = allGrades().flatMap((grade) => grade.like ?? []);
  const query = new URLSearchParams({
    streak: String(streakOn(today())),
    likes: likes.slice(-LATEST_GRADES).join(","),
  });
  const table = findTableAlone(tables);
  if (table) {
    query.set("table", table.code);
  }
  const outcome = await tryGet(`/profile/cards?${query}`);
  if (outcome.ok) {
    find("#cards")?.replaceWith(parseElement(outcome.answer));
  } else {
    showFailure(outcome.failure);
  }
}

async function loadCharts() {
  for (const card of findAll("[data-graded]")) {
    const game = card.dataset.graded ?? "";
    const chart = gradesIn(game).length > 0 && (await fetchProgressChart(game));
    if (chart) {
      card.append(chart);
      card.hidden = false;
    }
  }
}

handlePlayAlone();
loadCards();
loadCharts();
