// The outbox and the keypad's keys, with no browser: the table, the network and the clock are fake.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settle } from "node:timers/promises";
import { Outbox } from "../crates/pages/assets/table/outbox.js";
import { Typing } from "../crates/pages/assets/table/typing.js";

const FIRST_VERSION = 10;

/** A clock that moves only when it is told to. */
class FakeClock {
  now = 0;
  sleepers = [];

  sleep(milliseconds) {
    return new Promise((wake) => this.sleepers.push({ until: this.now + milliseconds, wake }));
  }

  async advance(milliseconds) {
    const end = this.now + milliseconds;
    await settle();
    while (this.now < end) {
      this.now += 10;
      const due = this.sleepers.filter((sleeper) => sleeper.until <= this.now);
      this.sleepers = this.sleepers.filter((sleeper) => sleeper.until > this.now);
      for (const sleeper of due) {
        sleeper.wake();
      }
      await settle();
    }
  }
}

function failed(code, reason = code) {
  return { ok: false, failure: { code, reason } };
}

const NO_ANSWER = failed(undefined, "offline");

/** A device at a table. A request takes 100 ms, and the screen shows a move 50 ms after it. */
class Device {
  clock = new FakeClock();
  keypad = { takes: "total" };

  tableVersion = FIRST_VERSION;
  shownVersion = FIRST_VERSION;
  shownMoves = 0;
  screenDelay = 50;
  /** The moves that the table refuses. */
  illegal = [];
  /** What goes wrong with each of the next requests: `request lost`, `answer lost` or `storage`. */
  faults = [];

  /** Every request, as its move and its version. */
  sent = [];
  /** The moves that the table has made. */
  made = [];
  reports = [];
  /** Whether the outbox was sending, each time that it had the screen brought up to date. */
  busyStates = [];

  outbox = new Outbox({
    send: (resource, body) => this.send(resource, body),
    clock: this.clock,
    shownVersion: () => this.shownVersion,
    shownRound: () => ({ changedVersion: this.shownVersion, movesPlayed: this.shownMoves }),
    report: (reason) => this.reports.push(reason),
    showBusy: () => this.busyStates.push(this.outbox.isSending),
  });

  typing = new Typing(
    this.outbox,
    () => this.keypad,
    () => {},
  );

  async send(resource, { version, move }) {
    const label = resource === "moves" ? move : `correct ${move}`;
    this.sent.push(`${label} @${version}`);
    const fault = this.faults.shift();
    await this.clock.sleep(100);
    if (fault === "request lost") {
      return NO_ANSWER;
    }
    if (fault === "storage") {
      return failed("storage");
    }
    const outcome = this.makeMove(label, version);
    return fault === "answer lost" ? NO_ANSWER : outcome;
  }

  makeMove(move, version) {
    if (version !== this.tableVersion) {
      return failed("stale");
    }
    if (this.illegal.includes(move)) {
      return failed("illegal");
    }
    this.made.push(move);
    this.tableVersion += 1;
    this.showLater(this.tableVersion);
    return { ok: true, answer: { version: this.tableVersion } };
  }

  async showLater(version) {
    const moves = this.made.filter((move) => !move.startsWith("correct")).length;
    await this.clock.sleep(this.screenDelay);
    this.shownVersion = version;
    this.shownMoves = moves;
    this.typing.update();
  }

  tap(move, options) {
    return this.outbox.tap(move, this.shownVersion, options);
  }

  /** Presses the keys that `keys` lists with spaces between them. */
  press(keys) {
    for (const key of keys.split(" ")) {
      this.typing.press(key);
    }
  }

  /** Lets more time pass than any of these tests needs. */
  finish() {
    return this.clock.advance(5000);
  }
}

test("a double tap makes one move, and the table is busy until it is answered", async () => {
  const device = new Device();
  const taps = [device.tap("roll"), device.tap("roll")];
  await device.finish();
  assert.deepEqual(await Promise.all(taps), [true, false]);
  assert.deepEqual(device.sent, ["roll @10"]);
  assert.deepEqual(device.busyStates, [true, false]);
  assert.deepEqual(device.reports, []);
});

test("a tap on a screen that is behind is refused, and says why", async () => {
  const device = new Device();
  device.tap("roll");
  await device.clock.advance(110);
  const late = device.tap("roll");
  await device.finish();
  assert.equal(await late, false);
  assert.deepEqual(device.made, ["roll"]);
  assert.deepEqual(device.reports, ["stale"]);
});

