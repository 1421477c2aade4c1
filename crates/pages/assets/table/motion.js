// What all that moves has in common, and confetti.

import { create } from "../helpers/dom.js";

/**
 * A point in the window, in pixels.
 * @typedef {{ x: number, y: number }} Point
 */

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
export function randomBetween(low, high) {
  return low + Math.random() * (high - low);
}

/**
 * Finds the centre of `element`.
 * @param {Element} element
 * @returns {Point}
 */
export function centreOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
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
