// The table's page: it shows what the server draws, in order and with ceremony, and sends what is tapped.

import { call } from "./api.js";
import { showChoice } from "./choosing.js";
import { all, base, make, morph, on, one, parse, root, sleep, toast, word } from "./dom.js";
import { contradicts, contribute } from "./fair.js";
import { values } from "./forms.js";
import { listen, showEntry } from "./keypad.js";
import { follow, send } from "./link.js";
import { calm, confetti, fly, tumble } from "./motion.js";
import * as panel from "./panel.js";
import { replaceRecent } from "./recent.js";
import { layOut } from "./seating.js";
import { sounds } from "./sound.js";

const table = /** @type {HTMLElement} */ (one("#table"));
const code = one("#bar")?.dataset.code ?? "";

/** A second tap within this many milliseconds is the same tap. */
const DOUBLE_TAP = 300;

/** @type {HTMLElement[]} */
const waiting = [];
let [showing, moving, deadline, offered] = [false, false, 0, ""];

const showBusy = () => (table.ariaBusy = String(showing || moving));

/** @param {HTMLElement} main @param {string} selector @param {string} key @returns {string} */
const mark = (main, selector, key) => `${main.dataset.round}:${one(selector, main)?.dataset[key]}`;

/** The parts of the last message. @type {string[]} */
let parts = [];

/** @param {string} message parts of HTML, of which those that the last message had are given by their index there */
async function receive(message) {
  parts = message.split("<!---->").map((part) => (/^\d+$/.test(part) ? parts[Number(part)] : part));
  waiting.push(parse(parts.join("")));
  if (showing) return;
  for (let next; (next = waiting.shift());) {
    if (next.dataset.edition !== table.dataset.edition) return location.reload();
    // Real dice have landed already, and the next entry must not wait.
    const tray = one("#tray[data-throw]:not([data-real])", next);
    const undone = one("#log[data-undone]", next);
    if (tray && !undone && mark(next, "#tray", "throw") !== mark(table, "#tray", "throw")) {
      sounds.dice(tray.children.length);
      // A screen that has fallen behind skips the ceremony.
      if (!calm() && new Set(waiting.map((main) => main.dataset.changed)).size < 3) await land(tray);
    }
    show(next);
  }
  showBusy();
}

/** The dice land first, so that nothing gives their result away. @param {HTMLElement} tray */
async function land(tray) {
  const old = one("#tray");
  if (!old) return;
  showing = true;
  showBusy();
  morph(old, tray.cloneNode(true));
  layOut();
  await tumble(old);
  showing = false;
}

/** @param {HTMLElement} next */
function show(next) {
  const focused = table.contains(document.activeElement);
  const [newBeat, newTurn] = [
    ["#felt", "beat"],
    ["#dock", "seat"],
  ].map(([part, key]) => mark(next, part, key) !== mark(table, part, key));
  const newVersion = next.dataset.version !== table.dataset.version;
  const told = next.dataset.round === table.dataset.round ? Number(one("#felt")?.dataset.beat ?? 0) : 0;
  const turnBefore = one("#turn > span:last-child")?.textContent;
  if (newTurn) root.classList.remove("by-proxy");
  morph(table, next);
  settle();

  const active = document.activeElement;
  if (focused && !(active instanceof HTMLElement && table.contains(active) && active.offsetParent)) refocus();
  else if (active?.id === "dock") refocus();
  if (newVersion) panel.refresh();
  announce(newBeat ? told : Infinity, newBeat, turnBefore);
  if (newBeat && !one("#log[data-undone]")) celebrate();
  if (newTurn && one("#dock[data-mine]") && all(".seat.mine").length === 1 && !one("#felt[data-sound]")) sounds.turn();
}

/** Focus goes to what can be done next, or waits on the dock until there is something. */
function refocus() {
  const first = all("#tray button, #controls button, .take").find((button) => button.offsetParent);
  (first ?? one("#dock"))?.focus({ preventScroll: true });
}

/**
 * Tells a screen reader each new move once, and whose turn it has become.
 * @param {number} told the last move that it has heard @param {boolean} newBeat @param {string | undefined} turnBefore
 */
