// Receives the table's messages, and shows the drawings in them in order. The dice of a throw land
// before the rest of its drawing is shown, so that nothing gives their result away.

import { exists, find, parseElement, root } from "../helpers/dom.js";
import { sleep } from "../helpers/time.js";
import { isNewThrow } from "./changes.js";
import { flyChips, paymentsIn } from "./chips.js";
import { showBusy, showing, table } from "./current.js";
import { THROW_MS, throwDice } from "./dice.js";
import { showDrawing } from "./drawing.js";
import { layOut } from "./layout.js";
import { shouldAnimate } from "./motion.js";
import { endFanfare, showReaction } from "./party.js";
import { playDice } from "./sound.js";

/** The start of a message that holds a player's reaction, and not a drawing of the table. */
const REACTION_PREFIX = "!";

/** What stands between the parts of a drawing. */
const PART_SEPARATOR = "<!---->";

/** A screen that is this many changes of the round behind skips the tumbling, to catch up. */
const FAR_BEHIND = 3;

/** How long the dice that end a round lie there before the podium comes. */
const LAST_ROLL_MS = 550;

/**
 * The parts of the last drawing, as HTML.
 * @type {string[]}
 */
let lastParts = [];

/**
 * The drawings that have arrived and have not been shown, the oldest first.
 * @type {HTMLElement[]}
 */
const waiting = [];

/**
 * Handles a message from the table.
 * @param {string} message
 */
export function receive(message) {
  if (message.startsWith(REACTION_PREFIX)) {
    showReaction(message.slice(REACTION_PREFIX.length));
    return;
  }
  waiting.push(decodeDrawing(message));
  // While dice tumble, an earlier call is still going through the drawings, and will reach this.
  if (!showing.tumblingDice) {
    showWaitingDrawings();
  }
}

/**
 * Puts a drawing together from its parts. A part that the last drawing had too is not sent again,
 * and its index there stands in for it.
 * @param {string} message
 */
function decodeDrawing(message) {
  const parts = message.split(PART_SEPARATOR).map((part) => {
    const isIndex = /^\d+$/.test(part);
    return isIndex ? lastParts[Number(part)] : part;
  });
  lastParts = parts;
  return parseElement(parts.join(""));
}

async function showWaitingDrawings() {
  for (let next = waiting.shift(); next; next = waiting.shift()) {
    // Another release, or a switch to or from the children's edition, needs the whole page anew.
    if (next.dataset.edition !== table.dataset.edition) {
      location.reload();
      return;
    }
    const tray = find("#tray");
    const nextTray = thrownTray(next);
    if (nextTray) {
      playDice(nextTray.children.length);
    }
    if (tray && nextTray && shouldAnimate() && !isFarBehind()) {
      await showThrow(tray, nextTray, next);
    } else {
      showDrawing(next);
    }
  }
  showBusy();
}

/**
 * Finds the tray in `next`, if it holds dice that are to be thrown on the screen.
 * @param {HTMLElement} next
 */
function thrownTray(next) {
  if (exists("#log[data-undone]", next) || !isNewThrow(table, next)) {
    return null;
  }
  // Real dice have landed already, and whoever types them must not be kept waiting.
  return find("#tray[data-throw]:not([data-real])", next);
}

function isFarBehind() {
  // Several drawings may show one state of the round, as when its odds arrive.
  const states = new Set(waiting.map((drawing) => drawing.dataset.changed));
  return states.size >= FAR_BEHIND;
}

/**
 * Throws the dice of `nextTray` into `tray`, and only then shows the rest of the drawing `next`.
 * @param {HTMLElement} tray
 * @param {HTMLElement} nextTray
 * @param {HTMLElement} next
 */
async function showThrow(tray, nextTray, next) {
  showing.tumblingDice = true;
  showBusy();
  endFanfare();
  root.classList.add("throwing");
  const landing = throwDice(tray, nextTray, layOut);
  // The chips are sent on their way while the dice roll, so that they set off without a pause.
  await sleep(THROW_MS / 2);
  const flight = flyChips(paymentsIn(next), THROW_MS / 2);
  await landing;
  if (exists("#podium", next)) {
    // The last roll of a round is the one that everybody wants to see out.
    await sleep(LAST_ROLL_MS);
  }
  root.classList.remove("throwing");
  showing.tumblingDice = false;
  showDrawing(next, flight);
}
