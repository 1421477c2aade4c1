// Picking dice. The server has drawn an offer for each legal selection; this only shows the one that matches.

import { all, on, one, showPressed } from "../helpers/dom.js";

/** The dice picked, by id, and the state of the round that they were picked in. */
let picked = new Set();
let pickedAt = "";

const dice = () => all("#tray button");

/** @param {string} changed differs for each throw */
export function showChoice(changed = pickedAt) {
  if (changed !== pickedAt)
    [picked, pickedAt] = [new Set(all("#tray button.held").map(({ id }) => id)), changed];
  for (const die of dice()) showPressed(die, picked.has(die.id));
  const faces = dice()
    .filter(({ id }) => picked.has(id))
    .map(({ dataset }) => dataset.face)
    .sort()
    .join("");
  const shown = one(`[data-when="${faces}"]`) ? faces : "*";
  for (const offer of all("[data-when]")) offer.hidden = offer.dataset.when !== shown;
}

on("click", "#tray button", ({ id }) => {
  if (!picked.delete(id)) picked.add(id);
  showChoice();
});

on("click", "[data-pick]", ({ dataset }) => {
  picked.clear();
  for (const face of dataset.pick ?? "")
    picked.add(dice().find((die) => die.dataset.face === face && !picked.has(die.id))?.id);
  showChoice();
  one(".offer:not([hidden]) button")?.focus();
});
