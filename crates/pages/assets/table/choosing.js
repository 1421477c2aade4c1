// Picking dice. The drawing holds an offer for each legal selection of faces, and this only shows
// the one that matches. So the scripts need not know any rules.

import { exists, find, findAll, on, showPressed } from "../helpers/dom.js";

/** The `data-when` of the offer that is shown when no other matches. */
const ANY_OTHER_SELECTION = "*";

/**
 * The ids of the dice that are picked.
 * @type {Set<string>}
 */
let picked = new Set();

/** Identifies the state of the round in which they were picked. */
let pickedInState = "";

function trayDice() {
  return findAll("#tray button");
}

/**
 * Shows which dice are picked, and the offer for them.
 * @param {string} state Identifies the round's state. In a new one, only held dice are picked.
 */
export function showPickedDice(state = pickedInState) {
  if (state !== pickedInState) {
    picked = new Set(findAll("#tray button.held").map((die) => die.id));
    pickedInState = state;
  }

  const faces = [];
  for (const die of trayDice()) {
    const isPicked = picked.has(die.id);
    showPressed(die, isPicked);
    if (isPicked) {
      faces.push(die.dataset.face);
    }
  }

  const selection = faces.sort().join("");
  const wanted = exists(`[data-when="${selection}"]`) ? selection : ANY_OTHER_SELECTION;
  for (const offer of findAll("[data-when]")) {
    offer.hidden = offer.dataset.when !== wanted;
  }
}

/** Shows what a tap has picked, and lets whoever tells a screen reader know. */
function showTap() {
  showPickedDice();
  find("#tray")?.dispatchEvent(new Event("dice-picked", { bubbles: true }));
}

on("click", "#tray button", (die) => {
  if (picked.has(die.id)) {
    picked.delete(die.id);
  } else {
    picked.add(die.id);
  }
  showTap();
});

// Such a button picks several dice at once, and names their faces.
on("click", "[data-pick]", (button) => {
  picked.clear();
  for (const face of button.dataset.pick ?? "") {
    const match = trayDice().find((die) => die.dataset.face === face && !picked.has(die.id));
    if (match) {
      picked.add(match.id);
    }
  }
  showTap();
  find(".offer:not([hidden]) button")?.focus();
});