function announce(told, newBeat, turnBefore) {
  const undone = newBeat && one("#log[data-undone]");
  const moves = undone ? all("#sentence") : all("#log li").filter(({ dataset }) => Number(dataset.number) > told);
  const turn = one("#turn > span:last-child")?.textContent;
  const lines = [...moves.map((line) => line.textContent), ...(turn && turn !== turnBefore ? [turn] : [])];
  one("#announcer")?.append(...lines.map((line) => make("p", {}, line)));
  for (const old of all("#announcer p").slice(0, -20)) old.remove();
}

function celebrate() {
  const felt = one("#felt");
  if (!felt) return;
  sounds[felt.dataset.sound ?? ""]?.();
  if (calm()) return;
  sounds.chips(fly(felt));
  if (felt.dataset.sound === "win") confetti();
}

/** Puts back what this device adds to the server's drawing. */
function settle() {
  for (const seat of table.dataset.own?.match(/\d+/g) ?? []) one(`#seat-${seat}`)?.classList.add("mine");
  showChoice();
  showEntry();
  layOut();
  deadline = Date.now() + Number(one("#timer")?.dataset.left);
  countDown();

  const [{ title = "", names = "", nextCommit = "", commit } = {}, { member }] = [one("#bar")?.dataset, table.dataset];
  const [round, offer] = [Number(table.dataset.round ?? 0), `${nextCommit}${member}${names}${title}`];
  if (offer === offered) return;
  offered = offer;
  document.title = `${title} · dicecup`;
  contribute(code, round + 1, nextCommit, member !== undefined);
  if (commit && contradicts(code, round, commit)) toast(word("device-disagrees"));
  replaceRecent(code, { code, title, names });
}

function countDown() {
  one("#timer")?.replaceChildren(String(Math.max(0, Math.ceil((deadline - Date.now()) / 1000))));
}

/** @param {string} text @param {boolean} thenRoll @param {number} pause @returns {Promise<void>} */
async function move(text, thenRoll = false, pause = 0) {
  if (moving) return;
  moving = true;
  showBusy();
  const [paused, path] = [sleep(pause), `tables/${code}/moves`];
  const after = await call("POST", path, { version: Number(table.dataset.version), move: text });
  if (after && thenRoll) await call("POST", path, { version: after.version, move: "roll" });
  await paused;
  moving = false;
  showBusy();
}

/** Makes the call that an element names, such as `PATCH seats/2`. @param {HTMLElement} element @param {unknown} body */
async function act(element, body) {
  const [method, path] = element.dataset.call?.split(" ") ?? [];
  if (element.ariaBusy === "true") return;
  element.ariaBusy = "true";
  const answer = await call(method, `tables/${code}${path ? `/${path}` : ""}`, body);
  element.ariaBusy = null;
  if (!answer) return;
  if (element instanceof HTMLFormElement && "reset" in element.dataset) element.reset();
  if ("close" in element.dataset) panel.close();
  if (method === "DELETE" && !path) location.href = `${base}/`;
  if (answer.token && table.dataset.member === undefined) reconnect();
}

/** @param {HTMLElement} button @returns {boolean} */
const confirmed = ({ dataset }) => !dataset.confirm || confirm(dataset.confirm);

on("click", "[data-move]", (button) => {
  if ((showing && table.contains(button)) || !confirmed(button)) return;
  if ("close" in button.dataset) panel.close();
  move(button.dataset.move ?? "", "thenRoll" in button.dataset, DOUBLE_TAP);
});
on("click", "button[data-call]", (button) => confirmed(button) && act(button, JSON.parse(button.dataset.body ?? "{}")));
on("submit", "form[data-call]", (form, event) => {
  event.preventDefault();
  act(form, values(/** @type {HTMLFormElement} */ (form)));
});
// The dice on the felt can be picked up and thrown, as a child will expect.
on("click", "#tray", () => one("#roll")?.offsetParent && one("#roll")?.click());
on("click", "[data-phones]", async ({ dataset: { phones = "" } }) => {
  const response = await send("POST", `/phones${phones && `?address=${encodeURIComponent(phones)}`}`).catch(() => null);
  if (!response?.ok) return toast((await response?.json())?.detail ?? word("offline"));
  reconnect();
  panel.refresh();
});
on("click", "[data-proxy]", () => {
  root.classList.add("by-proxy");
  refocus();
});

listen(move);
setInterval(countDown, 250);
settle();
const reconnect = follow(receive);
