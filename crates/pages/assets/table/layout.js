// Places the seats round the felt, clockwise from this device's own at the bottom, so that none overlaps.

import { all, one, root } from "../helpers/dom.js";

/** @typedef {{ bottom: number, top: number, side: number, width: number, height: number, font: number, score: number }} Ring */

/** A seat's size in its own font's ems: the width it would like, the least, and below which it loses its badge. */
const [WIDE, LEAST, NARROW] = [12, 4.6, 7.6];
const SMALLEST_FONT = 10;

/**
 * The best way to share `count` seats between the four sides.
 * @param {number} count @param {number} across @param {number} down the room inside the rail
 * @param {number} lines a seat's height in ems @param {number} gap
 * @returns {Ring}
 */
function ring(count, across, down, lines, gap) {
  const largest = Math.max(15, Math.min(across / 30, down / 23));
  const rings = [];
  for (let side = 0; side === 0 || 2 * side <= count - 2; side++) {
    const top = Math.floor((count - 2 * side) / 2);
    const bottom = count - 2 * side - top;
    const room = Math.min(
      (across - gap * (bottom - 1)) / Math.max(1, bottom),
      side ? across * 0.25 : across,
    );
    const row = Math.min((down - gap * (side + 1)) / (side + 2), down * 0.24);
    // Only small print gives up the room for a name.
    const font = Math.min(
      largest,
      Math.max(room / NARROW, Math.min(14, room / LEAST)),
      row / lines,
    );
    const [width, height] = [Math.min(room, WIDE * font), lines * font];
    const centre = Math.min(1, (across - (side ? 2 * width : 0)) / (18 * largest));
    const uneven = Math.abs(
      Math.log(across / Math.max(1, bottom) / width / (down / (side + 1) / height / 1.8)),
    );
    const score = font / largest + (0.5 * width) / (WIDE * largest) + 0.3 * centre - 0.06 * uneven;
    rings.push({ bottom, top, side, width, height, font, score });
  }
  return rings.reduce((best, other) => (other.score > best.score ? other : best));
}

/**
 * Each seat's corner and the way it faces, clockwise from the middle of the bottom row.
 * @param {Ring} ring @param {number} across @param {number} down @returns {number[][]}
 */
function places({ bottom, top, side, width, height }, across, down) {
  /** @param {number} count @returns {number[]} from left to right, drawn in from the corners where there is room */
  const row = (count) => {
    const step =
      count > 1
        ? Math.min(
            (across - width) / (count - 1),
            Math.max(across / (count + (side ? 1 : 0)), width * 1.12),
          )
        : 0;
    return Array.from(
      { length: count },
      (_, place) => (across - width) / 2 + (place - (count - 1) / 2) * step,
    );
  };
  const column = Array.from(
    { length: side },
    (_, place) => ((place + 1) * (down - height)) / (side + 1),
  );
  const clockwise = [
    ...row(bottom)
      .reverse()
      .map((x) => [x, down - height, 0]),
    ...[...column].reverse().map((y) => [0, y, 90]),
    ...row(top).map((x) => [x, 0, 180]),
    ...column.map((y) => [across - width, y, 270]),
  ];
  const middle = Math.floor((bottom - 1) / 2);
  return [...clockwise.slice(middle), ...clockwise.slice(0, middle)];
}

/** @param {number} count @param {number} across @param {number} down @returns {number} the largest die that fits */
function dieSize(count, across, down) {
  const sizes = [1, 2, 3].map((rows) =>
    Math.min(across / (1.24 * Math.ceil(count / rows)), down / (1.3 * rows)),
  );
  // One row reads best, as long as a finger can hit its dice.
  return sizes[0] >= 38 ? sizes[0] : Math.max(...sizes);
}

/** @param {HTMLElement} element @param {Record<string, number>} lengths */
function set(element, lengths) {
  for (const [name, pixels] of Object.entries(lengths))
    element.style.setProperty(`--${name}`, `${pixels.toFixed(1)}px`);
}

