// Places the seats round the felt. On a TV, the last two in a round stand large in its centre.

import { exists, findAll, root, setLengths, splitList } from "../helpers/dom.js";
import { shouldAnimate } from "./motion.js";
import { bestRing, isNarrow, seatPlaces } from "./ring.js";

/** @import { Space } from "./ring.js" */

/** The height of a seat with two lines, and of a tall one with three, with the room for its tag. */
const SEAT_HEIGHT_EMS = 3.7;
const TALL_SEAT_HEIGHT_EMS = 5.3;

const SMALLEST_SEAT_FONT = 10;
/** A seat gives up some of its width only to keep its print from falling below this size. */
const READABLE_FONT = 14;
/** The share of a TV's height below which no print may be. stage.css has it too. */
const LEAST_TV_PRINT = 1 / 44.5;

/** The heights inside the rail that are tried, until the seats fit. */
const TABLE_HEIGHTS = { least: 200, most: 3000, step: 20 };

/** A finalist's seat as shares of the centre's width and height, and in the size of its print. */
const FINALIST = { widthShare: 0.29, heightShare: 0.86, widthEms: 7, heightEms: 8.6 };

/** How a seat moves to the centre, and back. */
const GLIDE = { duration: 450, easing: "ease-out" };

/**
 * The ids of the seats that stand in the centre.
 * @type {string[]}
 */
let finalistIds = [];

/** Whether this screen shows the TV view as a stage, which needs a wide one. */
function isStage() {
  return exists(".tv") && matchMedia("(min-aspect-ratio: 5 / 4)").matches;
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
 * Measures the room that `count` seats have on `felt`.
 * @param {HTMLElement} felt
 * @param {number} count
 * @returns {Space & { margin: number }}
 */
function spaceFor(felt, count) {
  const seatHeightEms = exists(".extra", felt) ? TALL_SEAT_HEIGHT_EMS : SEAT_HEIGHT_EMS;
  const leastFont = isStage() ? LEAST_TV_PRINT * innerHeight : 0;
  const gap = Math.max(6, Math.min(felt.clientWidth, innerHeight) / (count > 20 ? 120 : 60));
  const margin = 1.3 * gap;
  const width = felt.clientWidth - 2 * margin;
  const needs = { width, gap, seatHeightEms, readableFont: Math.max(READABLE_FONT, leastFont) };

  // A crowd on a small screen gets a longer table, and the page scrolls. So the felt's height can
  // be measured only after this.
  const needed = leastFont > 0 ? 0 : leastHeight(count, needs);
  const rail = felt.clientTop;
  setLengths(felt, { "least-height": needed + 2 * margin + 2 * rail });
  return { ...needs, margin, height: felt.clientHeight - 2 * margin };
}

/**
 * Finds the two seats between which the round is being decided, if this screen is a stage.
 * @param {HTMLElement} felt
 */
function findFinalists(felt) {
  // A seat must not move away from chips that are flying to it.
  if (!root.classList.contains("paying")) {
    finalistIds = isStage() ? splitList(felt.dataset.finalists) : [];
  }
  return findAll(".seat", felt).filter((seat) => finalistIds.includes(seat.id));
}

/**
 * Gives the place and the size of each of the two finalists, who stand on either side of the dice.
 * @param {Space & { margin: number }} space
 * @param {{ width: number, height: number }} centre
 */
function finalistPlaces(space, centre) {
  const room = FINALIST.widthShare * centre.width;
  const font = Math.min(
    room / FINALIST.widthEms,
    (FINALIST.heightShare * centre.height) / FINALIST.heightEms,
  );
  const width = room - font / 2;
  const height = FINALIST.heightEms * font;
  const inset = (space.width - centre.width) / 2 + font / 4;
  return [inset, space.width - inset - width].map((left) => ({
    x: space.margin + left,
    y: space.margin + (space.height - height) / 2,
    "seat-width": width,
    "seat-height": height,
    "seat-font": font,
  }));
}

/**
 * Gives `seat` the `lengths` of its place. It glides there if it comes to the centre or leaves it.
 * @param {HTMLElement} seat
 * @param {Record<string, number>} lengths
 */
function moveSeat(seat, lengths) {
  const isFinalist = "seat-font" in lengths;
  const wasFinalist = seat.style.getPropertyValue("--seat-font") !== "";
  if (isFinalist !== wasFinalist) {
    if (seat.style.length > 0 && shouldAnimate()) {
      seat.animate({ transform: getComputedStyle(seat).transform, offset: 0 }, GLIDE);
    }
    seat.style.cssText = "";
  }
  seat.classList.toggle("finalist", isFinalist);
  setLengths(seat, lengths);
}

/**
 * Places the seats clockwise from this device's own at the bottom, and returns the room that is
 * left between them.
 * @param {HTMLElement} felt
 */
export function placeSeats(felt) {
  const seats = findAll(".seat", felt);
  const space = spaceFor(felt, seats.length);
  const ring = bestRing(seats.length, space);
  const isTall = space.seatHeightEms === TALL_SEAT_HEIGHT_EMS;
  const laid = `${isTall ? "tall" : ""} ${isNarrow(ring) ? "narrow" : ""}`;
  if (felt.dataset.laid !== laid) {
    felt.dataset.laid = laid;
  }
  setLengths(felt, {
    "seat-width": ring.seatWidth,
    "seat-height": ring.seatHeight,
    "seat-font": ring.font,
  });

  const finalists = findFinalists(felt);
  const takenWidth = ring.side > 0 ? 2 * (ring.seatWidth + space.gap) : 0;
  const takenHeight = seats.length > finalists.length ? 2 * (ring.seatHeight + space.gap) : 0;
  const centre = { width: space.width - takenWidth, height: space.height - takenHeight };

  const inRing = seatPlaces(ring, space);
  const inCentre = finalistPlaces(space, centre);
  const ownIndex = seats.findIndex((seat) => seat.matches(".mine"));
  const bottomIndex = Math.max(0, ownIndex);
  for (const [index, seat] of seats.entries()) {
    const { x, y, facing } = inRing[(index - bottomIndex + seats.length) % seats.length];
    const place = inCentre[finalists.indexOf(seat)];
    moveSeat(seat, place ?? { x: x + space.margin, y: y + space.margin });
    seat.style.setProperty("--facing", `${facing}deg`);
  }
  const width = centre.width * (1 - finalists.length * FINALIST.widthShare);
  return { width, height: centre.height };
}
