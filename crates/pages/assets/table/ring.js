// The geometry of seats around a rectangular table. Lengths are in pixels unless they say ems.

/**
 * The room that the seats have, and what they need.
 * @typedef {object} Space
 * @property {number} width The width inside the table's rail.
 * @property {number} height The height inside the table's rail.
 * @property {number} gap The least distance between two seats.
 * @property {number} seatHeightEms
 * @property {number} readableFont A seat becomes narrow only to keep its font at this size.
 */

/**
 * A way to share the seats between the table's four sides, and the size that each seat then has.
 * @typedef {object} Ring
 * @property {number} bottom The number of seats along the bottom.
 * @property {number} top The number of seats along the top.
 * @property {number} side The number of seats on the left, and also on the right.
 * @property {number} seatWidth
 * @property {number} seatHeight
 * @property {number} font The seats' font size.
 */

/**
 * Where a seat is: its top left corner, and the way it faces in degrees clockwise from up.
 * @typedef {{ x: number, y: number, facing: number }} Place
 */

/** The width that a seat would like. */
const IDEAL_WIDTH_EMS = 10.5;
/** The width that it may have where none sits at the sides, so that fewer names are cut. */
const ROOMY_WIDTH_EMS = 13;
/** The width below which a seat has no room for its badge. */
const NARROW_WIDTH_EMS = 7.6;
/** The least width that a seat can have. */
const LEAST_WIDTH_EMS = 4.6;

/** The most that one seat may take of the table's width, when on its side, and of its height. */
const SIDE_WIDTH_SHARE = 0.25;
const ROW_HEIGHT_SHARE = 0.24;

/**
 * The largest font that looks right for seats in `space`.
 * @param {Space} space
 */
function largestFont(space) {
  return Math.max(16, Math.min(space.width / 30, space.height / 24));
}

/**
 * Makes the ring of `count` seats that has `side` of them on the left, and as many on the right.
 * @param {number} count
 * @param {number} side
 * @param {Space} space
 * @returns {Ring}
 */
function ringWithSides(count, side, space) {
  const top = Math.floor((count - 2 * side) / 2);
  const bottom = count - 2 * side - top;

  const widthInRow = (space.width - space.gap * (bottom - 1)) / Math.max(1, bottom);
  const widthLimit = side > 0 ? space.width * SIDE_WIDTH_SHARE : space.width;
  const availableWidth = Math.min(widthInRow, widthLimit);

  // A column holds the seats of one side, with the top row above and the bottom row below.
  const heightInColumn = (space.height - space.gap * (side + 1)) / (side + 2);
  const availableHeight = Math.min(heightInColumn, space.height * ROW_HEIGHT_SHARE);

  const fontWithBadge = availableWidth / NARROW_WIDTH_EMS;
  const fontWhenNarrow = Math.min(space.readableFont, availableWidth / LEAST_WIDTH_EMS);
  const font = Math.min(
    largestFont(space),
    Math.max(fontWithBadge, fontWhenNarrow),
    availableHeight / space.seatHeightEms,
  );

  const widthEms = side > 0 ? IDEAL_WIDTH_EMS : ROOMY_WIDTH_EMS;
  const seatWidth = Math.min(availableWidth, widthEms * font);
  const seatHeight = space.seatHeightEms * font;
  return { bottom, top, side, seatWidth, seatHeight, font };
}

/**
 * Rates how good `ring` looks. Large print counts most, then wide seats, then room for the dice
 * in the centre. Rows and columns that are unevenly crowded count a little against it.
 * @param {Ring} ring
 * @param {Space} space
 */
function rate(ring, space) {
  const largest = largestFont(space);
  const fontShare = ring.font / largest;
  const idealWidth = Math.min(ring.seatWidth, IDEAL_WIDTH_EMS * ring.font);
  const widthShare = idealWidth / (IDEAL_WIDTH_EMS * largest);

  const centreWidth = space.width - (ring.side > 0 ? 2 * ring.seatWidth : 0);
  const centreShare = Math.min(1, centreWidth / (18 * largest));

  const rowSpacing = space.width / Math.max(1, ring.bottom) / idealWidth;
  const columnSpacing = space.height / (ring.side + 1) / ring.seatHeight / 1.8;
  const unevenness = Math.abs(Math.log(rowSpacing / columnSpacing));

  const unreadable = Math.max(0, 1 - ring.font / space.readableFont);

  return fontShare - unreadable + 0.5 * widthShare + 0.3 * centreShare - 0.06 * unevenness;
}

/**
 * Finds the best way to share `count` seats between the four sides.
 * @param {number} count
 * @param {Space} space
 */
export function bestRing(count, space) {
  let best = ringWithSides(count, 0, space);
  // The top and the bottom each keep at least one seat.
  for (let side = 1; 2 * side <= count - 2; side++) {
    const ring = ringWithSides(count, side, space);
    if (rate(ring, space) > rate(best, space)) {
      best = ring;
    }
  }
  return best;
}

/**
 * Tells whether the seats of `ring` are too narrow for their badges.
 * @param {Ring} ring
 */
export function isNarrow(ring) {
  // Half a pixel is allowed for rounding.
  return ring.seatWidth < NARROW_WIDTH_EMS * ring.font - 0.5;
}

/**
 * Lists the left edges of a centred row of `count` seats, from left to right. The row is drawn in
 * from the corners where there is room.
 * @param {number} count
 * @param {Ring} ring
 * @param {Space} space
 */
function rowPositions(count, ring, space) {
  const freeWidth = space.width - ring.seatWidth;
  let step = 0;
  if (count > 1) {
    const cornerToCorner = freeWidth / (count - 1);
    const evenlySpread = space.width / (ring.side > 0 ? count + 1 : count);
    const closest = ring.seatWidth * 1.12;
    step = Math.min(cornerToCorner, Math.max(evenlySpread, closest));
  }
  const positions = [];
  for (let index = 0; index < count; index++) {
    positions.push(freeWidth / 2 + (index - (count - 1) / 2) * step);
  }
  return positions;
}

/**
 * Lists the top edges of the seats on one side, from top to bottom.
 * @param {Ring} ring
 * @param {Space} space
 */
function columnPositions(ring, space) {
  const freeHeight = space.height - ring.seatHeight;
  const positions = [];
  for (let index = 1; index <= ring.side; index++) {
    positions.push((index * freeHeight) / (ring.side + 1));
  }
  return positions;
}

/**
 * Lists the place of each seat, clockwise from the middle of the bottom row.
 * @param {Ring} ring
 * @param {Space} space
 * @returns {Place[]}
 */
export function seatPlaces(ring, space) {
  const places = [];
  for (const x of rowPositions(ring.bottom, ring, space).reverse()) {
    places.push({ x, y: space.height - ring.seatHeight, facing: 0 });
  }
  for (const y of columnPositions(ring, space).reverse()) {
    places.push({ x: 0, y, facing: 90 });
  }
  for (const x of rowPositions(ring.top, ring, space)) {
    places.push({ x, y: 0, facing: 180 });
  }
  for (const y of columnPositions(ring, space)) {
    places.push({ x: space.width - ring.seatWidth, y, facing: 270 });
  }
  const middle = Math.floor((ring.bottom - 1) / 2);
  return [...places.slice(middle), ...places.slice(0, middle)];
}
