// The chart of this device's grades in a game.

import { gradesIn } from "../memory/progress.js";
import { tryGet } from "./api.js";
import { parseElement } from "./dom.js";

/**
 * Has the chart of the grades in `game` drawn.
 * @param {string} game
 * @returns {Promise<HTMLElement | null>} Null if it cannot be had just now.
 */
export async function fetchProgressChart(game) {
  const grades = gradesIn(game);
  const query = ["chance", "turns", "points"].map((unit) => {
    const inUnit = grades.filter((grade) => (grade.unit ?? "chance") === unit);
    return `${unit}=${inUnit.map(({ cost }) => cost.toFixed(5)).join(",")}`;
  });
  if (grades.some((grade) => grade.isEstimate)) {
    query.push("estimated");
  }
  const { answer: html } = await tryGet(`/train/progress?${query.join("&")}`);
  return html ? parseElement(html) : null;
}
