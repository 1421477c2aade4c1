// Tells a screen reader each new move once, whose turn it has become and what there is to pick, and
// on request the whole position. With the speech switch on, the device says the same aloud.

import { tryGet } from "../helpers/api.js";
import { create, exists, find, findAll, on, parseElement, root } from "../helpers/dom.js";
import { translate } from "../helpers/messages.js";
import { here } from "../link.js";
import { turnText } from "./changes.js";
import { showing, table } from "./current.js";
import { isSwitchOn } from "./switches.js";

/** @import { Changes } from "./changes.js" */

/** The number of lines that stay in the page after they have been announced. */
const LINES_KEPT = 20;

/** A screen that has fallen behind speaks only this many of its latest lines. */
const LINES_SPOKEN = 3;

/**
 * How the turns of bots have ended since a person last moved, which is told in one message.
 * @type {{ seat: string, text: string }[]}
 */
let botTurns = [];

/** The turn that was announced last. Those of bots are not. */
let announcedTurn = turnText(table);

/**
 * Finds the elements that describe the moves which have not been announced.
 * @param {Changes} changes
 */
function newMoveLines(changes) {
  if (changes.isRevised) {
    // Only the sentence under the felt says what was taken back or corrected.
    return findAll("#sentence");
  }
  if (!changes.isNewMove) {
    return [];
  }
  return findAll("#log li").filter((line) => Number(line.dataset.number) > changes.lastSeenMove);
}

/** Sums up the bots' turns that have not been told, in one line or none. */
function takeBotTurns() {
  const summary = botTurns.map(({ text }) => text).join(" ");
  botTurns = [];
  return summary ? [summary] : [];
}

/**
 * Lists what is to be said now of the move in `line`. What a bot does is kept for later.
 * @param {HTMLElement} line
 */
function tellMove(line) {
  const { dice, bot: seat } = line.dataset;
  const text = line.textContent ?? "";
  if (!seat) {
    return [...takeBotTurns(), dice ? `${dice}: ${text}` : text];
  }
  // A turn is told by its last move.
  if (botTurns[botTurns.length - 1]?.seat === seat) {
    botTurns.pop();
  }
  // Where only bots play on, each time round the table is told.
  const lines = botTurns.some((turn) => turn.seat === seat) ? takeBotTurns() : [];
  botTurns.push({ seat, text });
  return lines;
}

/** Lists whose turn it has become, with what they hold, if that has not been said. */
function tellTurn() {
  const turn = turnText(table);
  if (!turn || turn === announcedTurn) {
    return [];
  }
  announcedTurn = turn;
  const holding = find("#turn")?.dataset.heard;
  return [holding ? `${turn}. ${holding}` : turn];
}

/** Lists what the dice that are picked come to, or else what scores. */
function tellOffer() {
  const offer = find("#controls:not(.proxy) [data-heard]:not([hidden])");
  return offer ? [offer.dataset.heard ?? ""] : [];
}

/**
 * Says `lines` aloud, in place of whatever is being said.
 * @param {string[]} lines
 */
function speak(lines) {
  const utterance = new SpeechSynthesisUtterance(lines.join(" "));
  utterance.lang = root.lang;
  speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
}

/** An iPhone speaks by itself only after the page has once spoken in answer to a tap. */
function unlockSpeech() {
  if (isSwitchOn("speech")) {
    speechSynthesis.speak(new SpeechSynthesisUtterance(""));
    removeEventListener("click", unlockSpeech);
  }
}

// On the window this comes after the switch's own handler, so the tap that switches it on counts.
addEventListener("click", unlockSpeech);

/**
 * Announces `lines`.
 * @param {string[]} lines
 */
function say(lines) {
  if (lines.length === 0) {
    return;
  }
  find("#announcer")?.append(...lines.map((line) => create("p", {}, line)));
  for (const old of findAll("#announcer p").slice(0, -LINES_KEPT)) {
    old.remove();
  }
  if (isSwitchOn("speech")) {
    speak(lines.slice(-LINES_SPOKEN));
  }
}

/**
 * Announces what is new in the drawing that has just been shown.
 * @param {Changes} changes
 */
export function announce(changes) {
  const lines = newMoveLines(changes).flatMap(tellMove);
  if (exists("#dock[data-bot]")) {
    announcedTurn = undefined;
  } else {
    lines.push(...takeBotTurns(), ...tellTurn());
  }
  if (changes.isNewMove) {
    lines.push(...tellOffer());
  }
  say(lines);
}

async function tellPosition() {
  if (showing.tumblingDice) {
    // It would give the result away, which is about to be told.
    return;
  }
  const { answer: html } = await tryGet(`${here.path}/panels/position${here.query}`);
  const position = html ? parseElement(html).textContent : translate("offline");
  say([position ?? "", ...tellOffer()]);
}

on("dice-picked", "#tray", () => say(tellOffer()));
on("click", "#tell-position", tellPosition);
addEventListener("keydown", (event) => {
  const isTyping = event.target instanceof HTMLInputElement;
  if (event.key === "?" && !isTyping) {
    tellPosition();
  }
});
