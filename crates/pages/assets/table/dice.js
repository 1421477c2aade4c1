// The dice on the felt: cubes that come out of a cup, tumble, and land a little scattered. The
// server draws only a slot for each, which names its face.

import { find, findAll, findRequired, parseElement, splitList } from "../helpers/dom.js";
import { morph } from "../helpers/morph.js";
import { sleep } from "../helpers/time.js";
import { centreOf, randomBetween } from "./motion.js";

/** @import { Point } from "./motion.js" */

/** The faces that lie opposite each other. */
const OPPOSITES = [
  [1, 6],
  [2, 5],
  [3, 4],
];

/** How far a die may lie from straight, and from the middle of its slot. */
const MOST_TILT_DEGREES = 15;
const MOST_SHIFT_EMS = 0.09;

/** The time from the cup's coming until the last die lies still. */
export const THROW_MS = 700;
/** The time for which the cup is shaken. */
const SHAKE_MS = 150;
const CUP_MS = 520;
const HEAD_START_MS = 40;

/** How far from its roller's seat the cup is emptied, as a share of the way to the tray. */
const CUP_REACH = 0.22;

/** A die's path, with two bounces: the share of the way that is left, and how near it looks. */
const TUMBLE_PATH = [
  { wayLeft: 1, scale: 0 },
  { wayLeft: 0.82, scale: 0.65, offset: 0.08 },
  { wayLeft: 0.42, scale: 1.22 },
  { wayLeft: 0.16, scale: 0.96 },
  { wayLeft: 0.05, scale: 1.08 },
  { wayLeft: 0, scale: 1 },
];

/**
 * Lists the faces of a die that shows `face`: that and its opposite, and then the other pairs.
 * @param {number} face
 */
function facesAround(face) {
  const others = OPPOSITES.filter((pair) => !pair.includes(face));
  return [face, 7 - face, ...others.flat()];
}

/** Makes a cube with blank faces. A smaller one inside it fills its rounded corners. */
function createCube() {
  const face = '<span class="die"><svg class="icon" aria-hidden="true"><use/></svg></span>';
  return parseElement(`<span class="cube">${face.repeat(6)}${"<i></i>".repeat(6)}</span>`);
}

/**
 * A number from -1 to 1 that looks random, but is the same for the same `seed` on every screen.
 * @param {number} seed
 */
function wobble(seed) {
  return Math.sin(seed * seed);
}

/** Puts into each slot of the tray a cube that shows its face. */
export function showCubes() {
  const tray = find("#tray[data-throw]");
  if (!tray) {
    return;
  }
  const { faces, from, throw: throwNumber } = tray.dataset;
  const facing = find(`#${from}`)?.style.getPropertyValue("--facing");
  tray.style.setProperty("--facing", facing || "0deg");

  const drawingsByFace = splitList(faces);
  for (const [index, slot] of findAll(".slot", tray).entries()) {
    const drawings = facesAround(Number(slot.dataset.face)).map((face) => drawingsByFace[face - 1]);
    if (!slot.firstElementChild) {
      slot.append(createCube());
    }
    for (const [side, picture] of findAll("use", slot).entries()) {
      if (picture.getAttribute("href") !== `#${drawings[side]}`) {
        picture.setAttribute("href", `#${drawings[side]}`);
      }
    }
    const seed = 20 * Number(throwNumber) + 3 * index;
    slot.style.setProperty("--tilt", `${MOST_TILT_DEGREES * wobble(seed)}deg`);
    slot.style.setProperty("--across", `${MOST_SHIFT_EMS * wobble(seed + 1)}em`);
    slot.style.setProperty("--down", `${MOST_SHIFT_EMS * wobble(seed + 2)}em`);
  }
}

/**
 * Shakes a cup with its mouth at `mouth`, and empties it towards `target`.
 * @param {Point} mouth
 * @param {Point} target
 * @param {string} dieSize
 */
