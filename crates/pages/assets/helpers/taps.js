// The one guard against double taps, and two fingers at once.

import { one } from "./dom.js";

/** A second tap on the same spot within this many milliseconds is the same tap. */
const DOUBLE_TAP = 350;

/** Controls that are meant to be tapped again and again, such as keys, dice and undo, have `data-again`. */
const CONTROLS = "button, a, summary, #tray";

let timer = 0;

// A shield lies on the spot for a moment, so the second tap reaches neither the control nor whatever takes its place.
addEventListener(
  "click",
  ({ target, detail, clientX, clientY }) => {
    const [control, shield] = [
      target instanceof Element && target.closest(CONTROLS),
      one("#shield"),
    ];
    // A click from a keyboard or a script has no detail.
    if (!control || !shield || !detail || control.hasAttribute("data-again")) return;
    Object.assign(shield.style, { left: `${clientX}px`, top: `${clientY}px` });
    shield.hidden = false;
    clearTimeout(timer);
    timer = setTimeout(() => (shield.hidden = true), DOUBLE_TAP);
  },
  true,
);

// A browser makes no click while another finger is down.
addEventListener(
  "touchend",
  (event) => {
    for (const { target, clientX, clientY } of event.changedTouches) {
      const control = target instanceof Element && target.closest("[data-again]");
      if (target !== event.target || !(control instanceof HTMLElement) || !event.cancelable)
        continue;
      event.preventDefault();
      if (control.contains(document.elementFromPoint(clientX, clientY))) control.click();
    }
  },
  { passive: false },
);
