// A drill on the screen, in the trainer or in the puzzle. It comes with a hidden answer for each
// choice, so a move is sent nowhere.

import { showPickedDice } from "../table/choosing.js";
import { layOut } from "../table/layout.js";
import { find, findAll, findRequired, isDisplayed, on } from "./dom.js";

/** This button is hidden while a drill is loading or waiting for its answer. */
export const nextButton = findRequired("#next-drill", HTMLElement);

let drillsShown = 0;

/** Finishes the drill that has just been put on the page. */
export function showDrill() {
  drillsShown += 1;
  showPickedDice(String(drillsShown));
  layOut();
  // The button that had the focus has just been hidden, except on a page that has just opened.
  if (drillsShown > 1) {
    const firstControl = findAll("#drill button").find(isDisplayed);
    firstControl?.focus({ preventScroll: true });
  }
}

/**
 * Shows the answer to each drill's first choice, and tells `listener` whether that was right.
 * @param {(isRight: boolean) => void} listener
 */
export function onAnswer(listener) {
  on("click", "#drill [data-move]", (button) => {
    const answers = findAll("[data-answer]");
    const answer = answers.find((line) => line.dataset.answer === button.dataset.move);
    const isAnsweredAlready = answers.some((line) => !line.hidden);
    if (!answer || isAnsweredAlready) {
      return;
    }
    answer.hidden = false;
    nextButton.hidden = false;
    find("#controls")?.remove();
    nextButton.focus();
    listener("right" in answer.dataset);
  });
}
