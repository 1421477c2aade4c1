// What makes a table a party: celebrating a move, players' reactions, and swings of the odds.

import { create, exists, find, findAll, on, parseElement, root } from "../helpers/dom.js";
import { sleep } from "../helpers/time.js";
import { here, send } from "../link.js";
import { flyChips, shouldAnimate, throwConfetti } from "./motion.js";
import { playChips, playTune } from "./sound.js";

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

/** Shows the last move's moment large over the felt, if it had one. */
function showFanfare() {
  const moment = find("#sentence .moment");
  if (moment || exists("#podium")) {
    find(".fanfare")?.remove();
  }
  if (moment && shouldAnimate()) {
    showBriefly(create("div", { className: "fanfare" }, moment.cloneNode(true)), FANFARE_MS);
  }
}

/** Plays the sounds and animations of the last move. No tap waits for them. */
export function celebrate() {
  const felt = find("#felt");
  if (!felt) {
    return;
  }
  playTune(felt.dataset.sound);
  showFanfare();
  if (!shouldAnimate()) {
    return;
  }
  const chipCount = flyChips(felt);
  playChips(chipCount);
  if (felt.dataset.sound === "win") {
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
