// What makes a table a party: celebrating a move, reactions, picks, and swings of the odds.

import { create, exists, find, findAll, on, parseElement, root } from "../helpers/dom.js";
import { toast, translate } from "../helpers/messages.js";
import { sleep } from "../helpers/time.js";
import { here, send } from "../link.js";
import { shouldAnimate, throwConfetti } from "./motion.js";
import { closePanel } from "./panel.js";
import { playTune } from "./sound.js";

/** These two times match the animations in party.css. */
const FANFARE_MS = 1700;
const REACTION_MS = 2600;

/** The most reactions that are on the screen at once. */
const MOST_REACTIONS = 20;

/** A change of this many percentage points brings the odds onto the felt for a while. */
const SWING_POINTS = 25;
const SWING_MS = 4000;

/**
 * Each seat's chance in the last drawing, in percent.
 * @type {number[]}
 */
let lastPercents = [];

let swingTimer = 0;

/**
 * Shows `element` for a while over the seat that it names, or else over the felt.
 * @param {HTMLElement} element
 * @param {number} milliseconds
 */
async function showBriefly(element, milliseconds) {
  const anchor = find(`#seat-${element.dataset.seat}`) ?? find("#felt");
  const box = anchor?.getBoundingClientRect() ?? new DOMRect();
  element.style.setProperty("--left", `${box.left}px`);
  element.style.setProperty("--top", `${box.top}px`);
  element.style.setProperty("--width", `${box.width}px`);
  element.style.setProperty("--height", `${box.height}px`);
  // Several reactions from one seat are spread out, so that they do not hide each other.
  element.style.setProperty("--somewhere", String(Math.random()));
  element.setAttribute("aria-hidden", "true");

  document.body.append(element);
  await sleep(milliseconds);
  element.remove();
}

/** Takes away the last move's fanfare, which would lie over the next one's dice. */
export function endFanfare() {
  find(".fanfare")?.remove();
}

/** Shows the last move's moment large over the felt, if it had one. */
function showFanfare() {
  const moment = find("#sentence .moment");
  if (moment || exists("#podium")) {
    endFanfare();
  }
  if (moment && shouldAnimate()) {
    showBriefly(create("div", { className: "fanfare" }, moment.cloneNode(true)), FANFARE_MS);
  }
}

/** Plays the tune and the fanfare of the last move. No tap waits for them. */
export function celebrate() {
  const tune = find("#felt")?.dataset.sound;
  playTune(tune);
  showFanfare();
  if (tune === "win" && shouldAnimate()) {
    throwConfetti();
  }
}

/**
 * Shows a player's reaction.
 * @param {string} html
 */
export function showReaction(html) {
  if (findAll(".reaction").length < MOST_REACTIONS) {
    showBriefly(parseElement(html), REACTION_MS);
  }
}

/** Shows the odds for a while if they have swung since the last drawing. */
export function watchOdds() {
  const percents = findAll("[data-percent]").map((chance) => Number(chance.dataset.percent));
  const hasSwung =
    percents.length === lastPercents.length &&
    percents.some((percent, seat) => Math.abs(percent - lastPercents[seat]) >= SWING_POINTS);
  lastPercents = percents;

  if (hasSwung) {
    root.classList.add("swing");
    clearTimeout(swingTimer);
    swingTimer = setTimeout(() => root.classList.remove("swing"), SWING_MS);
  }
}

on("click", "[data-react]", (button) => {
  send("POST", `${here.path}/reactions/${button.dataset.react}`).catch(() => {
    // A lost reaction is not worth a message.
  });
});

on("click", "[data-back]", async (button) => {
  const response = await send("POST", `${here.path}/picks/${button.dataset.back}`).catch(
    () => null,
  );
  if (response?.ok) {
    closePanel();
  } else {
    const problem = await response?.json().catch(() => null);
    toast(problem?.detail ?? translate("offline"));
  }
});
