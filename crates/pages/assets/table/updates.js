// Receives the table's messages, and shows the drawings in them in order. The dice of a throw land
// before the rest of its drawing is shown, so that nothing gives their result away.

import { exists, find, parseElement } from "../helpers/dom.js";
import { morph } from "../helpers/morph.js";
import { isNewThrow } from "./changes.js";
import { showBusy, showing, table } from "./current.js";
import { showDrawing } from "./drawing.js";
import { layOut } from "./layout.js";
import { shouldAnimate, tumbleDice } from "./motion.js";
import { showReaction } from "./party.js";
import { playDice } from "./sound.js";

/** The start of a message that holds a player's reaction, and not a drawing of the table. */
const REACTION_PREFIX = "!";

/** What stands between the parts of a drawing. */
const PART_SEPARATOR = "<!---->";

/** A screen that is this many changes of the round behind skips the tumbling, to catch up. */
const FAR_BEHIND = 3;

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
    const tray = thrownTray(next);
    if (tray) {
      playDice(tray.children.length);
      if (shouldAnimate() && !isFarBehind()) {
        await landDice(tray);
      }
    }
    showDrawing(next);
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
 * Throws the dice of `nextTray`, while the rest of the table stays as it was.
 * @param {HTMLElement} nextTray
 */
async function landDice(nextTray) {
  const tray = find("#tray");
  if (!tray) {
    return;
  }
  showing.tumblingDice = true;
  showBusy();
  morph(tray, nextTray.cloneNode(true));
  layOut();
  await tumbleDice(tray);
  showing.tumblingDice = false;
}
