// A name that does not fit is cut short at its end. Where that would leave two the same, like
// "Cousin 13" and "Cousin 14", they are cut in the middle instead.

import { create, find } from "../helpers/dom.js";

const ELLIPSIS = "…";

/** A cut shows at least this much of a name's start. */
const KEPT_LETTERS = 1;

/**
 * A name, and how it is shown.
 * @typedef {object} Label
 * @property {HTMLElement} element
 * @property {string} name
 * @property {string[]} letters What is shown if there is room, which may have a cut in its middle.
 */

/** What the names and their room were when they were last cut, and the letters that this gave. */
let lastCut = { key: "", letters: /** @type {string[][]} */ ([]) };

const ruler = create("canvas").getContext("2d");

/**
 * What is in sight of `label`, once its end has been cut off to fit.
 * @param {Label} label
 */
function inSight({ element, letters }) {
  const { fontWeight, fontSize, fontFamily } = getComputedStyle(element);
  if (!ruler) {
    return letters.join("");
  }
  ruler.font = `${fontWeight} ${fontSize} ${fontFamily}`;
  let text = letters.join("");
  // The browser may cut a little sooner than this measures.
  const room = element.clientWidth - 1;
  for (let count = letters.length - 1; count > 0 && ruler.measureText(text).width > room; count--) {
    text = letters.slice(0, count).join("") + ELLIPSIS;
  }
  return text;
}

/**
 * Finds the groups of `labels` that would look the same, or of which one would be the start of
 * another that has a little more room.
 * @param {Label[]} labels
 */
function lookAlikes(labels) {
  /** @type {{ start: string, group: Label[] }[]} */
  const found = [];
  for (const label of labels) {
    const text = inSight(label);
    const isCut = text !== label.letters.join("");
    const start = isCut ? text.slice(0, -ELLIPSIS.length) : `${text}\n`;
    const alike = found.find((one) => one.start.startsWith(start) || start.startsWith(one.start));
    if (alike) {
      alike.group.push(label);
    } else {
      found.push({ start, group: [label] });
    }
  }
  return found.map(({ group }) => group).filter((group) => group.length > 1);
}

/**
 * Cuts out of each label in `group` the start that they share, or as much of it as it must.
 * @param {Label[]} group
 */
function cutSharedStart(group) {
  const [{ letters: first }] = group;
  let shared = 0;
  while (shared < first.length && group.every(({ letters }) => letters[shared] === first[shared])) {
    shared += 1;
  }
  // A number is kept whole.
  while (shared > 0 && /\d/.test(first[shared - 1])) {
    shared -= 1;
  }
  for (const label of group) {
    const { letters } = label;
    for (let kept = shared - 1; kept >= KEPT_LETTERS && letters.length > shared; kept--) {
      label.letters = [...letters.slice(0, kept), ELLIPSIS, ...letters.slice(shared)];
      if (inSight(label) === label.letters.join("")) {
        break;
      }
    }
  }
}

/**
 * Changes the letters of `labels` until no two look the same.
 * @param {Label[]} labels
 */
function cutApart(labels) {
  lookAlikes(labels).forEach(cutSharedStart);
  // Some in a group may share more than all of them do.
  lookAlikes(labels).forEach(cutSharedStart);
  for (const label of lookAlikes(labels).flat()) {
    // Only a number is left to tell these apart.
    label.letters = [...`${labels.indexOf(label) + 1} ${label.name}`];
  }
}

/**
 * Shows `label`. A screen reader gets the whole name.
 * @param {Label} label
 */
function show({ element, name, letters }) {
  const text = letters.join("");
  if (text !== name) {
    const short = create("span", {}, text);
    short.setAttribute("aria-hidden", "true");
    element.replaceChildren(create("span", { className: "unseen" }, name), short);
  } else if (element.firstElementChild) {
    element.replaceChildren(name);
  }
}

/**
 * Sees to it that no two of the names in `elements` are cut to the same letters.
 * @param {HTMLElement[]} elements
 */
export function tellNamesApart(elements) {
  const isShort = (/** @type {HTMLElement} */ element) =>
    element.firstElementChild !== null || element.scrollWidth > element.clientWidth;
  if (!elements.some(isShort)) {
    return;
  }
  const labels = elements.map((element) => {
    const name = (find(".unseen", element) ?? element).textContent ?? "";
    return { element, name, letters: [...name] };
  });
  // Most moves change neither the names nor their room, and measuring is slow.
  const room = elements.map((element) => element.clientWidth);
  const names = labels.map(({ name }) => name);
  const key = JSON.stringify([names, room, getComputedStyle(elements[0]).fontSize]);
  if (key !== lastCut.key) {
    cutApart(labels);
    lastCut = { key, letters: labels.map(({ letters }) => letters) };
  }
  for (const [index, label] of labels.entries()) {
    show({ ...label, letters: lastCut.letters[index] });
  }
}
