// Turns touches into the clicks that were meant: one for a double tap, and one for each of two
// fingers. Controls that are meant to be tapped again and again, such as keys, dice and undo, are
// marked `data-again`.

import { find } from "./dom.js";

/** A second tap on the same spot within this time is part of the same tap. */
const DOUBLE_TAP_MS = 350;

const CONTROLS = "button, a, summary, #tray";

let shieldTimer = 0;

/**
 * Lays an invisible shield on the spot of a tap for a moment, so that a second tap reaches neither
 * the control nor whatever takes its place.
 * @param {MouseEvent} event
 */
function shieldAgainstSecondTap(event) {
  // A click from a keyboard or a script has a count of zero.
  if (event.detail === 0 || !(event.target instanceof Element)) {
    return;
  }
  const control = event.target.closest(CONTROLS);
  const shield = find("#shield");
  if (!shield || !control || control.hasAttribute("data-again")) {
    return;
  }
  shield.style.left = `${event.clientX}px`;
  shield.style.top = `${event.clientY}px`;
  shield.hidden = false;
  clearTimeout(shieldTimer);
  shieldTimer = setTimeout(() => {
    shield.hidden = true;
  }, DOUBLE_TAP_MS);
}

/**
 * Clicks a `data-again` control as a finger lifts from it. The browser would make no click while
 * another finger is down.
 * @param {TouchEvent} event
 */
function clickForEachFinger(event) {
  if (!event.cancelable || !(event.target instanceof Element)) {
    return;
  }
  const control = event.target.closest("[data-again]");
  if (!(control instanceof HTMLElement)) {
    return;
  }
  for (const touch of event.changedTouches) {
    // A finger that lifts from another element at the same time gets an event of its own.
    if (touch.target !== event.target) {
      continue;
    }
    event.preventDefault();
    const isStillOnControl = control.contains(
      document.elementFromPoint(touch.clientX, touch.clientY),
    );
    if (isStillOnControl) {
      control.click();
    }
  }
}

addEventListener("click", shieldAgainstSecondTap, { capture: true });
addEventListener("touchend", clickForEachFinger, { passive: false });
