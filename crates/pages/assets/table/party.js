// What makes a table a party: moments, reactions, swings of the odds, and what a phone or a TV can do beside showing.

import { all, make, on, one, parse, root, sleep } from "../helpers/dom.js";
import { here, send } from "../link.js";
import { calm } from "./motion.js";
import { isOn } from "./switches.js";

/** A change of so many percentage points brings the odds onto the felt for a while. */
const SWING = 25;
/** A shake is an acceleration of so many metres a second squared, gravity aside. */
const SHAKE = 14;

/** Shows something over the felt, or over its seat, for a while. @param {HTMLElement} element @param {number} milliseconds */
async function flash(element, milliseconds) {
  const {
    left = 0,
    top = 0,
    width = 0,
    height = 0,
  } = (one(`#seat-${element.dataset.seat}`) ?? one("#felt"))?.getBoundingClientRect() ?? {};
  for (const [name, pixels] of Object.entries({ left, top, width, height }))
    element.style.setProperty(`--${name}`, `${pixels}px`);
  element.style.setProperty("--somewhere", String(Math.random()));
  element.setAttribute("aria-hidden", "true");
  document.body.append(element);
  await sleep(milliseconds);
  element.remove();
}

/** Makes a fuss of the last move's moment, if it had one. No tap waits for that. */
export function fanfare() {
  const moment = one("#sentence .moment");
  if (moment || one("#podium")) one(".fanfare")?.remove();
  if (!moment || calm()) return;
  flash(make("div", { className: "fanfare" }, moment.cloneNode(true)), 1700);
}

/** @param {string} html */
export const showReaction = (html) => all(".reaction").length < 20 && flash(parse(html), 2600);

on("click", "[data-react]", ({ dataset }) =>
  send("POST", `${here.path}/reactions/${dataset.react}`).catch(() => {}),
);

/** @type {number[]} */
let percents = [];
let swingTimer = 0;

export function watchOdds() {
  const now = all("[data-percent]").map(({ dataset }) => Number(dataset.percent));
  if (
    now.length === percents.length &&
    now.some((percent, seat) => Math.abs(percent - percents[seat]) >= SWING)
  ) {
    root.classList.add("swing");
    clearTimeout(swingTimer);
    swingTimer = setTimeout(() => root.classList.remove("swing"), 4000);
  }
  percents = now;
}

/** A screen that has fallen behind says only the latest. @param {string[]} lines */
export function speak(lines) {
  if (!isOn("speech") || !lines.length) return;
  speechSynthesis.cancel();
  speechSynthesis.speak(
    Object.assign(new SpeechSynthesisUtterance(lines.slice(-2).join(" ")), { lang: root.lang }),
  );
}

/** A browser allows it only once the page has been touched. */
let touched = false;
export const buzz = () => touched && navigator.vibrate?.([90, 60, 90]);

/** The lock lapses whenever the page is hidden, and needs https. */
const stayAwake = () => /** @type {any} */ (navigator).wakeLock?.request("screen").catch(() => {});
document.addEventListener("visibilitychange", () => document.hidden || stayAwake());
addEventListener("pointerup", () => [(touched = true), stayAwake()], { once: true });
stayAwake();

// An iPhone asks first, and only in answer to a tap.
on("click", '[data-switch="shake"]', () =>
  /** @type {any} */ (DeviceMotionEvent).requestPermission?.().catch(() => {}),
);

let shakenAt = -Infinity;
addEventListener("devicemotion", ({ acceleration, timeStamp }) => {
  const force = Math.hypot(acceleration?.x ?? 0, acceleration?.y ?? 0, acceleration?.z ?? 0);
  if (force < SHAKE || !isOn("shake")) return;
  // One long shake is one roll.
  if (timeStamp - shakenAt > 800 && one("#roll")?.offsetParent && !one("dialog[open]"))
    one("#roll")?.click();
  shakenAt = timeStamp;
});
