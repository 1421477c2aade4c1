// The table's page: it shows what the server draws, in order and with ceremony, and sends what is tapped.

import { call } from "./api.js";
import { act, calledAt, confirmed, seenAt } from "./calls.js";
import { showChoice } from "./choosing.js";
import { all, base, make, morph, on, one, parse, root, sleep, toast, word } from "./dom.js";
import { contradicts, contribute } from "./fair.js";
import { values } from "./forms.js";
import { listen, showEntry } from "./keypad.js";
import { follow, send } from "./link.js";
import { calm, confetti, fly, tumble } from "./motion.js";
import * as panel from "./panel.js";
import { recentTables, replaceRecent } from "./recent.js";
import { layOut } from "./seating.js";
import { sounds } from "./sound.js";
import { countDown } from "./timers.js";

const table = /** @type {HTMLElement} */ (one("#table"));
const code = one("#bar")?.dataset.code ?? "";

/** For so many milliseconds the end of a round stays, whatever is tapped. A child taps on for longer. */
const END_SEEN = one(".kids") ? 3000 : 1000;

/** @type {HTMLElement[]} */
const waiting = [];
let [showing, moving, ending, noted] = [false, false, false, ""];

const showBusy = () => table.setAttribute("aria-busy", String(showing || moving || ending));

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
  if (one("#felt.over", next) && !one("#felt.over")) holdEnd();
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

async function holdEnd() {
  ending = true;
  await sleep(END_SEEN);
  ending = false;
  showBusy();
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
  table.classList.toggle("among-others", Boolean(one(".seat:not(.mine)")));
  showChoice();
  showEntry();
  layOut();
  countDown();
  takeNote();
}

/** Keeps what this device remembers of the table up to date, and says what it has lost since it last looked. */
function takeNote() {
  const { title = "", names = "", nextCommit = "", commit } = one("#bar")?.dataset ?? {};
  const [member, host] = ["member", "host"].map((key) => key in table.dataset);
  const [round, seats] = [Number(table.dataset.round ?? 0), Number(table.dataset.seats)];
  const note = [title, names, nextCommit, member, host, seats].join();
  if (note === noted) return;
  noted = note;
  document.title = `${title} · dicecup`;
  contribute(code, round + 1, nextCommit, member);
  if (commit && contradicts(code, round, commit)) toast(word("device-disagrees"), true);
  const before = recentTables().find((recent) => recent.code === code);
  // A TV view has no seats, even in the browser that holds them.
  if (table.matches(".tv")) return replaceRecent(code, { ...before, code, title, names });
  replaceRecent(code, { code, title, names, host, seats });
  if (before?.host && !host) toast(word("no-longer-host"), true);
  else if (seats < (before?.seats ?? 0) && Date.now() - calledAt > 5000) toast(word("seat-gone"), true);
}

/** The version that this page's last move made, and the undos that were tapped while one was on its way. */
let [made, undos] = [0, 0];

/** @param {string} text @param {boolean} thenRoll @param {number} version what the mover saw @returns {Promise<void>} */
async function move(text, thenRoll = false, version = Number(table.dataset.version)) {
  const undo = text === "undo";
  if (moving) return void (undos += Number(undo));
  moving = true;
  showBusy();
  const path = `tables/${code}/moves`;
  // An undo takes back what the last one left, which may not be showing yet.
  let after = await call("POST", path, { version: undo ? Math.max(version, made) : version, move: text });
  if (after && thenRoll) after = await call("POST", path, { version: after.version, move: "roll" });
  for (; after && undos > 0; undos--) after = await call("POST", path, { version: after.version, move: "undo" });
  [made, undos, moving] = [after?.version ?? 0, 0, false];
  showBusy();
}

on("click", "[data-move]", (button) => {
  const version = Number(seenAt(button));
  if ((showing && table.contains(button)) || !confirmed(button)) return;
  if ("close" in button.dataset) panel.close();
  move(button.dataset.move ?? "", "thenRoll" in button.dataset, version);
});
document.addEventListener("called", (event) => {
  const { element, answer } = /** @type {CustomEvent} */ (event).detail;
  if ("reset" in element.dataset) element.reset();
  if (element.dataset.call === "DELETE") {
    replaceRecent(code);
    return location.replace(`${base}/`);
  }
  if ("close" in element.dataset && !filling) panel.close();
  if (answer.token && !("member" in table.dataset)) reconnect();
});
// Saved rules apply at once, so that the panel shows the game that they make.
let filling = false;
on("rules-filled", "form", async (form) => {
  filling = true;
  await act(form, values(/** @type {HTMLFormElement} */ (form)));
  filling = false;
});
// The dice on the felt can be picked up and thrown, as a child will expect.
on("click", "#tray", () => one("#roll")?.offsetParent && one("#roll")?.click());
on("click", "[data-phones]", async ({ dataset: { phones = "" } }) => {
  const response = await send("POST", `/phones${phones && `?address=${encodeURIComponent(phones)}`}`).catch(() => null);
  if (!response?.ok) return toast((await response?.json())?.detail ?? word("offline"));
  reconnect();
  panel.refresh();
});
// Anybody can download a table's game file, and so open a table of their own from it.
on("click", "#copy-table", async () => {
  const file = await send("GET", `/api/tables/${code}/record`).catch(() => null);
  const copy = file?.ok ? await call("POST", "imports", await file.blob()) : toast(word("offline"));
  if (copy) location.href = `${base}/t/${copy.code}`;
});
on("click", "[data-proxy]", () => {
  root.classList.add("by-proxy");
  refocus();
});

listen(move);
settle();
const reconnect = follow(receive);
