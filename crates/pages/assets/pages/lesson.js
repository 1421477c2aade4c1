// "Show me how". The page has a template for each step after the first. The right move leads to the
// next, whose dice land before its words are shown.

import { find, findAll, findRequired, isDisplayed, on } from "../helpers/dom.js";
import { morph } from "../helpers/morph.js";
import { handlePlayAlone } from "../helpers/play-alone.js";
import { showPickedDice } from "../table/choosing.js";
import { layOut } from "../table/layout.js";
import { flyChips, shouldAnimate, tumbleDice } from "../table/motion.js";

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
    morph(tray, nextTray.cloneNode(true));
    layOut();
    await tumbleDice(tray);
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
  if (isAnimated) {
    flyChips(findRequired("#felt", HTMLElement));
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
