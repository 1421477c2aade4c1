// Puts a drawing of the table on the screen, and does what its changes call for.

import { exists, find, findAll, isDisplayed, on, root, splitList } from "../helpers/dom.js";
import { toast, translate } from "../helpers/messages.js";
import { morph } from "../helpers/morph.js";
import { sleep } from "../helpers/time.js";
import { announce } from "./announcer.js";
import { findChanges } from "./changes.js";
import { awaitPayments, flyChips, holdBack, paymentsIn, showLanded } from "./chips.js";
import { showPickedDice } from "./choosing.js";
import { reportLeftOut, showBusy, showing, table } from "./current.js";
import { takeOverTotals, typing } from "./keypad.js";
import { layOut } from "./layout.js";
import { finishAnimations, shouldAnimate } from "./motion.js";
import { refreshPanel } from "./panel.js";
import { celebrate, watchOdds } from "./party.js";
import { vibrate } from "./phone.js";
import { playTune } from "./sound.js";
import { showTimers } from "./timers.js";
import { recordVisit } from "./visit.js";

const isForChildren = exists(".kids");

/** How long the end of a round stays, whatever is tapped. A child goes on tapping for longer. */
const ROUND_END_MS = isForChildren ? 3000 : 1000;

/** Counts the moves that have been shown, so that one which is overtaken is not celebrated. */
let movesShown = 0;

/** Finishes the drawing that came with the page. */
export function showFirstDrawing() {
  addLocalState();
  scrollToDueCells();
  takeOverTotals();
}

/**
 * Shows `next` in place of the drawing that is on the screen.
 * @param {HTMLElement} next
 * @param {Promise<void>} [flight] The flight of its move's chips, if they are on their way already.
 */
export function showDrawing(next, flight) {
  const changes = findChanges(table, next);
  const hadFocus = table.contains(document.activeElement);

  if (changes.hasJustEnded) {
    holdRoundEnd();
  }
  if (changes.isNewTurn) {
    // Moving for somebody else lasts for one turn.
    root.classList.remove("by-proxy");
  }
  if (changes.isNewRound) {
    reportLeftOut("totals-too-late", typing.clear());
  } else if (changes.isNewTurn) {
    const wasInterrupted = typing.handleNewTurn();
    if (wasInterrupted) {
      toast(translate("refusal-stale"));
    }
  }

  const isPlayed = changes.isNewMove && !exists("#log[data-undone]", next);
  // A podium has no seats for chips to fly between.
  const payments = isPlayed && shouldAnimate() && exists(".seats", next) ? paymentsIn(next) : [];
  if (changes.isNewMove) {
    movesShown += 1;
    showLanded();
    awaitPayments(payments);
  }
  holdBack(next);
  morph(table, next);
  addLocalState();

  if (hadFocus && !isFocusOnControl()) {
    focusNextControl();
  }
  if (changes.isNewVersion) {
    refreshPanel();
  }
  announce(changes);
  if (changes.isNewMove) {
    scrollToDueCells();
  }
  if (isPlayed) {
    celebrateAfter(payments.length > 0 ? (flight ?? flyChips(payments)) : null);
  }
  if (changes.isNewTurn) {
    alertToOwnTurn();
  }
}

/**
 * Tells the move that has just been shown, after any `flight` of chips. No tap waits for that.
 * @param {Promise<void> | null} flight
 */
async function celebrateAfter(flight) {
  const move = movesShown;
  if (flight) {
    await flight;
    if (move !== movesShown) {
      return;
    }
    showLanded();
    layOut();
  }
  if (!showing.tumblingDice) {
    celebrate();
  }
}

/** Adds what only this device knows to the drawing, and notes what the device should remember. */
function addLocalState() {
  for (const seat of splitList(table.dataset.own)) {
    find(`#seat-${seat}`)?.classList.add("mine");
  }
  table.classList.toggle("among-others", exists(".seat:not(.mine)"));
  showPickedDice(table.dataset.changed);
  typing.update();
  layOut();
  showTimers();
  watchOdds();
  recordVisit();
}

/** Brings the cell that is to be filled next into sight, on each score sheet. */
function scrollToDueCells() {
  for (const sheet of findAll("#table .scroll")) {
    const due = find(".due", sheet);
    const left = due ? due.offsetLeft + (due.offsetWidth - sheet.clientWidth) / 2 : 0;
    sheet.scrollTo(left, sheet.scrollHeight);
  }
}

/** Keeps the table busy for a moment, so that a tap meant for Roll does not start a new round. */
async function holdRoundEnd() {
  showing.roundEnd = true;
  await sleep(ROUND_END_MS);
  releaseRoundEnd();
}

function releaseRoundEnd() {
  showing.roundEnd = false;
  showBusy();
}

/** Whether the focus is on something in the table that is displayed, and is not just waiting. */
function isFocusOnControl() {
  const focused = document.activeElement;
  if (!(focused instanceof HTMLElement) || focused.id === "dock") {
    return false;
  }
  return table.contains(focused) && isDisplayed(focused);
}

/** Moves the focus to what can be done next. It waits on the dock until there is something. */
function focusNextControl() {
  const control = findAll("#tray button, #controls button, .take").find(isDisplayed);
  const target = control ?? find("#dock");
  target?.focus({ preventScroll: true });
}

/** Tells a player who has this device to themselves that their turn has come. */
function alertToOwnTurn() {
  if (!exists("#dock[data-mine]") || table.dataset.seats !== "1") {
    return;
  }
  vibrate();
  // The last move's own tune would clash with this one.
  if (!exists("#felt[data-sound]")) {
    playTune("turn");
  }
}

// A tap on the podium ends the celebration.
on("click", "#podium", () => {
  finishAnimations();
  if (!isForChildren) {
    releaseRoundEnd();
  }
});

// This button shows the controls for making somebody else's move.
on("click", "[data-proxy]", () => {
  root.classList.add("by-proxy");
  focusNextControl();
});
