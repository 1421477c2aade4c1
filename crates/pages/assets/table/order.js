// The panel in which the host taps people in the order in which they sit.

import { makeCall } from "../helpers/calls.js";
import { find, findAll, on, showPressed } from "../helpers/dom.js";

/**
 * The names that have been tapped, in order. A panel that is opened anew has another element, and
 * so begins again.
 * @type {WeakMap<HTMLElement, string[]>}
 */
const tappedNames = new WeakMap();

/** Numbers those who have been tapped, forgets any who have left, and lists the others' names. */
function showOrder() {
  const list = find("#order");
  if (!list) {
    return [];
  }
  const buttons = findAll("button", list);
  const isSeated = (/** @type {string} */ name) => buttons.some((one) => one.dataset.name === name);
  const names = (tappedNames.get(list) ?? []).filter(isSeated);
  tappedNames.set(list, names);
  for (const button of buttons) {
    const place = names.indexOf(button.dataset.name ?? "") + 1;
    showPressed(button, place > 0);
    button.dataset.place = place > 0 ? String(place) : "";
  }
  return names;
}

function sendOrder() {
  const list = find("#order");
  if (list) {
    makeCall(list, { names: showOrder() });
  }
}

on("click", "#order button", (button) => {
  const names = showOrder();
  const name = button.dataset.name ?? "";
  if (names.includes(name)) {
    names.splice(names.indexOf(name), 1);
  } else {
    names.push(name);
  }
  if (showOrder().length === findAll("#order button").length) {
    sendOrder();
  }
});

on("click", "#order-done", sendOrder);
on("panel-shown", "#panel", showOrder);
