// Entering real dice, by touch or from a keyboard. Entries wait their turn, so no tap is lost however slow the table is.

import { all, make, on, one, recall, remember, root, toast, word } from "../helpers/dom.js";

export const LONGEST_TOTAL = 6;

/** The totals that have been entered and are not on the sheet yet, in order; 0 for a Blitz. @type {string[]} */
const queue = [];
/** The keys that have been tapped since, and faces that are on their way. */
let [typed, thrown] = ["", ""];
let sending = false;
/** Whether `typed` is a total that was refused, which must go in before those that wait. */
let retrying = false;
/** Whether the next digit starts that total again; and the start of a later one, which waits too. */
let [untouched, later] = [false, ""];
/** Makes a move, and tells whether it was made once the page shows that. @type {(text: string) => Promise<boolean>} */
let move;

const pad = () => all("#dock .keypad").find((keypad) => keypad.offsetParent);

export function showEntry() {
  const bust = one("#totals")?.dataset.bust ?? "";
  const waiting = queue.map((total) => make("small", {}, Number(total) ? total : bust));
  const dice = [...(thrown + typed)].map(
    (face) => one(`#faces [data-key="${face}"] .die`)?.cloneNode(true) ?? face,
  );
  one("#total")?.replaceChildren(
    ...(retrying ? [typed, ...waiting] : [...waiting, typed]).filter(Boolean),
  );
  one("#entered")?.replaceChildren(...dice);
  root.classList.toggle("retrying", untouched && retrying);
  send();
}

/** Sends the next entry that is whole, if the keypad is there for it. */
async function send() {
  const [keypad, count] = [pad(), Number(pad()?.dataset.count)];
  if (sending || retrying || !keypad || !(count ? typed.length >= count : queue.length)) return;
  sending = true;
  if (count) [thrown, typed] = [typed.slice(0, count), typed.slice(count)];
  const made = await move(thrown || `score ${queue[0]}`);
  const total = thrown ? "" : (queue.shift() ?? "");
  if (!made) {
    // It comes back to be mended. Of faces, the last is left to tap again.
    [later, typed] = total ? [later + typed, total] : ["", thrown.slice(0, -1)];
    retrying = untouched = Boolean(total);
  }
  [thrown, sending] = ["", false];
  showEntry();
}

/** @param {string} key */
function press(key) {
  if (untouched && /^\d/.test(key)) typed = "";
  untouched = false;
  if (key === "erase" && !typed && retrying && !queue.length)
    [typed, later, retrying] = [later, "", false];
  else if (key === "erase" && !typed && queue.length > Number(sending)) {
    typed = (retrying ? queue.shift() : queue.pop()) ?? "";
  } else if (key === "erase") typed = typed.slice(0, -1);
  else if (key === "blitz" || (key === "enter" && typed)) {
    queue.splice(retrying ? 0 : queue.length, 0, key === "blitz" ? "0" : typed);
    [typed, later, retrying] = [later, "", false];
  } else if (key !== "enter")
    typed = (typed + key).slice(0, pad()?.dataset.count ? undefined : LONGEST_TOTAL);
  showEntry();
}

/** @param {KeyboardEvent} event @param {boolean} anyTyped @returns {string} the keypad's name for its key */
export const keyOf = ({ key, ctrlKey, metaKey }, anyTyped) =>
  ctrlKey || metaKey
    ? ""
    : ({ Backspace: "erase", Enter: anyTyped ? "enter" : "" }[key] ??
      (/^\d$/.test(key) ? key : ""));

/** Forgets what was typed for a round that is over. */
export function clearEntry() {
  queue.splice(Number(sending));
  [typed, later, retrying] = ["", "", false];
}

/** Somebody else has moved the turn on, so what is typed may have been meant for the last. */
export function doubtEntry() {
  if (sending || !typed) return;
  retrying = untouched = !pad()?.dataset.count;
  if (!retrying) typed = "";
  toast(word("refusal-stale"));
}

/** @param {typeof move} make */
export function listen(make) {
  move = make;
  on("click", "#dock [data-key]", ({ dataset }) => press(dataset.key ?? ""));
  on("click", "[data-entry]", ({ dataset }) => {
    if (queue.length) return;
    remember("by-faces", root.classList.toggle("by-faces", dataset.entry === "faces"));
    clearEntry();
    showEntry();
    one("[data-entry]", pad())?.focus();
  });
  addEventListener("keydown", (event) => {
    const [keypad, key] = [pad(), keyOf(event, Boolean(typed))];
    if (!keypad || !key || one("dialog[open]") || event.target instanceof HTMLInputElement) return;
    if (keypad.dataset.count && !/^[1-6]$|erase/.test(key)) return;
    event.preventDefault();
    press(key);
  });
  addEventListener("beforeunload", (event) => queue.length && event.preventDefault());
  root.classList.toggle("by-faces", recall("by-faces", false));
}
