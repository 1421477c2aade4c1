// What this device remembers of how its player chooses: a grade for each round, and the mistakes still to put right.

import { recall, remember } from "../helpers/dom.js";

/**
 * @typedef {{ round: string, game: string, cost: number }} Grade
 * @typedef {{ game: string, drill: string }} Mistake a drill is the query that sets its position up
 */

const KEPT = 300;

/** @param {string} game @returns {number[]} the oldest first */
export const costs = (game) =>
  recall("grades", /** @type {Grade[]} */ ([]))
    .filter((grade) => grade.game === game)
    .map(({ cost }) => cost);

/** @returns {Mistake[]} the longest waiting first */
export const mistakes = () => recall("mistakes", []);

/** One that is got wrong goes to the back. @param {Mistake} mistake @param {boolean} right */
export function drilled(mistake, right) {
  const others = mistakes().filter(({ drill }) => drill !== mistake.drill);
  remember("mistakes", [...others, ...(right ? [] : [mistake])].slice(-KEPT));
}

/** Keeps a round's grade, once. @param {string} round @param {DOMStringMap} grade */
export function keepGrade(round, { game = "", cost, mistakes = "" }) {
  /** @type {Grade[]} */
  const grades = recall("grades", []);
  if (grades.some((grade) => grade.round === round)) return;
  remember("grades", [...grades, { round, game, cost: Number(cost) }].slice(-KEPT));
  for (const drill of mistakes.split(" ").filter(Boolean)) drilled({ game, drill }, false);
}