/** Makes the print smaller until all of it is in sight. @param {HTMLElement} box */
function fit(box) {
  let scale = 1;
  do box.style.setProperty("--fit", String(scale));
  while (box.scrollHeight > box.clientHeight + 1 && (scale -= 0.06) > 0.4);
}

export function layOut() {
  const felt = one("#felt");
  if (!felt) return;
  for (const box of all("#sentence, .tv .side")) fit(box);
  if (!one(".seats", felt)) {
    // A podium or a score sheet lays itself out.
    felt.dataset.laid = "";
    set(felt, {
      "least-height": 150,
      "felt-unit": Math.min((one("#podium") ?? felt).clientWidth / 21, felt.clientHeight / 17),
    });
    for (const sheet of all(":scope > .scroll", felt)) {
      // Only whole columns are in sight, since a score that is cut off reads as another.
      const [margin, font] = [
        one("tr > *", sheet)?.offsetWidth ?? 0,
        parseFloat(getComputedStyle(sheet).fontSize),
      ];
      const room = sheet.clientWidth - margin;
      set(sheet, {
        margin,
        column:
          room / Math.min(all("thead th", sheet).length, Math.floor(room / (3.2 * font))) - 0.05,
      });
    }
    return all("#podium").forEach(fit);
  }
  const seats = all(".seat", felt);
  const tall = Boolean(one(".extra", felt));
  const lines = tall ? 4.9 : 3.2;
  const gap = Math.max(7, Math.min(felt.clientWidth, innerHeight) / 55);
  const margin = 1.3 * gap;
  const across = felt.clientWidth - 2 * margin;

  // A crowd on a small screen gets a longer table, and the page scrolls.
  let least = 200;
  while (least < 3000 && ring(seats.length, across, least, lines, gap).font < SMALLEST_FONT)
    least += 20;
  set(felt, { "least-height": least + 2 * margin + 2 * felt.clientTop });
  const down = felt.clientHeight - 2 * margin;

  const chosen = ring(seats.length, across, down, lines, gap);
  const [spots, own] = [
    places(chosen, across, down),
    Math.max(
      0,
      seats.findIndex((seat) => seat.matches(".mine")),
    ),
  ];
  seats.forEach((seat, index) => {
    const [x, y, facing] = spots[(index - own + seats.length) % seats.length];
    set(seat, { x: x + margin, y: y + margin });
    if (seat.id === one("#tray")?.dataset.from) felt.style.setProperty("--facing", `${facing}deg`);
  });

  const width = across - (chosen.side ? 2 * (chosen.width + gap) : 0);
  const height = down - (seats.length ? 2 * (chosen.height + gap) : 0);
  felt.dataset.laid = `${tall ? "tall" : ""} ${chosen.width < NARROW * chosen.font - 0.5 ? "narrow" : ""}`;
  set(felt, { "seat-width": chosen.width, "seat-height": chosen.height, "seat-font": chosen.font });
  fillCentre(felt, width, height);
}

/** Makes what lies between the seats as large as fits. @param {HTMLElement} felt @param {number} width @param {number} height */
function fillCentre(felt, width, height) {
  const dice = Math.max(3, Number(one("#tray")?.dataset.count ?? 0));
  const parts = all(".centre > *", felt);
  set(felt, { "centre-width": width, "centre-height": height });
  for (let font = Math.max(11, Math.min(width / 11.5, height / 11, 44)); font >= 8; font *= 0.9) {
    const die = Math.min(
      dieSize(dice, width, Math.max(height - 6.2 * font, 0.42 * height)),
      4.4 * font,
    );
    set(felt, { "centre-font": font, "die-size": die });
    if (parts.reduce((sum, part) => sum + part.offsetHeight + font / 2, -font / 2) <= height) break;
  }
}

const observer = new ResizeObserver(() => requestAnimationFrame(layOut));
for (const element of [root, ...all("#felt")]) observer.observe(element);