function emptyCup(mouth, target, dieSize) {
  const cup = parseElement(
    '<div class="cup"><svg class="icon" aria-hidden="true"><use href="#shaker"/></svg></div>',
  );
  cup.style.fontSize = dieSize;
  document.body.append(cup);

  const aim = (Math.atan2(target.x - mouth.x, mouth.y - target.y) * 180) / Math.PI;
  const pose = (/** @type {number} */ turn, /** @type {number} */ back) =>
    `translate(${mouth.x}px, ${mouth.y}px) rotate(${aim + turn}deg) translateY(${back}em)`;
  const frames = [
    { transform: pose(-40, 0.5), opacity: 0 },
    { transform: pose(-30, 0.4), opacity: 1, offset: 0.08 },
    { transform: pose(24, 0.4), offset: 0.19 },
    { transform: pose(0, -0.1), offset: 0.32 },
    { transform: pose(0, 0.1), opacity: 1, offset: 0.7 },
    { transform: pose(12, 0.8), opacity: 0 },
  ];
  const animation = cup.animate(frames, { duration: CUP_MS, fill: "forwards" });
  animation.finished.finally(() => cup.remove());
}

/**
 * Rolls the die in `slot` from `start` to its place at `end`, and returns the animations.
 * @param {HTMLElement} slot
 * @param {Point} start
 * @param {Point} end
 */
function tumble(slot, start, end) {
  /** @type {KeyframeAnimationOptions} */
  const timing = {
    delay: SHAKE_MS,
    duration: randomBetween(0.82, 0.96) * (THROW_MS - SHAKE_MS),
    easing: "cubic-bezier(.3, .45, .55, 1)",
    fill: "backwards",
  };

  // The cube turns about itself, and so keeps its shape wherever its slot is.
  const direction = start.y < end.y ? -1 : 1;
  const spinX = direction * randomBetween(380, 700);
  const spinY = randomBetween(-500, 500);
  const atRest = "rotateX(18deg) rotateZ(var(--tilt))";
  const spins = [
    { transform: `rotateX(${spinX}deg) rotateY(${spinY}deg) ${atRest}` },
    { transform: `rotateX(0deg) rotateY(0deg) ${atRest}` },
  ];

  const path = TUMBLE_PATH.map(({ wayLeft, scale, offset }) => {
    const x = (start.x - end.x) * wayLeft;
    const y = (start.y - end.y) * wayLeft;
    const shift = "translate(var(--across), var(--down))";
    return { transform: `${shift} translate(${x}px, ${y}px) scale(${scale})`, offset };
  });
  const cube = findRequired(".cube", HTMLElement, slot);
  return [cube.animate(spins, timing), slot.animate(path, timing)];
}

/**
 * Throws the dice of `nextTray` from their roller's seat into `tray`, and waits until they have
 * landed. The tray must be drawn again after that.
 * @param {HTMLElement} tray
 * @param {HTMLElement} nextTray
 * @param {() => void} layOut Makes room for another number of dice.
 */
export async function throwDice(tray, nextTray, layOut) {
  const seat = centreOf(find(`#${nextTray.dataset.from}`) ?? tray);
  const middle = centreOf(tray);
  const mouth = {
    x: seat.x + CUP_REACH * (middle.x - seat.x),
    y: seat.y + CUP_REACH * (middle.y - seat.y),
  };
  const landed = sleep(THROW_MS);
  const startTime = document.timeline.currentTime;
  emptyCup(mouth, middle, getComputedStyle(tray).fontSize);

  // The dice are got ready once the cup is moving, which it does however busy the page is.
  await sleep(HEAD_START_MS);
  const hasSameCount = tray.dataset.count === nextTray.dataset.count;
  morph(tray, nextTray.cloneNode(true));
  tray.classList.add("tumbling");
  if (hasSameCount) {
    showCubes();
  } else {
    layOut();
  }

  // All is measured before anything changes, so that the page is laid out only once.
  const slots = findAll(".slot:not(.held)", tray);
  const ends = slots.map(centreOf);
  for (const [index, slot] of slots.entries()) {
    for (const animation of tumble(slot, mouth, ends[index])) {
      animation.startTime = startTime;
    }
    // A screen reader must wait for the result too.
    slot.setAttribute("aria-label", "…");
  }
  await landed;
}
