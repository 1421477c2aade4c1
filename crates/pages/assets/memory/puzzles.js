// How this device's player has done in the puzzle of each day.

import { recall, remember } from "./storage.js";

/** @import { ListMerge } from "./versions.js" */

/**
 * The puzzle of one `date`. `marks` has a 1 for each right decision so far, and a 0 for each other.
 * @typedef {{ date: string, marks: string }} Puzzle
 */

const KEY = "puzzles";
const QUESTIONS = 5;
const DAY_MS = 86_400_000;

/**
 * Lists every puzzle that has been begun.
 * @returns {Puzzle[]}
 */
export function allPuzzles() {
  return recall(KEY, []);
}

/**
 * The marks so far in the puzzle of `date`.
 * @param {string} date
 */
export function marksOn(date) {
  return allPuzzles().find((puzzle) => puzzle.date === date)?.marks ?? "";
}

/**
 * Stores the `marks` in the puzzle of `date`, unless another tab has got as far.
 * @param {string} date
 * @param {string} marks
 * @returns {boolean} Whether the device has that many marks now.
 */
export function rememberMarks(date, marks) {
  if (marksOn(date).length >= marks.length) {
    return true;
  }
  const others = allPuzzles().filter((puzzle) => puzzle.date !== date);
  return remember(KEY, [...others, { date, marks }]);
}

/**
 * The day before `date`. Both count as days of UTC, which are all equally long.
 * @param {string} date
 */
function dayBefore(date) {
  return new Date(Date.parse(date) - DAY_MS).toISOString().slice(0, date.length);
}

/**
 * Counts the days in a row on which the puzzle was finished. That of `date` may still be to come.
 * @param {string} date
 */
export function streakOn(date) {
  const finished = allPuzzles().filter((puzzle) => puzzle.marks.length === QUESTIONS);
  const days = new Set(finished.map((puzzle) => puzzle.date));
  let streak = 0;
  for (let day = days.has(date) ? date : dayBefore(date); days.has(day); day = dayBefore(day)) {
    streak += 1;
  }
  return streak;
}

/**
 * Tells whether `item`, which is from a file, is a puzzle.
 * @param {any} item
 */
function isPuzzle(item) {
  const isText = typeof item?.date === "string" && typeof item.marks === "string";
  return isText && /^\d{4}-\d\d-\d\d$/.test(item.date) && /^[01]{1,5}$/.test(item.marks);
}

/**
 * Merges the puzzles of a copy with this device's. Of two tries at one, that which got further
 * counts. Of two that got as far, every device picks the same.
 * @param {any[]} items
 * @returns {ListMerge}
 */
export function mergePuzzles(items) {
  const marksByDate = new Map(allPuzzles().map(({ date, marks }) => [date, marks]));
  const readable = items.filter(isPuzzle);
  let added = 0;
  for (const { date, marks } of readable) {
    const own = marksByDate.get(date) ?? "";
    if (marks.length > own.length || (marks.length === own.length && marks > own)) {
      marksByDate.set(date, marks);
      added += 1;
    }
  }
  const merged = [...marksByDate].map(([date, marks]) => ({ date, marks }));
  return {
    added,
    changed: 0,
    unreadable: items.length - readable.length,
    isKept: added === 0 || remember(KEY, merged),
  };
}
