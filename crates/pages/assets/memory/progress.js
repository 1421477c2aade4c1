// How well this device's player chooses: a grade for each round, and the mistakes to practise.

import { recall, remember } from "./storage.js";
import { byTime, countChanges, isVersion, latestVersions, notAfter } from "./versions.js";

/** @import { ListMerge, Version } from "./versions.js" */

/**
 * What the player's choices cost them in one round.
 * @typedef {object} Grade
 * @property {string} round Its name, as `CODE:NUMBER`.
 * @property {number} [revisions] How often it had been undone or corrected by then.
 * @property {string} game
 * @property {number} cost
 * @property {string} [unit] What the cost is counted in, which is `chance` unless it says.
 * @property {boolean} [isEstimate]
 * @property {string} [like] The opponent whose choices would have cost about as much.
 * @property {number} [at]
 */

/**
 * A position in which the player chose badly. `drill` is the query that sets it up in the trainer.
 * It is `forgotten` once it has been put right. `round` names the round whose grade brought it.
 * @typedef {{ game: string, drill: string, round?: string } & Version} Mistake
 */

const GRADES_KEY = "grades";
const MISTAKES_KEY = "mistakes";
const MOST_KEPT = 300;
const MOST_PUT_RIGHT = 1000;

/** The app and a server can differ in the last digits of a cost. */
const COST_TOLERANCE = 1e-12;

/**
 * Lists the grades, the oldest first.
 * @returns {Grade[]}
 */
export function allGrades() {
  return recall(GRADES_KEY, []);
}

/**
 * Lists the mistakes, also those that were put right, the longest waiting first.
 * @returns {Mistake[]}
 */
export function allMistakes() {
  return recall(MISTAKES_KEY, []);
}

/**
 * Lists the grades in `game`, the oldest first.
 * @param {string} game
 */
export function gradesIn(game) {
  return allGrades().filter((grade) => grade.game === game);
}

/**
 * Lists the mistakes in `game` that are still to be put right, the longest waiting first.
 * @param {string} game
 */
export function mistakesIn(game) {
  return allMistakes().filter((mistake) => mistake.game === game && !mistake.forgotten);
}

/**
 * Leaves out the oldest of `mistakes`, beyond the limits.
 * @param {Mistake[]} mistakes
 */
function withinLimits(mistakes) {
  const putRight = mistakes.filter((mistake) => mistake.forgotten);
  const due = mistakes.filter((mistake) => !mistake.forgotten);
  return [...putRight.slice(-MOST_PUT_RIGHT), ...due.slice(-MOST_KEPT)];
}

/**
 * Puts `mistake` at the back of the list, whether or not it was on it.
 * @param {Mistake} mistake
 */
export function rememberMistake(mistake) {
  const mistakes = allMistakes().filter((other) => other.drill !== mistake.drill);
  mistakes.push({ ...mistake, at: Date.now() });
  remember(MISTAKES_KEY, withinLimits(mistakes));
}

/**
 * Marks the mistake that `drill` sets up as put right, if it is on the list.
 * @param {string} drill
 */
export function forgetMistake(drill) {
  const mistake = allMistakes().find((known) => known.drill === drill);
  if (mistake) {
    rememberMistake({ ...mistake, forgotten: true });
  }
}

/**
 * Tells whether two grades are of one round. Its name alone does not tell: a copy of a table may
 * get another code, and two copies under one code may each play a round of the same number.
 * @param {Grade} one
 * @param {Grade} other
 */
function isSameGrade(one, other) {
  const hasSameCost = Math.abs(one.cost - other.cost) < COST_TOLERANCE;
  // Every faultless round costs the same.
  const isCostTelling = one.cost > 0;
  return one.game === other.game && hasSameCost && (isCostTelling || one.round === other.round);
}

/**
 * Stores a round's grade and its mistakes, unless that round has been graded before.
 * @param {Grade} grade
 * @param {string[]} drills The query for each of the round's mistakes.
 */
export function rememberGrade(grade, drills) {
  const grades = allGrades();
  if (grades.some((known) => known.round === grade.round || isSameGrade(known, grade))) {
    return;
  }
  grades.push({ ...grade, at: Date.now() });
  remember(GRADES_KEY, grades.slice(-MOST_KEPT));
  for (const drill of drills) {
    rememberMistake({ game: grade.game, drill, round: grade.round });
  }
}

/**
 * Drops the grade of `round`, with its mistakes, if the round has been revised since it was given.
 * @param {string} round
 * @param {number} revisions How often the round has been revised by now.
 */
export function forgetOutdatedGrade(round, revisions) {
  const grades = allGrades();
  const kept = grades.filter(
    (grade) => grade.round !== round || (grade.revisions ?? 0) >= revisions,
  );
  if (kept.length === grades.length) {
    return;
  }
  remember(GRADES_KEY, kept);
  for (const mistake of allMistakes()) {
    if (mistake.round === round) {
      forgetMistake(mistake.drill);
    }
  }
}

/**
 * Tells whether `item`, which is from a file, is a grade.
 * @param {any} item
 */
function isGrade(item) {
  const isNamed = typeof item?.round === "string" && typeof item.game === "string";
  return isNamed && isVersion(item) && Number.isFinite(item.cost);
}

/**
 * Merges the grades of a copy with this device's.
 * @param {any[]} items
 * @returns {ListMerge}
 */
export function mergeGrades(items) {
  const own = allGrades();
  const readable = items.filter(isGrade);
  /** @type {Grade[]} */
  const fresh = [];
  for (const grade of readable.slice(-MOST_KEPT)) {
    if (![...own, ...fresh].some((known) => isSameGrade(known, grade))) {
      fresh.push(notAfter(grade, Date.now()));
    }
  }
  const merged = [...fresh, ...own].sort(byTime).slice(-MOST_KEPT);
  const added = merged.filter((grade) => fresh.includes(grade)).length;
  return {
    added,
    changed: 0,
    unreadable: items.length - readable.length,
    isKept: added === 0 || remember(GRADES_KEY, merged),
  };
}

/**
 * Tells whether `item`, which is from a file, is a mistake.
 * @param {any} item
 */
function isMistake(item) {
  return isVersion(item) && typeof item.game === "string" && typeof item.drill === "string";
}

/**
 * Merges the mistakes of a copy with this device's.
 * @param {any[]} items
 * @returns {ListMerge}
 */
export function mergeMistakes(items) {
  /** @type {(mistake: Mistake) => string} */
  const keyOf = (mistake) => mistake.drill;
  const own = allMistakes();
  const readable = items.filter(isMistake);
  const merged = withinLimits(latestVersions(own, readable, keyOf));
  return {
    ...countChanges(own, merged, keyOf),
    unreadable: items.length - readable.length,
    isKept: readable.length === 0 || remember(MISTAKES_KEY, merged),
  };
}