test("a tapped move that gets no answer is not sent again, but can be tapped again", async () => {
  const device = new Device();
  device.faults = ["request lost"];
  device.tap("roll");
  await device.finish();
  assert.deepEqual(device.sent, ["roll @10"]);
  assert.deepEqual(device.reports, ["offline"]);
  device.tap("roll");
  await device.finish();
  assert.deepEqual(device.made, ["roll"]);
});

test("a roll follows a move at the version that it made, and never a refused move", async () => {
  const device = new Device();
  device.illegal = ["keep 2"];
  device.tap("keep 2", { thenRoll: true });
  await device.finish();
  device.tap("keep 1", { thenRoll: true });
  await device.finish();
  assert.deepEqual(device.sent, ["keep 2 @10", "keep 1 @10", "roll @11"]);
});

test("four quick undos take back four moves", async () => {
  const device = new Device();
  for (let taps = 0; taps < 4; taps++) {
    device.tap("undo");
  }
  await device.finish();
  assert.deepEqual(device.sent, ["undo @10", "undo @11", "undo @12", "undo @13"]);
});

test("an undo takes back this device's last move, even before the screen shows it", async () => {
  const device = new Device();
  device.tap("roll");
  await device.clock.advance(110);
  device.tap("undo");
  await device.finish();
  assert.deepEqual(device.made, ["roll", "undo"]);
});

test("undos that wait behind a refused move are dropped", async () => {
  const device = new Device();
  device.illegal = ["bank", "score 1"];
  device.tap("bank");
  device.tap("undo");
  await device.finish();
  device.press("1 enter");
  await device.clock.advance(10);
  device.tap("undo");
  await device.finish();
  device.tap("roll");
  await device.finish();
  assert.deepEqual(device.made, ["roll"]);
});

test("totals go in order, each once the screen shows the one before", async () => {
  const device = new Device();
  device.screenDelay = 1000;
  device.press("5 50 enter blitz 1 0 50 enter 7");
  await device.clock.advance(1000);
  assert.deepEqual(device.sent, ["score 550 @10"]);
  assert.deepEqual(device.outbox.totals, ["550", "0", "1050"]);
  await device.finish();
  assert.deepEqual(device.sent, ["score 550 @10", "score 0 @11", "score 1050 @12"]);
  assert.deepEqual(device.outbox.totals, []);
  assert.equal(device.typing.typed, "7");
});

test("a total waits for a tapped move, and undos wait for the total", async () => {
  const device = new Device();
  device.tap("skip");
  device.press("3 00 enter");
  await device.clock.advance(200);
  device.tap("undo");
  device.tap("undo");
  await device.finish();
  assert.deepEqual(device.sent, ["skip @10", "score 300 @11", "undo @12", "undo @13"]);
});

test("totals wait while their keypad is not shown", async () => {
  const device = new Device();
  device.press("3 00 enter 4 00 enter");
  device.keypad = null;
  await device.finish();
  assert.deepEqual(device.made, ["score 300"]);
  device.keypad = { takes: "total" };
  device.typing.update();
  await device.finish();
  assert.deepEqual(device.made, ["score 300", "score 400"]);
});

test("a total is retried each second until it is stored, and the player is told once", async () => {
  const device = new Device();
  device.faults = ["request lost", "storage", "request lost"];
  device.press("3 00 enter");
  await device.clock.advance(1050);
  assert.equal(device.sent.length, 1);
  await device.finish();
  assert.deepEqual(device.sent, Array(4).fill("score 300 @10"));
  assert.deepEqual(device.made, ["score 300"]);
  assert.deepEqual(device.reports, ["offline"]);
});

test("a total whose answer is lost is made once, and the next one follows", async () => {
  const device = new Device();
  device.faults = ["answer lost"];
  device.press("3 00 enter 4 00 enter");
  await device.finish();
  assert.deepEqual(device.sent, ["score 300 @10", "score 300 @10", "score 400 @11"]);
  assert.deepEqual(device.made, ["score 300", "score 400"]);
  assert.deepEqual(device.reports, ["offline"]);
});

test("a total that never arrived comes back if a correction makes it stale", async () => {
  const device = new Device();
  device.faults = ["request lost"];
  device.press("5 00 enter 3 00 enter");
  await device.clock.advance(500);
  device.makeMove("correct score 50", FIRST_VERSION);
  await device.finish();
  assert.deepEqual(device.made, ["correct score 50"]);
  assert.equal(device.typing.typed, "500");

  device.press("enter");
  await device.finish();
  assert.deepEqual(device.made, ["correct score 50", "score 500", "score 300"]);
});

