// Entering real dice, by touch or from a keyboard.

import { all, on, one, recall, remember, root } from "./dom.js";

const LONGEST_TOTAL = 6;

let [entered, enteredAt] = ["", ""];

const pad = () => all(".keypad").find((keypad) => keypad.offsetParent);

export function showEntry() {
  const changed = one("#table")?.dataset.changed ?? "";
  if (changed !== enteredAt) [entered, enteredAt] = ["", changed];
  const dice = [...entered].map((face) => one(`#faces [data-key="${face}"] .die`)?.cloneNode(true) ?? face);
  one("#total")?.replaceChildren(entered);
  one("#entered")?.replaceChildren(...dice);
  if (!entered) one("#total")?.replaceChildren();
}

/** @param {(text: string) => Promise<unknown>} move sends a move */
export function listen(move) {
  /** @param {string} key */
  async function press(key) {
    const count = Number(pad()?.dataset.count);
    if (key === "erase") entered = entered.slice(0, -1);
    else if (key !== "enter") entered = (entered + key).slice(0, count || LONGEST_TOTAL);
    showEntry();
    if (count ? entered.length < count : key !== "enter" || !entered) return;
    await move(count ? entered : Number(entered) ? `score ${entered}` : "blitz");
    entered = "";
    showEntry();
  }

  on("click", ".keypad [data-key]", ({ dataset }) => press(dataset.key ?? ""));
  on("click", "[data-entry]", ({ dataset }) => {
    remember("by-faces", root.classList.toggle("by-faces", dataset.entry === "faces"));
    entered = "";
    showEntry();
    one("[data-entry]", pad())?.focus();
  });
  addEventListener("keydown", (event) => {
    const keypad = pad();
    if (!keypad || one("dialog[open]") || event.target instanceof HTMLInputElement || event.ctrlKey || event.metaKey)
      return;
    const key = { Backspace: "erase", Enter: entered ? "enter" : "" }[event.key] ?? event.key;
    if (
      !all("[data-key]", keypad).some(({ dataset }) => dataset.key === key) &&
      !(keypad.dataset.count && /^[1-6]$/.test(key))
    )
      return;
    event.preventDefault();
    press(key);
  });
  root.classList.toggle("by-faces", recall("by-faces", false));
}
