// Tells a screen reader each new move once, and whose turn it has become. With the speech switch
// on, the device says the same aloud.

import { create, find, findAll, root } from "../helpers/dom.js";
import { turnText } from "./changes.js";
import { table } from "./current.js";
import { isSwitchOn } from "./switches.js";

/** @import { Changes } from "./changes.js" */

/** The number of lines that stay in the page after they have been announced. */
const LINES_KEPT = 20;

/** A screen that has fallen behind speaks only this many of its latest lines. */
const LINES_SPOKEN = 2;

/**
 * Finds the elements that describe the moves which have not been announced.
 * @param {Changes} changes
 */
function newMoveLines(changes) {
  if (changes.isRevised) {
    // Only the sentence under the felt says what was taken back or corrected.
    return findAll("#sentence");
  }
  if (!changes.isNewMove) {
    return [];
  }
  return findAll("#log li").filter((line) => Number(line.dataset.number) > changes.lastSeenMove);
}

/**
 * Says `lines` aloud, in place of whatever is being said.
 * @param {string[]} lines
 */
function speak(lines) {
  const utterance = new SpeechSynthesisUtterance(lines.join(" "));
  utterance.lang = root.lang;
  speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
}

/** An iPhone speaks by itself only after the page has once spoken in answer to a tap. */
function unlockSpeech() {
  if (isSwitchOn("speech")) {
    speechSynthesis.speak(new SpeechSynthesisUtterance(""));
    removeEventListener("click", unlockSpeech);
  }
}

// On the window this comes after the switch's own handler, so the tap that switches it on counts.
addEventListener("click", unlockSpeech);

/**
 * Announces what is new in the drawing that has just been shown.
 * @param {Changes} changes
 */
export function announce(changes) {
  const lines = newMoveLines(changes).map((line) => line.textContent);
  const turn = turnText(table);
  if (turn && turn !== changes.previousTurnText) {
    lines.push(turn);
  }
  if (lines.length === 0) {
    return;
  }

  find("#announcer")?.append(...lines.map((line) => create("p", {}, line)));
  for (const old of findAll("#announcer p").slice(0, -LINES_KEPT)) {
    old.remove();
  }
  if (isSwitchOn("speech")) {
    speak(lines.slice(-LINES_SPOKEN));
  }
}
