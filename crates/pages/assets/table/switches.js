// The switches that belong to one screen. The page has the class `with-…` for each that is on.

import { all, on, recall, remember, root, showPressed } from "../helpers/dom.js";

/** Whether this browser can do what each is for. @type {Record<string, boolean>} */
const ABLE = {
  sound: true,
  odds: true,
  speech: "speechSynthesis" in window,
  shake: "DeviceMotionEvent" in window && navigator.maxTouchPoints > 0,
};

/** @param {string} name @returns {boolean} */
export const isOn = (name) => ABLE[name] && recall(name, name === "sound");

export function showSwitches() {
  for (const name of Object.keys(ABLE)) {
    root.classList.toggle(`with-${name}`, isOn(name));
    for (const button of all(`[data-switch="${name}"]`)) {
      showPressed(button, isOn(name));
      button.hidden = !ABLE[name];
    }
  }
}

on("click", "[data-switch]", ({ dataset: { switch: name = "" } }) => {
  remember(name, !isOn(name));
  showSwitches();
});

showSwitches();
