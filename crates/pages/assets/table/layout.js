// Fits what is on the felt to the screen. The results go to the styles as custom properties, and
// the felt's `data-laid` says that it has been laid out.

import { exists, find, findAll, root } from "../helpers/dom.js";
import { bestRing, isNarrow, seatPlaces } from "./ring.js";

/** @import { Space } from "./ring.js" */

/** The height of a seat with two lines, and of a tall one with three. */
const SEAT_HEIGHT_EMS = 3.2;
const TALL_SEAT_HEIGHT_EMS = 4.9;

const SMALLEST_SEAT_FONT = 10;
const SMALLEST_CENTRE_FONT = 8;
/** The smallest die that a finger hits easily. */
const TAPPABLE_DIE = 38;
const NARROWEST_COLUMN_EMS = 3.2;

/** The heights inside the rail that are tried, until the seats fit. */
const TABLE_HEIGHTS = { least: 200, most: 3000, step: 20 };

/** Print that does not fit shrinks by this step, but stays above this share of its full size. */
const SHRINK_STEP = 0.06;
const SMALLEST_SCALE = 0.4;

/**
 * Sets a custom property on `element` for each of `lengths`, which are in pixels.
 * @param {HTMLElement} element
 * @param {Record<string, number>} lengths
 */
function setLengths(element, lengths) {
  for (const [name, pixels] of Object.entries(lengths)) {
    element.style.setProperty(`--${name}`, `${pixels.toFixed(1)}px`);
  }
}

/**
 * Makes the print in `box` smaller until all of it is in sight.
 * @param {HTMLElement} box
 */
function shrinkToFit(box) {
  for (let scale = 1; scale > SMALLEST_SCALE; scale -= SHRINK_STEP) {
    box.style.setProperty("--fit", String(scale));
    if (box.scrollHeight <= box.clientHeight + 1) {
      return;
    }
  }
}

/** Lays the felt out, if the page has one. */
export function layOut() {
  const felt = find("#felt");
  if (!felt) {
    return;
  }
  for (const box of findAll("#sentence, .tv .side")) {
    shrinkToFit(box);
  }
  if (exists(".seats", felt)) {
    layOutSeats(felt);
  } else {
    layOutWithoutSeats(felt);
  }
}

/**
 * Sizes a podium or a score sheet, which the styles then arrange.
 * @param {HTMLElement} felt
 */
function layOutWithoutSeats(felt) {
  const podium = find("#podium");
  felt.dataset.laid = "";
  const width = (podium ?? felt).clientWidth;
  const unit = Math.min(width / 21, felt.clientHeight / 17);
  setLengths(felt, { "least-height": 150, "felt-unit": unit });
  for (const sheet of findAll(":scope > .scroll", felt)) {
    fitWholeColumns(sheet);
  }
  if (podium) {
    shrinkToFit(podium);
  }
}

/**
 * Sizes a sheet's columns so that only whole ones are in sight, since a score that is cut off
 * reads as another.
 * @param {HTMLElement} sheet
 */
function fitWholeColumns(sheet) {
  // The first column holds the turns' numbers, and does not scroll.
  const margin = find("tr > *", sheet)?.offsetWidth ?? 0;
  const room = sheet.clientWidth - margin;
  const font = parseFloat(getComputedStyle(sheet).fontSize);
  const mostThatFit = Math.floor(room / (NARROWEST_COLUMN_EMS * font));
  const columns = Math.min(findAll("thead th", sheet).length, mostThatFit);
  // A little is taken off, so that rounding up cannot make the sheet scroll.
  setLengths(sheet, { margin, column: room / columns - 0.05 });
}

/**
 * Finds the least height inside the rail at which the print on `count` seats can be read.
 * @param {number} count
 * @param {Omit<Space, "height">} space
 */
function leastHeight(count, space) {
  const { least, most, step } = TABLE_HEIGHTS;
  let height = least;
  while (height < most && bestRing(count, { ...space, height }).font < SMALLEST_SEAT_FONT) {
    height += step;
  }
  return height;
}

