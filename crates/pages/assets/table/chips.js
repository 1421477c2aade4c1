// Chips that fly from one holder to another. Whoever gets them has them once they land.

import { create, find, root, splitList } from "../helpers/dom.js";
import { morph } from "../helpers/morph.js";
import { sleep } from "../helpers/time.js";
import { centreOf } from "./motion.js";
import { playChips } from "./sound.js";

/** @import { Point } from "./motion.js" */

/**
 * Some chips that go from one element to another, which are given by their ids.
 * @typedef {{ from: string, to: string, count: number }} Payment
 */

const FLIGHT_MS = 400;
/** The time from one chip's start to the next one's, which is less if many fly. */
const INTERVAL_MS = 70;
const LAST_START_MS = 150;
/** A larger payment is shown as this many chips. */
const MOST_CHIPS_PER_PAYMENT = 8;

/**
 * The parts that wait for chips, by their selectors, and what each shows once those have landed.
 * @type {Map<string, Element | null>}
 */
const awaiting = new Map();

/**
 * Lists the payments of the last move in `drawing`, whose felt has each as `FROM>TO>COUNT`.
 * @param {ParentNode} drawing
 * @returns {Payment[]}
 */
export function paymentsIn(drawing) {
  return splitList(find("#felt", drawing)?.dataset.flights).map((payment) => {
    const [from, to, count] = payment.split(">");
    return { from, to, count: Number(count) };
  });
}

/**
 * Has the receivers of `payments` keep what they show, and the words wait, until `showLanded`.
 * @param {Payment[]} payments
 */
export function awaitPayments(payments) {
  for (const { to } of payments) {
    awaiting.set(to === "pot" ? "#pot" : `#${to} .holding`, null);
  }
  root.classList.toggle("paying", payments.length > 0);
}

/**
 * Takes out of the drawing `next` what must wait for chips to land.
 * @param {HTMLElement} next
 */
export function holdBack(next) {
  for (const selector of awaiting.keys()) {
    const shown = find(selector);
    const later = find(selector, next);
    awaiting.set(selector, later);
    if (shown) {
      later?.replaceWith(shown.cloneNode(true));
    }
  }
}

/** Shows all that has been held back. */
export function showLanded() {
  for (const [selector, later] of awaiting) {
    const shown = find(selector);
    if (shown && later && shown !== later) {
      morph(shown, later);
    }
  }
  awaiting.clear();
  root.classList.remove("paying");
}

/**
 * Sends one chip along an arc.
 * @param {{ start: Point, end: Point }} way
 * @param {number} delay In milliseconds.
 */
function flyChip({ start, end }, delay) {
  // A chip takes its look from the classes of the table, and this one flies outside it.
  const look = find("main")?.className.match(/(cloth|for)-\S+/g) ?? [];
  const chip = create("i", { className: "flying-chip" });
  const wrapper = create("div", { className: look.join(" ") }, chip);
  document.body.append(wrapper);

  const at = (/** @type {Point} */ { x, y }, /** @type {number} */ scale) =>
    `translate(${x}px, ${y}px) scale(${scale})`;
  const peak = { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 - innerHeight / 20 };
  const frames = [
    { transform: at(start, 0.6), opacity: 0 },
    { transform: at(start, 0.8), opacity: 1, offset: 0.05 },
    { transform: at(peak, 1.4) },
    { transform: at(end, 0.7), opacity: 1 },
  ];
  const animation = chip.animate(frames, {
    duration: FLIGHT_MS,
    delay,
    easing: "ease-in-out",
    fill: "backwards",
  });
  animation.finished.finally(() => wrapper.remove());
}

/**
 * Shows `payments` as flying chips, and waits until they have landed.
 * @param {Payment[]} payments
 * @param {number} wait The milliseconds until the first sets off.
 */
export async function flyChips(payments, wait = 0) {
  const ways = [];
  for (const { from, to, count } of payments) {
    const giver = find(`#${from}`);
    const receiver = find(`#${to}`) ?? find("#felt");
    if (giver && receiver) {
      const way = { start: centreOf(giver), end: centreOf(receiver) };
      ways.push(...Array(Math.min(count, MOST_CHIPS_PER_PAYMENT)).fill(way));
    }
  }
  if (ways.length === 0) {
    return;
  }
  const interval = Math.min(INTERVAL_MS, LAST_START_MS / Math.max(1, ways.length - 1));
  const delays = ways.map((_, index) => wait + index * interval);
  for (const [index, way] of ways.entries()) {
    flyChip(way, delays[index]);
  }
  const landings = delays.map((delay) => delay + FLIGHT_MS);
  playChips(landings.map((milliseconds) => milliseconds / 1000));
  await sleep(Math.max(...landings));
}
