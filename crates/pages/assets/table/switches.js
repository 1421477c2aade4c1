// The switches that belong to one device. The page has the class `with-NAME` for each that is on.

import { findAll, on, root } from "../helpers/dom.js";
import { recallSwitch, rememberSwitch } from "../memory/preferences.js";

/**
 * Each switch, and whether this browser can do what it is for.
 * @type {Record<string, boolean>}
 */
const IS_SUPPORTED = {
  sound: true,
  odds: true,
  speech: "speechSynthesis" in window,
  shake: "DeviceMotionEvent" in window && navigator.maxTouchPoints > 0,
};

/**
 * Tells whether the switch with `name` is on.
 * @param {string} name
 */
export function isSwitchOn(name) {
  return IS_SUPPORTED[name] && recallSwitch(name);
}

/** Brings the page's classes and the switches' buttons up to date. */
export function showSwitches() {
  for (const [name, isSupported] of Object.entries(IS_SUPPORTED)) {
    const isOn = isSwitchOn(name);
    root.classList.toggle(`with-${name}`, isOn);
    for (const button of findAll(`[data-switch="${name}"]`)) {
      button.setAttribute("aria-checked", String(isOn));
      button.hidden = !isSupported;
    }
  }
}

/**
 * Sets the switch with `name`.
 * @param {string} name
 * @param {boolean} isOn
 */
export function setSwitch(name, isOn) {
  rememberSwitch(name, isOn);
  showSwitches();
}

on("click", "[data-switch]", (button) => {
  const name = button.dataset.switch ?? "";
  setSwitch(name, !isSwitchOn(name));
});

showSwitches();
