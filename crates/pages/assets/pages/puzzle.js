// Today's puzzle. The device keeps its marks, and each step is drawn from those and the date.

import { tryGet } from "../helpers/api.js";
import { exists, find, parseElement } from "../helpers/dom.js";
import { nextButton, onAnswer, showDrill } from "../helpers/drills.js";
import { toast, translate } from "../helpers/messages.js";
import { today } from "../helpers/time.js";
import { marksOn, rememberMarks, streakOn } from "../memory/puzzles.js";

/** Whoever begins before midnight finishes that day's puzzle. */
const date = today();

/** The marks up to the decision on the screen. They are here too, in case nothing can be stored. */
let marks = "";

async function loadStep() {
  nextButton.hidden = true;
  const stored = marksOn(date);
  if (stored.length >= marks.length) {
    marks = stored;
  }
  const query = new URLSearchParams({ date, marks, streak: String(streakOn(date)) });
  const outcome = await tryGet(`/puzzle/step?${query}`);
  if (!outcome.ok) {
    toast(outcome.failure.reason);
    nextButton.hidden = false;
    return;
  }
  find("#step")?.replaceWith(parseElement(outcome.answer));
  if (exists("#drill")) {
    showDrill();
  } else {
    find("[data-copy]")?.focus();
  }
}

onAnswer((isRight) => {
  marks += isRight ? "1" : "0";
  if (!rememberMarks(date, marks)) {
    toast(translate("not-stored"));
  }
});

nextButton.addEventListener("click", loadStep);
loadStep();
