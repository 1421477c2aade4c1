// The outbox and the keypad's keys, with no browser: the table, the network and the clock are fake.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settle } from "node:timers/promises";
import { Keeper } from "../crates/pages/assets/table/keeper.js";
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

/** A table, and the storage of a device whose tabs show it. */
class World {
  clock = new FakeClock();
  version = FIRST_VERSION;
  round = 1;
  /** The moves that the table has made. */
  made = [];
  tabs = [];

  stored = "null";
  isFull = false;
  memory = {
    recall: () => JSON.parse(this.stored),
    remember: (kept) => {
      this.stored = this.isFull ? this.stored : JSON.stringify(kept);
      return !this.isFull;
    },
    forget: () => {
      this.stored = "null";
    },
  };

  /** The round, as a screen would show it now. */
  draw() {
    const typed = this.made.filter((move) => !move.startsWith("correct"));
    return {
      number: this.round,
      changedVersion: this.version,
      movesPlayed: typed.length,
      latestTotals: typed.map((move) => Number(move.split("score ")[1])),
    };
  }
}

/** A page at a table. A request takes 100 ms, and the screen shows a move 50 ms after it. */
class Device {
  keypad = { takes: "total" };
  screenDelay = 50;
  /** The moves that the table refuses. */
  illegal = [];
  /** What goes wrong with each of the next requests: `request lost`, `answer lost` or `storage`. */
  faults = [];
  isClosed = false;

  /** Every request, as its move and its version. */
  sent = [];
  reports = [];
  /** Whether the outbox was sending, each time that it had the screen brought up to date. */
  busyStates = [];

  /** Opens a page in `world`, which goes on with whatever another has left there. */
  constructor(world = new World()) {
    this.world = world;
    this.clock = world.clock;
    this.made = world.made;
    this.shown = world.draw();
    this.outbox = new Outbox({
      send: (resource, body) => this.whileOpen(this.send(resource, body)),
      clock: { sleep: (milliseconds) => this.whileOpen(this.clock.sleep(milliseconds)) },
      shownVersion: () => this.shownVersion,
      shownRound: () => this.shown,
      report: (reason) => this.reports.push(reason),
      reportWaiting: () => this.reports.push("waits"),
      reportLeftOut: (why, totals) => this.reports.push(`${why} ${totals.join(" ")}`),
      showBusy: () => this.busyStates.push(this.outbox.isSending),
    });
    this.typing = new Typing(
      this.outbox,
      () => this.keypad,
      () => this.keeper.update(),
    );
    this.keeper = new Keeper(this.typing, world.memory, `tab ${world.tabs.length}`);
    world.tabs.push(this);
    this.keeper.takeOver();
  }

  get shownVersion() {
    return this.shown.changedVersion;
  }

  /** Gives what `promise` does, unless this page is closed first. */
  async whileOpen(promise) {
    const result = await promise;
    return this.isClosed ? new Promise(() => {}) : result;
  }

  /** Loads the page again. A request that is on its way still reaches the table. */
  reload() {
    this.isClosed = true;
    return new Device(this.world);
  }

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

  makeMove(move, version = this.world.version) {
    if (version !== this.world.version) {
      return failed("stale");
    }
    if (this.illegal.includes(move)) {
      return failed("illegal");
    }
    this.made.push(move);
    this.world.version += 1;
    for (const tab of this.world.tabs) {
      tab.showLater(this.world.draw());
    }
    return { ok: true, answer: { version: this.world.version } };
  }

  async showLater(round) {
    await this.whileOpen(this.clock.sleep(this.screenDelay));
    this.shown = round;
    this.typing.update();
  }

  tap(move, options) {
    return this.outbox.tap(move, this.shownVersion, options);
  }

