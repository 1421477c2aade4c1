// How well this device's player chooses: a grade for each round, and the mistakes to practise.

import { recall, remember } from "./storage.js";

/**
 * What the player's choices cost them in one round, which is named as `CODE:NUMBER`.
 * @typedef {{ round: string, game: string, cost: number }} Grade
 */

/**
 * A position in which the player chose badly. `drill` is the query that sets it up in the trainer.
 * @typedef {{ game: string, drill: string }} Mistake
 */

const GRADES_KEY = "grades";
const MISTAKES_KEY = "mistakes";
const MOST_KEPT = 300;

/**
 * Lists the grades, the oldest first.
 * @returns {Grade[]}
 */
function allGrades() {
  return recall(GRADES_KEY, []);
}

/**
 * Lists the mistakes, the longest waiting first.
 * @returns {Mistake[]}
 */
function allMistakes() {
  return recall(MISTAKES_KEY, []);
}

/**
 * Lists the cost of each graded round of `game`, the oldest first.
 * @param {string} game
 */
export function costsIn(game) {
  const grades = allGrades().filter((grade) => grade.game === game);
  return grades.map((grade) => grade.cost);
}

/**
 * Lists the mistakes in `game` that are still to be put right, the longest waiting first.
 * @param {string} game
 */
export function mistakesIn(game) {
  return allMistakes().filter((mistake) => mistake.game === game);
}

/**
 * Puts `mistake` at the back of the list, whether or not it was on it.
 * @param {Mistake} mistake
 */
export function rememberMistake(mistake) {
  const mistakes = allMistakes().filter((other) => other.drill !== mistake.drill);
  mistakes.push(mistake);
  remember(MISTAKES_KEY, mistakes.slice(-MOST_KEPT));
}

/**
 * Takes the mistake that `drill` sets up off the list.
 * @param {string} drill
 */
export function forgetMistake(drill) {
  const mistakes = allMistakes().filter((mistake) => mistake.drill !== drill);
  remember(MISTAKES_KEY, mistakes);
}

/**
 * Stores a round's grade and its mistakes, unless that round has been graded before.
 * @param {Grade} grade
 * @param {string[]} drills The query for each of the round's mistakes.
 */
export function rememberGrade(grade, drills) {
  const grades = allGrades();
  if (grades.some((known) => known.round === grade.round)) {
    return;
  }
  grades.push(grade);
  remember(GRADES_KEY, grades.slice(-MOST_KEPT));
  for (const drill of drills) {
    rememberMistake({ game: grade.game, drill });
  }
}