/**
 * Places the seats around the felt, clockwise from this device's own at the bottom.
 * @param {HTMLElement} felt
 */
function layOutSeats(felt) {
  const seats = findAll(".seat", felt);
  const isTall = exists(".extra", felt);
  const seatHeightEms = isTall ? TALL_SEAT_HEIGHT_EMS : SEAT_HEIGHT_EMS;
  const gap = Math.max(7, Math.min(felt.clientWidth, innerHeight) / 55);
  const margin = 1.3 * gap;
  const width = felt.clientWidth - 2 * margin;

  // A crowd on a small screen gets a longer table, and the page scrolls. So the felt's height can
  // be measured only after this.
  const needed = leastHeight(seats.length, { width, gap, seatHeightEms });
  const rail = felt.clientTop;
  setLengths(felt, { "least-height": needed + 2 * margin + 2 * rail });
  const height = felt.clientHeight - 2 * margin;

  const space = { width, height, gap, seatHeightEms };
  const ring = bestRing(seats.length, space);
  const places = seatPlaces(ring, space);
  const ownIndex = seats.findIndex((seat) => seat.matches(".mine"));
  const bottomIndex = Math.max(0, ownIndex);
  const rollerId = find("#tray")?.dataset.from;
  for (const [index, seat] of seats.entries()) {
    const place = places[(index - bottomIndex + seats.length) % seats.length];
    setLengths(seat, { x: place.x + margin, y: place.y + margin });
    if (seat.id === rollerId) {
      felt.style.setProperty("--facing", `${place.facing}deg`);
    }
  }

  felt.dataset.laid = `${isTall ? "tall" : ""} ${isNarrow(ring) ? "narrow" : ""}`;
  setLengths(felt, {
    "seat-width": ring.seatWidth,
    "seat-height": ring.seatHeight,
    "seat-font": ring.font,
  });

  const takenWidth = ring.side > 0 ? 2 * (ring.seatWidth + gap) : 0;
  const takenHeight = seats.length > 0 ? 2 * (ring.seatHeight + gap) : 0;
  fillCentre(felt, width - takenWidth, height - takenHeight);
}

/**
 * Finds the largest size at which `count` dice fit in the given room, in up to three rows.
 * @param {number} count
 * @param {number} width
 * @param {number} height
 */
function largestDie(count, width, height) {
  const sizes = [1, 2, 3].map((rows) => {
    const columns = Math.ceil(count / rows);
    // The factors allow for the gaps between the dice.
    return Math.min(width / (1.24 * columns), height / (1.3 * rows));
  });
  // One row reads best, as long as a finger can hit its dice.
  const inOneRow = sizes[0];
  return inOneRow >= TAPPABLE_DIE ? inOneRow : Math.max(...sizes);
}

/**
 * Makes what lies between the seats as large as fits in the given room.
 * @param {HTMLElement} felt
 * @param {number} width
 * @param {number} height
 */
function fillCentre(felt, width, height) {
  const diceCount = Math.max(3, Number(find("#tray")?.dataset.count ?? 0));
  const parts = findAll(".centre > *", felt);
  setLengths(felt, { "centre-width": width, "centre-height": height });

  const largestFont = Math.max(11, Math.min(width / 11.5, height / 11, 44));
  for (let font = largestFont; font >= SMALLEST_CENTRE_FONT; font *= 0.9) {
    // The dice get what the print leaves, and never much less than half of the height.
    const trayHeight = Math.max(height - 6.2 * font, 0.42 * height);
    const dieSize = Math.min(largestDie(diceCount, width, trayHeight), 4.4 * font);
    setLengths(felt, { "centre-font": font, "die-size": dieSize });

    const gaps = ((parts.length - 1) * font) / 2;
    const partsHeight = parts.reduce((sum, part) => sum + part.offsetHeight, 0);
    if (partsHeight + gaps <= height) {
      return;
    }
  }
}

const resizeObserver = new ResizeObserver(() => requestAnimationFrame(layOut));
for (const element of [root, ...findAll("#felt")]) {
  resizeObserver.observe(element);
}