  /** Presses the keys that `keys` lists with spaces between them. */
  press(keys) {
    for (const key of keys.split(" ")) {
      this.keeper.takeOver();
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
  assert.deepEqual(device.reports, ["waits"]);
});

test("a total whose answer is lost is made once, and the next one follows", async () => {
  const device = new Device();
  device.faults = ["answer lost"];
  device.press("3 00 enter 4 00 enter");
  await device.finish();
  assert.deepEqual(device.sent, ["score 300 @10", "score 300 @10", "score 400 @11"]);
  assert.deepEqual(device.made, ["score 300", "score 400"]);
  assert.deepEqual(device.reports, ["waits"]);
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
  device.makeMove("score 50");
  await device.finish();
  assert.deepEqual(device.reports, ["total-overtaken 300"]);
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
  assert.deepEqual(device.typing.clear(), ["400"]);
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

const EQUAL_TOTALS = "3 00 enter 3 00 enter blitz";
const EQUAL_MOVES = ["score 300", "score 300", "score 0"];

for (const fault of ["no fault", "request lost", "answer lost"]) {
  test(`with ${fault}, totals are made once whenever the page is reloaded`, async () => {
    for (let delay = 0; delay < 1700; delay += 30) {
      const device = new Device();
      device.faults = [fault];
      device.press(EQUAL_TOTALS);
      await device.clock.advance(delay);
      const reloaded = device.reload();
      await device.clock.advance(1000);
      assert.deepEqual(device.made, EQUAL_MOVES, `after ${delay} ms`);
      assert.deepEqual(reloaded.reports, []);
      assert.equal(device.world.memory.recall(), null);
    }
  });

  test(`with ${fault}, totals are made once and in order from two tabs`, async () => {
    for (let delay = 0; delay < 1400; delay += 30) {
      const first = new Device();
      first.faults = [fault];
      first.press(EQUAL_TOTALS);
      await first.clock.advance(delay);
      const second = new Device(first.world);
      second.screenDelay = 200;
      second.press("5 00 enter");
      await first.clock.advance(delay % 170);
      first.press("6 00 enter");
      await first.clock.advance(2500);
      assert.deepEqual(first.made, [...EQUAL_MOVES, "score 500", "score 600"], `after ${delay} ms`);
    }
  });
}

/** A page that was closed while its totals 300 and 400 could not be sent. */
async function closedWithTotals() {
  const device = new Device();
  device.faults = ["request lost"];
  device.press("3 00 enter 4 00 enter");
  await device.clock.advance(200);
  device.isClosed = true;
  return device;
}

test("kept totals go to no other player when somebody has typed on meanwhile", async () => {
  const device = await closedWithTotals();
  device.makeMove("score 300");
  device.makeMove("score 450");
  const reloaded = device.reload();
  await device.finish();
  assert.deepEqual(device.made, ["score 300", "score 450"]);
  assert.deepEqual(reloaded.reports, ["total-overtaken 400"]);
  assert.equal(reloaded.typing.typed, "400");
});

test("kept totals of an earlier round are named, and not sent", async () => {
  const device = await closedWithTotals();
  device.world.round += 1;
  const reloaded = device.reload();
  await device.finish();
  assert.deepEqual(reloaded.sent, []);
  assert.deepEqual(reloaded.reports, ["totals-too-late 300 400"]);
  assert.deepEqual(reloaded.reload().reports, []);
});

test("a refused total still waits to be mended after a reload", async () => {
  const device = new Device();
  device.illegal = ["score 125"];
  device.press("1 2 5 enter 3 00 enter");
  await device.finish();
  const reloaded = device.reload();
  await device.finish();
  assert.deepEqual(reloaded.sent, []);
  reloaded.press("erase erase 50 enter");
  await device.finish();
  assert.deepEqual(device.made, ["score 150", "score 300"]);
});

test("totals that cannot be stored are at risk, and are sent all the same", async () => {
  const device = new Device();
  device.press("3 00 enter");
  assert.equal(device.keeper.isAtRisk(), false);
  device.world.isFull = true;
  device.press("4 00 enter");
  assert.equal(device.keeper.isAtRisk(), true);
  await device.finish();
  assert.deepEqual(device.made, ["score 300", "score 400"]);
});
