// A round's review: stepping through the replay, and this device's own check of the dice.

import { tryGet } from "../helpers/api.js";
import {
  base,
  find,
  findAll,
  findRequired,
  isApp,
  on,
  parseElement,
  splitList,
} from "../helpers/dom.js";
import { toast, translate } from "../helpers/messages.js";
import { morph } from "../helpers/morph.js";
import { showReadingAddress } from "../helpers/sharing.js";
import { reloadWhenSolved } from "../helpers/solving.js";
import { here } from "../link.js";
import { lookOutForBids } from "../table/bids.js";
import { checkRound } from "../table/fair.js";
import { layOut } from "../table/layout.js";

const slider = findRequired("#step", HTMLInputElement);

/** The number of the move that the replay shows. */
let shownMove = slider.value;

let isLoading = false;

/** Draws the move that the slider is at. Moves that it passes while one is loading are skipped. */
async function followSlider() {
  if (isLoading) {
    return;
  }
  isLoading = true;
  while (shownMove !== slider.value) {
    await loadMove(slider.value);
  }
  linkToShownMove();
  isLoading = false;
}

/**
 * Shows the replay at the move with `number`.
 * @param {string} number
 */
async function loadMove(number) {
  const { answer: html } = await tryGet(`${here.path}/replay?move=${number}`);
  const replay = find("#replay");
  if (!html || !replay) {
    // The slider must not claim a move that is not shown.
    slider.value = shownMove;
    toast(translate("offline"));
    return;
  }
  morph(replay, parseElement(html));
  shownMove = number;
  layOut();
}

/** Makes the page's address, and the link that is offered for copying, lead to the shown move. */
function linkToShownMove() {
  const query = `?move=${shownMove}`;
  history.replaceState(null, "", (isApp ? base + here.path : location.pathname) + query);
  const link = find("#shared-link");
  if (link instanceof HTMLInputElement) {
    const address = link.value.split("?")[0];
    link.value = address + query;
  }
}

/**
 * Checks the round's dice, and shows the lines that give the result.
 * @param {HTMLElement} proof The element whose attributes hold what the table has revealed.
 */
function showVerdicts({ dataset }) {
  const verdicts = checkRound({
    code: dataset.code ?? "",
    round: Number(dataset.round),
    commit: dataset.commit ?? "",
    seed: dataset.seed ?? "",
    entropy: dataset.entropy ?? "",
    rolls: splitList(dataset.rolls),
    importedMoves: Number(dataset.unchecked ?? 0),
  });
  for (const line of findAll("[data-verdict]")) {
    line.hidden = !verdicts.includes(line.dataset.verdict ?? "");
  }
  // The tick is only the table's own word, which this device has found reason to doubt.
  findRequired("#proof .verdict", HTMLElement).hidden = verdicts.includes("disagrees");
}

slider.addEventListener("input", followSlider);

on("click", "[data-step]", (button) => {
  slider.stepUp(Number(button.dataset.step));
  followSlider();
});

on("click", "[data-go]", (link, event) => {
  event.preventDefault();
  slider.value = link.dataset.go ?? "0";
  slider.focus({ preventScroll: true });
  find("#replay")?.scrollIntoView({ block: "center" });
  followSlider();
});

lookOutForBids();
showReadingAddress();

const proof = find("#proof");
if (proof) {
  showVerdicts(proof);
}

reloadWhenSolved();
layOut();
