// Tumbling dice, travelling chips and confetti.

import { all, make, one } from "../helpers/dom.js";

export const calm = () => matchMedia("(prefers-reduced-motion: reduce)").matches || document.hidden;

/** How each face of a cube is turned from its front. */
const SIDES = [
  "",
  "rotateY(90deg)",
  "rotateX(90deg)",
  "rotateX(-90deg)",
  "rotateY(-90deg)",
  "rotateY(180deg)",
];
const TUMBLE = 720;

/** @param {number} low @param {number} high @returns {number} */
const between = (low, high) => low + Math.random() * (high - low);

/** @param {Element} element @returns {number[]} */
function middle(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** @param {HTMLElement} die @param {string[]} drawings @returns {HTMLElement} a cube with this die's face in front */
function cube(die, drawings) {
  const own = drawings.indexOf(die.querySelector("use")?.getAttribute("href")?.slice(1) ?? "");
  const sides = SIDES.flatMap((side, place) => {
    const [face, core] = [/** @type {HTMLElement} */ (die.cloneNode(true)), make("i")];
    face.querySelector("use")?.setAttribute("href", `#${drawings[(own + place) % 6]}`);
    face.style.transform = `${side} translateZ(.5em)`;
    core.style.transform = `${side} translateZ(.44em) scale(.9)`;
    return [face, core];
  });
  return make("span", { className: "cube" }, ...sides);
}

/**
 * Throws the tray's dice from their roller's seat.
 * @param {HTMLElement} tray @returns {Promise<unknown>} when they have landed
 */
export function tumble(tray) {
  const [fromX, fromY] = middle(one(`#${tray.dataset.from}`) ?? tray);
  tray.classList.add("tumbling");
  const throws = all(".slot:not(.held) > .die", tray).map((die) => {
    const [x, y] = middle(die);
    const flying = cube(die, tray.dataset.faces?.split(" ") ?? []);
    const rest = getComputedStyle(die).getPropertyValue("--tilt");
    const [spinX, spinY] = [between(400, 760) * Math.sign(fromY - y || 1), between(-560, 560)];
    /** @param {number} left how much of the way is still to go @param {number} lift @returns {Keyframe} */
    const at = (left, lift) => ({
      transform: `translate3d(${(fromX - x) * left}px, ${(fromY - y) * left}px, 0) translateZ(${lift - 0.5}em)
        rotateX(${spinX * Math.sqrt(left)}deg) rotateY(${spinY * Math.sqrt(left)}deg) rotateZ(${rest})`,
    });
    die.replaceWith(flying);
    const frames = [
      at(0.85, -1.5),
      at(0.45, 1.5),
      at(0.17, 0),
      at(0.06, 0.6),
      at(0.008, 0),
      at(0, 0),
    ];
    const flight = flying.animate(frames, {
      duration: between(0.8, 1) * TUMBLE,
      easing: "cubic-bezier(.3, .5, .6, 1)",
    });
    return flight.finished.finally(() => flying.replaceWith(die));
  });
  // A tab that is hidden in mid-throw stops its animations, and the table must not wait for them.
  return Promise.race([
    Promise.allSettled(throws),
    new Promise((resolve) => setTimeout(resolve, TUMBLE + 100)),
  ]);
}

/** @param {HTMLElement} felt whose `data-flights` lists `from>to>count` @returns {number} how many chips set off */
export function fly(felt) {
  let sent = 0;
  for (const [from, to, count] of (felt.dataset.flights ?? "")
    .split(" ")
    .filter(Boolean)
    .map((flight) => flight.split(">"))) {
    const [[fromX, fromY], [toX, toY]] = [from, to].map((id) => middle(one(`#${id}`) ?? felt));
    for (let chip = 0; chip < Math.min(Number(count), 10); chip++) {
      const piece = make("i", { className: "flying-chip" });
      document.body.append(
        make("div", { className: one("#table")?.className.match(/cloth-\S+/)?.[0] ?? "" }, piece),
      );
      /** @param {number} x @param {number} y @param {number} scale @returns {string} */
      const at = (x, y, scale) => `translate(${x}px, ${y}px) scale(${scale})`;
      const frames = [
        { transform: at(fromX, fromY, 0.6), opacity: 0 },
        { transform: at(fromX, fromY, 0.8), opacity: 1, offset: 0.05 },
        { transform: at((fromX + toX) / 2, (fromY + toY) / 2 - 24, 1.3) },
        { transform: at(toX, toY, 0.7), opacity: 1 },
      ];
      const flight = piece.animate(frames, {
        duration: 560,
        delay: 90 * sent++,
        easing: "ease-in-out",
        fill: "backwards",
      });
      flight.finished.finally(() => piece.parentElement?.remove());
    }
  }
  return sent;
}

export function confetti() {
  for (let count = 0; count < 70; count++) {
    const piece = make("i", { className: `confetti hue-${count % 8}` });
    piece.style.left = `${between(8, 92)}vw`;
    document.body.append(piece);
    const end = {
      transform: `translate(${between(-6, 6)}vw, 104vh) rotate3d(1, ${between(-1, 1)}, 1, ${between(400, 1400)}deg)`,
    };
    piece
      .animate([{}, end], {
        duration: between(1500, 3000),
        delay: between(0, 600),
        easing: "ease-in",
      })
      .finished.finally(() => piece.remove());
  }
}
