// Sizes what lies between the seats: the game's own print, and the dice.

import { find, findAll, findRequired, isDisplayed, setLengths } from "../helpers/dom.js";

const SMALLEST_CENTRE_FONT = 8;

/** The room that a die takes with the gap to the next, as multiples of its size. */
const DIE_SPACING = { across: 1.42, down: 1.6 };

/** The shares of the centre's height that the dice get at least, and that one may have at most. */
const LEAST_TRAY_SHARE = 0.45;
const LARGEST_DIE_SHARE = 0.4;

/**
 * Finds the largest size at which `count` dice fit in the given room, and how many make a row.
 * @param {number} count
 * @param {number} width
 * @param {number} height
 */
function largestDice(count, width, height) {
  let best = { size: 0, columns: count };
  for (const rows of [1, 2, 3]) {
    const columns = Math.ceil(count / rows);
    const size = Math.min(width / columns / DIE_SPACING.across, height / rows / DIE_SPACING.down);
    // Fewer rows read better, so more must be worth it.
    if (size > 1.15 * best.size) {
      best = { size, columns };
    }
  }
  return best;
}

/**
 * Makes what lies between the seats as large as fits in the given room.
 * @param {HTMLElement} felt
 * @param {{ width: number, height: number }} room
 */
export function fillCentre(felt, { width, height }) {
  const centre = findRequired(".centre", HTMLElement, felt);
  const tray = find("#tray");
  const diceCount = Math.max(2, Number(tray?.dataset.count ?? 0));
  const print = findAll(":scope > :not(#tray)", centre).filter(isDisplayed);
  setLengths(centre, { "centre-width": width, "centre-height": height });

  const largestFont = Math.max(11, Math.min(width / 11.5, height / 11, 52));
  for (let font = largestFont; font >= SMALLEST_CENTRE_FONT; font *= 0.9) {
    setLengths(centre, { "centre-font": font });
    // The dice get what the print leaves, and the print shrinks until that is enough.
    const printHeight = print.reduce((sum, part) => sum + part.offsetHeight, 0);
    const trayHeight = height - printHeight - (print.length * font) / 2;
    const dice = largestDice(diceCount, width, Math.max(1, trayHeight));
    centre.style.setProperty("--columns", String(dice.columns));
    setLengths(centre, { "die-size": Math.min(dice.size, LARGEST_DIE_SHARE * height) });
    if (trayHeight >= (tray ? LEAST_TRAY_SHARE * height : -font / 2)) {
      return;
    }
  }
}
