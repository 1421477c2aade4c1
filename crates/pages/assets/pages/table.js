// The table's page: it shows what the server draws, in order and with ceremony, and sends what is tapped.

import { call } from "../helpers/api.js";
import { act, calledAt, confirmed, seenAt } from "../helpers/calls.js";
import { showChoice } from "../table/choosing.js";
import {
  all,
  base,
  make,
  morph,
  on,
  one,
  parse,
  root,
  sleep,
  toast,
  word,
} from "../helpers/dom.js";
import { contradicts, contribute } from "../table/fair.js";
import { values } from "../helpers/forms.js";
import { clearEntry, doubtEntry, listen, showEntry } from "../table/keypad.js";
import { follow, send } from "../link.js";
import "../table/corrections.js";
import { calm, confetti, fly, tumble } from "../table/motion.js";
import * as panel from "../table/panel.js";
import { buzz, fanfare, showReaction, speak, watchOdds } from "../table/party.js";
import { keepGrade } from "../memory/progress.js";
import { recentTables, replaceRecent } from "../memory/recent.js";
import { layOut } from "../table/layout.js";
import { sounds } from "../table/sound.js";
import { countDown } from "../table/timers.js";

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
  if (message.startsWith("!")) return void showReaction(message.slice(1));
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
      if (!calm() && new Set(waiting.map((main) => main.dataset.changed)).size < 3)
        await land(tray);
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
  const revised =
    one("#log[data-undone]", next) &&
    mark(next, "#log", "undone") !== mark(table, "#log", "undone");
  const newVersion = next.dataset.version !== table.dataset.version;
  const told =
    next.dataset.round === table.dataset.round ? Number(one("#felt")?.dataset.beat ?? 0) : 0;
  const turnBefore = one("#turn > span:last-child")?.textContent;
  if (one("#felt.over", next) && !one("#felt.over")) holdEnd();
  if (newTurn) root.classList.remove("by-proxy");
  if (next.dataset.round !== table.dataset.round) clearEntry();
  else if (newTurn) doubtEntry();
  morph(table, next);
  settle();

  const active = document.activeElement;
  if (focused && !(active instanceof HTMLElement && table.contains(active) && active.offsetParent))
    refocus();
  else if (active?.id === "dock") refocus();
  if (newVersion) panel.refresh();
  announce(newBeat ? told : Infinity, Boolean(revised), turnBefore);
  if (newBeat) followPlay();
  if (newBeat && !one("#log[data-undone]")) celebrate();
  if (!newTurn || !one("#dock[data-mine]") || table.dataset.seats !== "1") return;
  buzz();
  if (!one("#felt[data-sound]")) sounds.turn();
}