test("an undo takes back a total that waits, before any that is on the sheet", async () => {
  const device = new Device();
  device.press("5 00 enter 3 00 enter");
  assert.equal(device.typing.undoUnsentTotal(), true);
  assert.equal(device.typing.undoUnsentTotal(), false);
  await device.finish();
  assert.deepEqual(device.made, ["score 500"]);
});

test("a total that is stale at its first try comes back", async () => {
  const device = new Device();
  device.press("3 00 enter");
  device.tableVersion += 1;
  await device.finish();
  assert.deepEqual(device.reports, ["stale"]);
  assert.equal(device.typing.typed, "300");
});

test("a refused total comes back, and what was typed after it keeps its place", async () => {
  const device = new Device();
  device.illegal = ["score 125"];
  device.press("1 2 5 enter 3 00 enter 7");
  await device.finish();
  assert.deepEqual(device.made, []);
  assert.deepEqual(device.reports, ["illegal"]);
  assert.equal(device.typing.typed, "125");
  device.press("erase erase 50 enter 00 enter");
  await device.finish();
  assert.deepEqual(device.made, ["score 150", "score 300", "score 700"]);
});

test("a digit starts a refused total afresh, and erasing it all gives it up", async () => {
  const device = new Device();
  device.illegal = ["score 125", "score 1"];
  device.press("1 2 5 enter");
  await device.finish();
  device.press("1 enter 3 00 enter");
  await device.finish();
  assert.deepEqual(device.sent, ["score 125 @10", "score 1 @10"]);
  device.press("erase erase");
  assert.equal(device.typing.typed, "300");
  device.press("enter");
  await device.finish();
  assert.deepEqual(device.made, ["score 300"]);
});

test("erasing takes back a total that waits, but not the one on its way", async () => {
  const device = new Device();
  device.press("3 00 enter 4 enter erase");
  assert.equal(device.typing.typed, "4");
  device.press("erase erase");
  assert.equal(device.typing.typed, "");
  await device.finish();
  assert.deepEqual(device.made, ["score 300"]);
});

test("a new round drops what has not been sent", async () => {
  const device = new Device();
  device.press("3 00 enter 4 00 enter 5");
  device.typing.clear();
  await device.finish();
  assert.deepEqual(device.made, ["score 300"]);
  assert.equal(device.typing.typed, "");
});

test("when somebody else ends the turn, a total is put back and faces are dropped", () => {
  const device = new Device();
  device.press("3 00");
  assert.equal(device.typing.handleNewTurn(), true);
  device.press("4");
  assert.equal(device.typing.typed, "4");

  device.keypad = { takes: "faces", count: 3 };
  assert.equal(device.typing.handleNewTurn(), true);
  assert.equal(device.typing.typed, "");
});

test("what is typed on one keypad is not sent from the other", async () => {
  const device = new Device();
  device.press("1 5 50");
  device.keypad = { takes: "faces", count: 3 };
  device.typing.update();
  assert.equal(device.typing.typed, "");

  device.press("4 2 1 5 5");
  await device.finish();
  device.keypad = { takes: "total" };
  device.press("3 00 enter");
  await device.finish();
  assert.deepEqual(device.made, ["421", "score 300"]);
});

test("faces go once there are enough, and refused ones come back without the last", async () => {
  const device = new Device();
  device.keypad = { takes: "faces", count: 3 };
  device.illegal = ["666"];
  device.press("4 2 1 6 6 6");
  await device.finish();
  assert.deepEqual(device.sent, ["421 @10", "666 @11"]);
  assert.equal(device.typing.typed, "66");
});

test("a double tap makes one correction, and a refusal goes to its own dialog", async () => {
  const device = new Device();
  const warnings = [];
  const correction = { version: FIRST_VERSION, number: 1, move: "skip" };
  const correct = () => device.outbox.correct(correction, ({ reason }) => warnings.push(reason));
  const results = [correct(), correct()];
  await device.finish();
  results.push(correct());
  await device.finish();
  assert.deepEqual(await Promise.all(results), [true, false, false]);
  assert.deepEqual(device.made, ["correct skip"]);
  assert.deepEqual(warnings, ["stale"]);
  assert.deepEqual(device.reports, []);
});
