// The app: no server, and for much of the time no network.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { keepBook, standings } from "./book.js";
import { api } from "./copies.js";
import {
  Server,
  arriveAtTable,
  bringFile,
  downloadedPath,
  downloadedText,
  follow,
  followFolded,
  has,
  launch,
  playOut,
  pressEscape,
  ready,
  tapKeepCopy,
  tapMove,
  typeNames,
  until,
  version,
  visit,
} from "./harness.js";
import { learn } from "./lessons.js";
import {
  chips,
  runningEdition,
  startHost,
  startLongGame,
  startPhone,
  waitForServiceWorker,
  workerOf,
} from "./phones.js";

const SOLVING_MS = 120_000;

/** Starts a server, until the test `t` ends. */
async function startServer(t) {
  const server = new Server([]);
  await server.start();
  t.after(() => server.remove());
  return server;
}

/** Makes the store's writes fail with the exception `errorName`, or work again if that is null. */
async function failWrites(page, errorName) {
  const worker = workerOf(page);
  await worker.evaluate((name) => {
    self.realAdd ??= IDBObjectStore.prototype.add;
    function fail() {
      throw new DOMException("", name);
    }
    IDBObjectStore.prototype.add = name ? fail : self.realAdd;
  }, errorName);
}

test("an estimate gives way to the exact odds, at a table and on the odds page", async (t) => {
  const host = await startHost(t);
  const page = await startPhone(t);
  await visit(page, `${host.url}?/new?game=farkle`);
  await typeNames(page, "Ann");
  await page.locator("#bots").fill("1");
  await launch(page);
  await page.getByText("Chance to win, estimated").waitFor({ state: "attached" });
  await page.getByText("Chance to win, exact").waitFor({ state: "attached", timeout: SOLVING_MS });

  await visit(page, `${host.url}?/odds?game=blitz&players=3&target=3000`);
  await page.getByText("A closer answer is being worked out").waitFor();
  await page.locator(".method", { hasText: "Exact." }).waitFor({ timeout: 180_000 });
});

test("offline, Farkle is played against the expert, and reviewed after a restart", async (t) => {
  const host = await startHost(t);
  const page = await startPhone(t);
  await visit(page, host.url);
  await waitForServiceWorker(page);
  host.stop();
  await page.context().setOffline(true);

  await follow(page, /^Farkle/);
  await typeNames(page, "Ann");
  await page.locator("#bots").fill("1");
  await page.locator("[name=level]").selectOption("best");
  await page.getByText("House rules", { exact: true }).click();
  await page.locator('[name="rules.target"]').fill(process.env.DICECUP_TEST_TARGET ?? "1000");
  await page.getByText("Table settings").click();
  await page.locator("[name=hints]").check();
  await launch(page);
  async function moveUnlessChoosing() {
    const isChoosing = await has(page, "#pick-all:visible");
    if (!isChoosing) {
      await tapMove(page);
    }
    return isChoosing;
  }
  await until("Ann has a choice", moveUnlessChoosing, SOLVING_MS);
  await page.getByText(/^Best: /).waitFor({ timeout: SOLVING_MS });
  await playOut([page], 1_500_000);
  const result = await page.locator(".result h2").textContent();
  await page.context().close();

  const restarted = await startPhone(t);
  await restarted.context().setOffline(true);
  await visit(restarted, host.url);
  await followFolded(restarted, "#recent", /Ann and Atlas/);
  assert.equal(await restarted.locator(".result h2").textContent(), result);
  await follow(restarted, "Review");
  await restarted.getByText("Each player's mistakes").waitFor();
  assert.equal(await restarted.getByText("are estimates").count(), 0);
  await visit(restarted, `${host.url}?/odds?game=lcr&players=3`);
  await restarted.locator(".chart text", { hasText: "30.68" }).waitFor();
});

/** Runs in the page, and rolls past its controls. Gives `made`, or the code of the refusal. */
async function rollAtVersion(tableVersion) {
  const startScript = new URL(document.documentElement.dataset.start, location);
  const { send, here } = await import(new URL("link.js", startScript));
  const code = here.path.slice("/t/".length);
  const body = JSON.stringify({ version: tableVersion, move: "roll" });
  const response = await send("POST", `/api/tables/${code}/moves`, body);
  return response.ok ? "made" : (await response.json()).code;
}

