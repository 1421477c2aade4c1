// The keypad for real dice, by touch or from a keyboard. This draws it and listens to it, and
// typing.js decides what each key does.

import { askToConfirm, drawnVersion } from "../helpers/calls.js";
import { create, exists, find, findAll, isDisplayed, on, root } from "../helpers/dom.js";
import { recallTypingFaces, rememberTypingFaces } from "../memory/preferences.js";
import { totalsAt } from "../memory/totals.js";
import { code, isMember, outbox } from "./current.js";
import { Keeper } from "./keeper.js";
import { BUST } from "./outbox.js";
import { keypadKey, Typing } from "./typing.js";

/** @import { Keypad } from "./typing.js" */

export const typing = new Typing(outbox, shownKeypad, draw);

const keeper = new Keeper(typing, totalsAt(code), String(Math.random()));

/** Goes on with the totals that were waiting before a reload, or in another tab. */
export function takeOverTotals() {
  if (isMember() && !document.hidden) {
    keeper.takeOver();
  }
}

/** Finds the keypad that is displayed. The dock may hold one for totals and one for faces. */
function keypadElement() {
  return findAll("#dock .keypad").find(isDisplayed);
}

/**
 * Tells what the keypad on the screen takes.
 * @returns {Keypad | null}
 */
function shownKeypad() {
  const element = keypadElement();
  if (!element) {
    return null;
  }
  const count = Number(element.dataset.count);
  if (count > 0) {
    return { takes: "faces", count };
  }
  return { takes: "total", isFree: "free" in element.dataset };
}

function draw() {
  keeper.update();
  drawTotals();
  drawFaces();
  root.classList.toggle("retrying", typing.retry?.isUntouched ?? false);
  root.classList.toggle("overruled", typing.retry !== null && outbox.isOverruled);
}

/** Shows the totals in the queue and the one being typed, in the order in which they will go. */
function drawTotals() {
  const bustName = find("#totals")?.dataset.bust ?? "";
  /** @type {(HTMLElement | string)[]} */
  const parts = outbox.totals.map((total) => {
    const isBust = Number(total) === Number(BUST);
    return create("small", {}, isBust ? bustName : total);
  });
  if (typing.typed && typing.retry) {
    parts.unshift(typing.typed);
  } else if (typing.typed) {
    parts.push(typing.typed);
  }
  find("#total")?.replaceChildren(...parts);
}

/** Shows the faces that are on their way and those being typed, as copies of the keys' dice. */
function drawFaces() {
  const dice = [];
  for (const face of outbox.faces + typing.typed) {
    const die = find(`#faces [data-key="${face}"] .die`);
    dice.push(die ? die.cloneNode(true) : face);
  }
  find("#entered")?.replaceChildren(...dice);
}

/**
 * Switches between typing totals and typing faces, as `button` asks.
 * @param {HTMLElement} button
 */
function switchKeypad(button) {
  const isTypingFaces = button.dataset.entry === "faces";
  // Totals are sent only while their keypad is shown, so it stays until they have all gone.
  if (isTypingFaces && outbox.totals.length > 0) {
    return;
  }
  root.classList.toggle("by-faces", isTypingFaces);
  rememberTypingFaces(isTypingFaces);
  typing.update();
  find("[data-entry]", keypadElement())?.focus();
}

/**
 * Passes a key of the keyboard to the keypad, unless it is meant for something else.
 * @param {KeyboardEvent} event
 */
function handleKeyboard(event) {
  if (exists("dialog[open]") || event.target instanceof HTMLInputElement) {
    return;
  }
  const keypad = shownKeypad();
  const key = keypadKey(event, typing.typed);
  if (!keypad || !key) {
    return;
  }
  const isFaceKey = key === "erase" || /^[1-6]$/.test(key);
  if (keypad.takes === "faces" && !isFaceKey) {
    return;
  }
  if (key === "minus" && keypad.takes === "total" && !keypad.isFree) {
    return;
  }
  event.preventDefault();
  typing.press(key);
}

/**
 * Goes on without the referee, as `button` offers, and enters the total that was refused.
 * @param {HTMLElement} button
 */
async function dropReferee(button) {
  const version = drawnVersion(button);
  if (!askToConfirm(button)) {
    return;
  }
  const isDropped = await outbox.tap("no-referee", version);
  if (isDropped) {
    typing.press("enter");
  }
}

on("click", "#dock [data-key]", (button) => typing.press(button.dataset.key ?? ""));
on("click", "#referee-offer button", dropReferee);
on("click", "[data-entry]", switchKeypad);
addEventListener("keydown", handleKeyboard);

// These come before whatever the tap or the key does, so that it finds the whole queue here.
addEventListener("click", takeOverTotals, { capture: true });
addEventListener("keydown", takeOverTotals, { capture: true });
document.addEventListener("visibilitychange", takeOverTotals);
addEventListener("storage", draw);

// Where the totals cannot be stored, the browser is told to ask before it drops them.
addEventListener("beforeunload", (event) => {
  if (keeper.isAtRisk()) {
    event.preventDefault();
  }
});

root.classList.toggle("by-faces", recallTypingFaces());