/** Brings the cell that is due into sight, on each score sheet. */
function followPlay() {
  for (const sheet of all("#table .scroll")) {
    const due = one(".due", sheet);
    sheet.scrollTo(
      due ? due.offsetLeft + (due.offsetWidth - sheet.clientWidth) / 2 : 0,
      sheet.scrollHeight,
    );
  }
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
 * @param {number} told the last move that it has heard @param {boolean} revised @param {string | undefined} turnBefore
 */
function announce(told, revised, turnBefore) {
  const moves = revised
    ? all("#sentence")
    : all("#log li").filter(({ dataset }) => Number(dataset.number) > told);
  const turn = one("#turn > span:last-child")?.textContent;
  const lines = [
    ...moves.map((line) => line.textContent),
    ...(turn && turn !== turnBefore ? [turn] : []),
  ];
  one("#announcer")?.append(...lines.map((line) => make("p", {}, line)));
  speak(lines.map(String));
  for (const old of all("#announcer p").slice(0, -20)) old.remove();
}

function celebrate() {
  const felt = one("#felt");
  if (!felt) return;
  sounds[felt.dataset.sound ?? ""]?.();
  fanfare();
  if (calm()) return;
  sounds.chips(fly(felt));
  if (felt.dataset.sound === "win") confetti();
}

/** Puts back what this device adds to the server's drawing. */
function settle() {
  for (const seat of table.dataset.own?.match(/\d+/g) ?? [])
    one(`#seat-${seat}`)?.classList.add("mine");
  table.classList.toggle("among-others", Boolean(one(".seat:not(.mine)")));
  showChoice(table.dataset.changed);
  showEntry();
  layOut();
  countDown();
  watchOdds();
  for (const { dataset } of all("#grade")) keepGrade(`${code}:${table.dataset.round}`, dataset);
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
  else if (seats < (before?.seats ?? 0) && Date.now() - calledAt > 5000)
    toast(word("seat-gone"), true);
}

/** The version that this page's last move made, and the undos that were tapped while one was on its way. */
let [made, undos] = [0, 0];

/** @param {string} text @param {boolean} thenRoll @param {number} version what the mover saw @returns {Promise<boolean>} whether it was made */
async function move(text, thenRoll = false, version = Number(table.dataset.version)) {
  const undo = text === "undo";
  if (moving) {
    undos += Number(undo);
    return false;
  }
  moving = true;
  showBusy();
  const path = `tables/${code}/moves`;
  // An undo takes back what the last one left, which may not be showing yet.
  let after = await call("POST", path, {
    version: undo ? Math.max(version, made) : version,
    move: text,
  });
  if (after && thenRoll) after = await call("POST", path, { version: after.version, move: "roll" });
  for (; after && undos > 0; undos--)
    after = await call("POST", path, { version: after.version, move: "undo" });
  [made, undos, moving] = [after?.version ?? 0, 0, false];
  showBusy();
  return Boolean(after);
}

/**
 * Makes a move from the keypad, whose next entry must be for what this one leaves. It is sent until it is answered.
 * @param {string} text @returns {Promise<boolean>} whether its turn has been entered
 */
async function enter(text) {
  const caughtUp = async () => {
    while (moving || Number(table.dataset.version) < made) await sleep(20);
  };
  await caughtUp();
  const body = { version: Number(table.dataset.version), move: text };
  moving = true;
  /** @type {{ version: number } | null} */
  let answer = null;
  let [unanswered, trouble] = [0, ""];
  /** @param {string} reason @param {string} [code] */
  function refused(reason, code) {
    trouble = code === undefined || code === "storage" ? "lost" : (code ?? "refused");
    // The same version is stale only if a try that was not answered, or somebody else, has entered this turn.
    if (trouble === "stale" && unanswered) answer = { version: body.version + 1 };
    else if (trouble !== "lost" || !unanswered++) toast(reason);
  }
  do {
    if (trouble) await sleep(1000);
    trouble = "";
    answer = (await call("POST", `tables/${code}/moves`, body, refused)) ?? answer;
  } while (trouble === "lost");
  [made, moving] = [answer?.version ?? 0, false];
  await caughtUp();
  if (answer && undos-- > 0) await move("undo");
  undos = 0;
  await caughtUp();
  showBusy();
  return Boolean(answer);
}

on("submit", "#adjust", (form, event) => {
  event.preventDefault();
  const { seat, points } = values(/** @type {HTMLFormElement} */ (form));
  move(`adjust ${seat} ${form.dataset.sign}${points}`, false, Number(seenAt(form))).then(
    (done) => done && panel.close(),
  );
});
on("click", "#adjust button", (button) =>
  button.closest("form")?.setAttribute("data-sign", button.getAttribute("value") ?? ""),
);

// A tap on the podium ends the celebration.
on("click", "#podium", () => {
  for (const animation of document.getAnimations())
    if (animation.effect?.getTiming().iterations !== Infinity) animation.finish();
  if (one(".kids")) return;
  ending = false;
  showBusy();
});

/** The key of a private host link stands after the `#`, so it reaches no log on the way. It is not left in sight. */
async function useHostLink() {
  const [, key] = /^#host=(.+)/.exec(location.hash) ?? [];
  if (!key) return;
  history.replaceState(null, "", location.pathname + location.search);
  if (await call("POST", `tables/${code}/host-key/uses`, { key }, (reason) => toast(reason, true)))
    reconnect();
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
// A switch or a list applies at once, as people expect of one. What is typed waits for "Done".
on("change", '#settings select, #settings [role="switch"]:not([name="revalue"])', (field) => {
  const { name, form } = /** @type {HTMLInputElement} */ (field);
  if (form) call("PATCH", `tables/${code}`, { [name]: values(form)[name] });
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
  const response = await send(
    "POST",
    `/phones${phones && `?address=${encodeURIComponent(phones)}`}`,
  ).catch(() => null);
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

listen(enter);
settle();
followPlay();
const reconnect = follow(receive);
addEventListener("hashchange", useHostLink);
useHostLink();
