// "Show me how". The page has a template for each step after the first. The right move leads to the
// next, whose dice land before its words are shown.

import { exists, find, findAll, findRequired, isDisplayed, on } from "../helpers/dom.js";
import { morph } from "../helpers/morph.js";
import { handlePlayAlone } from "../helpers/play-alone.js";
import { flyChips, paymentsIn } from "../table/chips.js";
import { showPickedDice } from "../table/choosing.js";
import { throwDice } from "../table/dice.js";
import { layOut } from "../table/layout.js";
import { shouldAnimate } from "../table/motion.js";

const step = findRequired("#step", HTMLElement);
const laterSteps = /** @type {HTMLTemplateElement[]} */ (findAll("#lesson > template"));

/**
 * Throws the dice of `next`, if they are not those that lie there already.
 * @param {HTMLElement} next
 */
async function landDice(next) {
  const tray = find("#tray");
  const nextTray = find("#tray[data-throw]", next);
  if (tray && nextTray && nextTray.dataset.throw !== tray.dataset.throw) {
    await throwDice(tray, nextTray, layOut);
  }
}

async function showNextStep() {
  const next = laterSteps.shift()?.content.firstElementChild;
  if (!(next instanceof HTMLElement)) {
    return;
  }
  const isAnimated = shouldAnimate();
  step.setAttribute("aria-busy", "true");
  if (isAnimated) {
    await landDice(next);
  }
  morph(step, document.importNode(next, true));
  step.removeAttribute("aria-busy");
  showPickedDice(String(laterSteps.length));
  layOut();
  if (isAnimated && !exists("#podium")) {
    flyChips(paymentsIn(step));
  }
  const firstControl = findAll("#step button").find(isDisplayed);
  firstControl?.focus({ preventScroll: true });
}

on("click", "#step:not([aria-busy]) [data-move]", (button) => {
  const nudge = find("#nudge");
  if (nudge && nudge.dataset.wanted !== button.dataset.move) {
    nudge.textContent = nudge.dataset.text ?? "";
  } else {
    showNextStep();
  }
});

handlePlayAlone();
layOut();