test("a reload, a killed tab and a second tab lose nothing", async (t) => {
  const host = await startHost(t);
  const first = await startPhone(t);
  await startLongGame(first, host);
  const second = await first.context().newPage();
  await visit(second, first.url());
  const tabs = [second, first];
  const tabsAgree = async () => (await version(first)) === (await version(second));
  for (const mover of tabs) {
    await tapMove(mover);
    await until("the other tab follows", tabsAgree);
  }

  const before = await version(first);
  const outcomes = await Promise.all(tabs.map((tab) => tab.evaluate(rollAtVersion, before)));
  assert.deepEqual(outcomes.sort(), ["made", "stale"]);
  for (const tab of tabs) {
    await until("the tab shows the roll", async () => (await version(tab)) === before + 1);
  }

  const shown = await chips(first);
  await first.close();
  await second.reload();
  await ready(second);
  assert.equal(await version(second), before + 1);
  assert.deepEqual(await chips(second), shown);
});

test("a move that cannot be stored is not shown, and the page says why", async (t) => {
  const host = await startHost(t);
  const page = await startPhone(t);
  await startLongGame(page, host);
  const before = await version(page);
  const reasons = { QuotaExceededError: /no room left/, SecurityError: /Allow site data/ };
  for (const [errorName, reason] of Object.entries(reasons)) {
    await failWrites(page, errorName);
    await page.locator("#roll").click();
    await page.locator("#toast", { hasText: reason }).waitFor();
    assert.equal(await version(page), before);
  }
  await failWrites(page, null);
  await tapMove(page);
  assert.equal(await version(page), before + 1);
});

/** Runs in the worker, and has the next write of a round's turns fail. They are stored last. */
function failNextTurns() {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (row) {
    if (this.name !== "turns") {
      return put.call(this, row);
    }
    IDBObjectStore.prototype.put = put;
    throw new DOMException("", "SecurityError");
  };
}

test("a result that cannot be stored whole is not stored at all", async (t) => {
  const host = await startHost(t);
  const page = await startPhone(t);
  await visit(page, host.url);
  const rules = { players: "Ann, Bob", first: "Ann", chips: 1 };
  const { code } = await api(page, "POST", "tables", { game: "lcr", rolls: "real", rules });
  const started = await api(page, "POST", `tables/${code}/rounds`, {});
  const worker = workerOf(page);
  await worker.evaluate(failNextTurns);
  const lastMove = { version: started.version, move: "C" };
  await assert.rejects(api(page, "POST", `tables/${code}/moves`, lastMove), /Allow site data/);
  await visit(page, host.url);
  assert.equal((await api(page, "GET", `tables/${code}`)).version, started.version);
});

test("a page that loaded past the service worker still reaches the kept files", async (t) => {
  const host = await startHost(t);
  const page = await startPhone(t);
  await visit(page, host.url);
  await waitForServiceWorker(page);
  const devtools = await page.context().newCDPSession(page);
  await Promise.all([
    page.waitForEvent("load"),
    devtools.send("Page.reload", { ignoreCache: true }),
  ]);
  await waitForServiceWorker(page);
  host.stop();
  assert(await page.evaluate(async () => (await fetch("./")).ok));
});

test("an update in mid-round waits for the app to close, and the round goes on", async (t) => {
  const host = await startHost(t);
  const page = await startPhone(t);
  await startLongGame(page, host);
  await waitForServiceWorker(page);
  const oldEdition = await runningEdition(page);
  const address = page.url();

  host.edition = "0123456789";
  await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
  await until("it is fetched", () =>
    page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting)),
  );
  await page.reload();
  await ready(page);
  await tapMove(page);
  assert.equal(await runningEdition(page), oldEdition);
  const shownVersion = await version(page);
  const shownChips = await chips(page);
  await page.context().close();

  host.stop();
  const restarted = await startPhone(t);
  await until("the new edition runs", async () => {
    await restarted.goto("about:blank");
    await visit(restarted, address);
    return (await runningEdition(restarted)) === host.edition;
  });
  assert.equal(await version(restarted), shownVersion);
  assert.deepEqual(await chips(restarted), shownChips);
  await tapMove(restarted);
});

test("one tap downloads everything, and another device or a server takes it in", async (t) => {
  const host = await startHost(t);
  const page = await startPhone(t);
  const server = await startServer(t);
  await startLongGame(page, host);
  const shown = await chips(page);
  await visit(page, host.url);
  const copy = await downloadedPath(page, () => tapKeepCopy(page));

  const other = await startPhone(t, "another device");
  for (const home of [host.url, server.url]) {
    await visit(other, home);
    await bringFile(other, copy);
    await follow(other, /Player 1.* Player 2/);
    assert.deepEqual(await chips(other), shown);
    await tapMove(other);
  }

  // The server's game file goes back into the app, and comes out of it again.
  const recordUrl = `${other.url().replace("/t/", "/api/tables/")}/record`;
  const gameFile = await downloadedPath(other, () =>
    other.evaluate((url) => location.assign(url), recordUrl),
  );
  await bringFile(page, gameFile);
  await arriveAtTable(page);
  assert.deepEqual(await chips(page), await chips(other));
  await page.locator("#open-menu").click();
  const text = await downloadedText(page, () => page.getByText("Download the game file").click());
  assert.match(text, /^game = neighbor$/m);
});

