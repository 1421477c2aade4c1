// Tumbling dice, flying chips and confetti.

import { create, find, findAll, splitList } from "../helpers/dom.js";
import { sleep } from "../helpers/time.js";

/**
 * A point in the window, in pixels.
 * @typedef {{ x: number, y: number }} Point
 */

/** How each side of a cube is turned from its front. */
const CUBE_SIDES = [
  "",
  "rotateY(90deg)",
  "rotateX(90deg)",
  "rotateX(-90deg)",
  "rotateY(-90deg)",
  "rotateY(180deg)",
];

/** A die's path, with two bounces: the share of the way that is left, and its height in ems. */
const TUMBLE_PATH = [
  { wayLeft: 0.85, height: -1.5 },
  { wayLeft: 0.45, height: 1.5 },
  { wayLeft: 0.17, height: 0 },
  { wayLeft: 0.06, height: 0.6 },
  { wayLeft: 0.008, height: 0 },
  { wayLeft: 0, height: 0 },
];

const TUMBLE_MS = 720;
const CHIP_FLIGHT_MS = 560;
/** The time from one chip's start to the next one's. */
const CHIP_INTERVAL_MS = 90;
/** A larger payment is shown as this many chips. */
const MOST_CHIPS_PER_PAYMENT = 10;
const CONFETTI_PIECES = 70;
/** The number of `hue-N` classes in colours.css. */
const HUES = 8;

