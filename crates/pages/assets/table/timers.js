// Counts down each timer on the page. This device's clock may be wrong, so only the time left is taken from the table.

import { all } from "../helpers/dom.js";

/** The end of each timer by this device's clock, under its end by the table's. @type {Map<string, number>} */
let ends = new Map();

export function countDown() {
  const timers = all(".timer").map((timer) => {
    const { due = "", left } = timer.dataset;
    return { timer, due, end: ends.get(due) ?? Date.now() + Number(left) };
  });
  ends = new Map(timers.map(({ due, end }) => [due, end]));
  for (const { timer, end } of timers)
    timer.replaceChildren(String(Math.max(0, Math.ceil((end - Date.now()) / 1000))));
}

setInterval(countDown, 250);