/** Runs in the page, and creates the store as the first release did, with the given rows. */
function createReleasedStore({ tables, entries }) {
  const request = indexedDB.open("dicecup", 1);
  request.onupgradeneeded = () => {
    const database = request.result;
    const tableStore = database.createObjectStore("tables", { keyPath: "code" });
    const entryStore = database.createObjectStore("entries", { keyPath: ["code", "version"] });
    entryStore.createIndex("rounds", ["code", "round"]);
    database.createObjectStore("solutions", { keyPath: "key" }).createIndex("at", "at");
    for (const row of tables) {
      tableStore.add(row);
    }
    for (const row of entries) {
      entryStore.add(row);
    }
  };
  return new Promise((resolve) => {
    request.onsuccess = () => {
      request.result.close();
      resolve();
    };
  });
}

// The fixture holds the rows of a store as the first release wrote them. It must open whole in
// every later one.
test("a released store opens", async (t) => {
  const host = await startHost(t);
  const page = await startPhone(t);
  const stored = JSON.parse(readFileSync(join(import.meta.dirname, "released/app-1.json")));
  // This address has the app's origin, and does not start the app.
  await page.goto(`${host.url}manifest.json`);
  await page.evaluate(createReleasedStore, stored);

  await visit(page, host.url);
  await followFolded(page, "#recent", /Anna and Bob/);
  assert.deepEqual(await chips(page), stored.shown.chips);
  await page.locator("#open-tally").click();
  await page.getByText(stored.shown.debt).waitFor();
  await pressEscape(page);
  assert(await tapMove(page));

  await visit(page, host.url);
  await follow(page, /Sundays/);
  assert.deepEqual(await page.locator("#felt tfoot b").allTextContents(), ["450", "0", "900"]);
  await visit(page, `${page.url()}/records`);
  assert.deepEqual(await standings(page), [
    ["1 Ann", "1"],
    ["1 Bob", "1"],
    ["3 Cy", "0"],
  ]);
});

test("a browser without SIMD is told so in plain words", async (t) => {
  const host = await startHost(t);
  const page = await startPhone(t);
  await page.addInitScript(() => {
    WebAssembly.validate = () => false;
  });
  await page.goto(host.url);
  await page.getByText("iOS 16.4").first().waitFor();
});

/** A game file of 52 results on different days, of which Dee wins every fourth and Cy the rest. */
function yearOfGames() {
  const games = [];
  for (let week = 0; week < 52; week++) {
    const date = `${1 + (week % 5)}.${1 + Math.floor(week / 5)}.2026`;
    const deesTotal = week % 4 === 0 ? 9000 : 50;
    games.push(`game = farkle; players = Cy, Dee; date = ${date}; result 5000 ${deesTotal}`);
  }
  return games.join("\n");
}

test("the book is kept with no server, and takes in a year that a server wrote", async (t) => {
  const host = await startHost(t);
  const page = await startPhone(t);
  await visit(page, `${host.url}?/new?game=farkle`);
  await typeNames(page, "Ann", "Bob");
  await launch(page);
  await page.locator("#open-menu").click();
  await follow(page, "Records");
  await keepBook(page);

  const server = await startServer(t);
  const { code, token } = await server.api("POST", "tables", { game: "farkle" });
  await server.api("POST", `tables/${code}/past-games`, yearOfGames(), token);
  const buffer = Buffer.from(await server.api("GET", `tables/${code}/record`));
  const file = { name: "year.dice", mimeType: "text/plain", buffer };
  await visit(page, host.url);
  await bringFile(page, file);
  await page.waitForURL(/\/t\//);
  await visit(page, `${page.url()}/records`);
  assert.deepEqual(await standings(page), [
    ["1 Cy", "39"],
    ["2 Dee", "13"],
  ]);
});

test("the trainer needs no server", async (t) => {
  const host = await startHost(t);
  const page = await startPhone(t);
  await visit(page, `${host.url}?/train?game=blitz&target=1500`);
  await learn(page);
});