/** Whether the page is in sight, and its reader has not asked for less motion. */
export function shouldAnimate() {
  return !document.hidden && !matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** Skips to the end of every animation that has one. */
export function finishAnimations() {
  for (const animation of document.getAnimations()) {
    if (animation.effect?.getTiming().iterations !== Infinity) {
      animation.finish();
    }
  }
}

/**
 * Picks a random number from `low` to `high`.
 * @param {number} low
 * @param {number} high
 */
function randomBetween(low, high) {
  return low + Math.random() * (high - low);
}

/**
 * Finds the centre of `element`.
 * @param {Element} element
 * @returns {Point}
 */
function centreOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/**
 * Makes a cube with the face of `die` in front.
 * @param {HTMLElement} die
 * @param {string[]} drawings The id of the drawing for each of the six faces.
 */
function createCube(die, drawings) {
  const frontDrawing = die.querySelector("use")?.getAttribute("href")?.slice(1) ?? "";
  const frontIndex = drawings.indexOf(frontDrawing);
  const cube = create("span", { className: "cube" });
  for (const [index, rotation] of CUBE_SIDES.entries()) {
    const drawing = drawings[(frontIndex + index) % CUBE_SIDES.length];
    const face = /** @type {HTMLElement} */ (die.cloneNode(true));
    face.querySelector("use")?.setAttribute("href", `#${drawing}`);
    face.style.transform = `${rotation} translateZ(.5em)`;
    // A smaller side just behind the face hides the gaps at its rounded corners.
    const core = create("i");
    core.style.transform = `${rotation} translateZ(.44em) scale(.9)`;
    cube.append(face, core);
  }
  return cube;
}

/**
 * Replaces `die` with a cube that tumbles from `start` to its place, and then puts it back.
 * @param {HTMLElement} die
 * @param {Point} start
 * @param {string[]} drawings The id of the drawing for each of the six faces.
 */
function tumbleDie(die, start, drawings) {
  const end = centreOf(die);
  const restingTilt = getComputedStyle(die).getPropertyValue("--tilt");
  // The die rolls away from whoever threw it.
  const direction = start.y < end.y ? -1 : 1;
  const spinX = direction * randomBetween(400, 760);
  const spinY = randomBetween(-560, 560);

  const frames = TUMBLE_PATH.map(({ wayLeft, height }) => {
    const x = (start.x - end.x) * wayLeft;
    const y = (start.y - end.y) * wayLeft;
    const spinLeft = Math.sqrt(wayLeft);
    const position = `translate3d(${x}px, ${y}px, 0) translateZ(${height - 0.5}em)`;
    const spin = `rotateX(${spinX * spinLeft}deg) rotateY(${spinY * spinLeft}deg)`;
    return { transform: `${position} ${spin} rotateZ(${restingTilt})` };
  });

  const cube = createCube(die, drawings);
  die.replaceWith(cube);
  const animation = cube.animate(frames, {
    duration: randomBetween(0.8, 1) * TUMBLE_MS,
    easing: "cubic-bezier(.3, .5, .6, 1)",
  });
  return animation.finished.finally(() => cube.replaceWith(die));
}

/**
 * Throws the dice in `tray` from their roller's seat, and waits until they have landed.
 * @param {HTMLElement} tray
 */
export async function tumbleDice(tray) {
  const start = centreOf(find(`#${tray.dataset.from}`) ?? tray);
  const drawings = splitList(tray.dataset.faces);
  tray.classList.add("tumbling");
  const dice = findAll(".slot:not(.held) > .die", tray);
  const landings = dice.map((die) => tumbleDie(die, start, drawings));
  // A tab that is hidden in mid-throw stops its animations, and the table must not wait for them.
  await Promise.race([Promise.allSettled(landings), sleep(TUMBLE_MS + 100)]);
}

/**
 * The transform that puts a flying chip at `point`.
 * @param {Point} point
 * @param {number} scale
 */
function chipTransform(point, scale) {
  return `translate(${point.x}px, ${point.y}px) scale(${scale})`;
}

/**
 * Sends one chip along an arc.
 * @param {Point} start
 * @param {Point} end
 * @param {number} delay In milliseconds.
 */
function flyChip(start, end, delay) {
  // A chip takes its colour from the class of the cloth around it, and this one flies outside it.
  const cloth = find("#table")?.className.match(/cloth-\S+/)?.[0] ?? "";
  const chip = create("i", { className: "flying-chip" });
  const wrapper = create("div", { className: cloth }, chip);
  document.body.append(wrapper);

  const peak = { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 - 24 };
  const frames = [
    { transform: chipTransform(start, 0.6), opacity: 0 },
    { transform: chipTransform(start, 0.8), opacity: 1, offset: 0.05 },
    { transform: chipTransform(peak, 1.3) },
    { transform: chipTransform(end, 0.7), opacity: 1 },
  ];
  const animation = chip.animate(frames, {
    duration: CHIP_FLIGHT_MS,
    delay,
    easing: "ease-in-out",
    fill: "backwards",
  });
  animation.finished.finally(() => wrapper.remove());
}

/**
 * Shows the last move's payments as flying chips.
 * @param {HTMLElement} felt Its `data-flights` lists each payment as `FROM_ID>TO_ID>COUNT`.
 * @returns {number} The number of chips that fly.
 */
export function flyChips(felt) {
  let chipsSent = 0;
  for (const payment of splitList(felt.dataset.flights)) {
    const [fromId, toId, count] = payment.split(">");
    const start = centreOf(find(`#${fromId}`) ?? felt);
    const end = centreOf(find(`#${toId}`) ?? felt);
    const chips = Math.min(Number(count), MOST_CHIPS_PER_PAYMENT);
    for (let chip = 0; chip < chips; chip++) {
      flyChip(start, end, chipsSent * CHIP_INTERVAL_MS);
      chipsSent += 1;
    }
  }
  return chipsSent;
}

export function throwConfetti() {
  for (let index = 0; index < CONFETTI_PIECES; index++) {
    const piece = create("i", { className: `confetti hue-${index % HUES}` });
    piece.style.left = `${randomBetween(8, 92)}vw`;
    document.body.append(piece);

    const fall = `translate(${randomBetween(-6, 6)}vw, 104vh)`;
    const spin = `rotate3d(1, ${randomBetween(-1, 1)}, 1, ${randomBetween(400, 1400)}deg)`;
    const animation = piece.animate([{}, { transform: `${fall} ${spin}` }], {
      duration: randomBetween(1500, 3000),
      delay: randomBetween(0, 600),
      easing: "ease-in",
    });
    animation.finished.finally(() => piece.remove());
  }
}
