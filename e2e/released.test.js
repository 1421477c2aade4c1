// What a released app kept on a device still opens: its store, and its copy in the app and on a
// server. released/README.md says what the fixtures hold.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { standings } from "./book.js";
import { api, report } from "./copies.js";
import {
  BINARY,
  bringFile,
  party,
  press,
  pressEscape,
  tapKeepCopy,
  tapMove,
  until,
  version,
  visit,
} from "./harness.js";
import { answerDrill } from "./lessons.js";
import { chips } from "./phones.js";
import { StaticHost } from "./static-host.js";

const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));

const COPY_PATH = join(import.meta.dirname, "released/app-2-copy.json");
const copy = readJson(COPY_PATH);
const store = readJson(join(import.meta.dirname, "released/app-2.json"));

const app = await new StaticHost().start();
const { server, device, close } = await party();
after(() => app.stop());
after(close);

/** A phone whose browser holds what the released app left in it. */
async function phoneWithReleasedStore() {
  const page = await device();
  // This file has the app's origin, and runs none of its scripts.
  await page.goto(`${app.url}manifest.json`);
  await page.evaluate(async (store) => {
    Object.assign(localStorage, store.localStorage);
    const request = indexedDB.open("dicecup", 1);
    request.onupgradeneeded = () => {
      const database = request.result;
      const tables = database.createObjectStore("tables", { keyPath: "code" });
      const entries = database.createObjectStore("entries", { keyPath: ["code", "version"] });
      entries.createIndex("rounds", ["code", "round"]);
      database.createObjectStore("solutions", { keyPath: "key" }).createIndex("at", "at");
      for (const row of store.tables) {
        tables.add(row);
      }
      for (const row of store.entries) {
        entries.add(row);
      }
    };
    await new Promise((resolve, reject) => {
      request.onsuccess = resolve;
      request.onerror = () => reject(request.error);
    });
    request.result.close();
  }, store);
  return page;
}

/** A new phone that has taken the released copy in, on the home page at `home`. */
async function phoneWithReleasedCopy(home) {
  const page = await device();
  await visit(page, home);
  await bringFile(page, COPY_PATH);
  assert.equal((await report(page)).heading, "What the copy brought");
  return page;
}

/** The address of each table that the home page lists, the oldest first, once all are there. */
async function listedTables(page) {
  const links = page.locator("#recent a");
  await until("every table is listed", async () => (await links.count()) === copy.tables.length);
  const latestFirst = await links.evaluateAll((links) => links.map((link) => link.href));
  return latestFirst.toReversed();
}

/** The rounds and the tally of a game file. Unlike its text, they do not depend on its writer. */
function replay(gameFile) {
  const json = execFileSync(BINARY, ["replay", "-", "--json"], { input: gameFile });
  return JSON.parse(json);
}

/** Asserts that the table at `address` shows what the release has `shown`. */
async function assertShows(page, address, shown) {
  await visit(page, `${address}/records`);
  assert.deepEqual(await standings(page), shown.standings, shown.about);
  await visit(page, address);
  const totals = await page.locator("#felt tfoot b").allTextContents();
  assert.deepEqual([...(await chips(page)), ...totals], shown.scores, shown.about);
  for (const debt of shown.debts) {
    await page.locator("#open-tally").click();
    await page.getByRole("rowheader", { name: debt }).waitFor();
    await pressEscape(page);
  }
}

/** Makes the next move at the table on `page`, or starts its next round. */
async function playOn(page, shown) {
  if (!shown.inPlay) {
    await page.locator("#start").click();
    await page.locator("#felt:not(.over)").waitFor();
  } else if (shown.keys) {
    await page.locator("#dock[data-mine]").waitFor();
    const before = await version(page);
    await page.keyboard.type(shown.keys);
    await until(`a move is typed: ${shown.about}`, async () => (await version(page)) > before);
  } else {
    await until(`a move is tapped: ${shown.about}`, () => tapMove(page));
  }
}

/** Asserts that a round in play with virtual dice has a new seed, and then overlooks that. */
function overlookFreshSeed(replayed, released) {
  const round = replayed.rounds.at(-1);
  const { next, commit, entropy } = released.rounds.at(-1);
  if (next && commit) {
    assert.notEqual(round.commit, commit);
    Object.assign(round, { commit, entropy });
  }
}

/** Asserts that the app has the rounds, options and house rules of the released copy. */
async function assertCopiesTheSame(page, { isFromCopy = false } = {}) {
  const downloading = page.waitForEvent("download");
  await tapKeepCopy(page);
  const download = await downloading;
  const fresh = readJson(await download.path());
  assert.deepEqual(fresh.rules, copy.rules);
  assert.equal((await report(page)).heading, "The copy is made");
  for (const released of copy.tables) {
    const table = fresh.tables.find(({ code }) => code === released.code);
    const gameFile = await api(page, "GET", `tables/${released.code}/record`);
    const replayed = replay(gameFile);
    const expected = replay(released.file);
    if (isFromCopy) {
      overlookFreshSeed(replayed, expected);
    }
    assert.deepEqual(replayed, expected, released.code);
    for (const [option, value] of Object.entries(released.options)) {
      assert.equal(table.options[option], value, `${released.code}: ${option}`);
    }
  }
}

/** Asserts that the app on `page`, which is at its home page, has every table whole. */
async function assertTablesInApp(page, options) {
  const addresses = await listedTables(page);
  await assertCopiesTheSame(page, options);
  for (const shown of store.shown) {
    const address = addresses.find((address) => address.endsWith(shown.code));
    await assertShows(page, address, shown);
    await playOn(page, shown);
  }
}

/** Asserts that the set-up page at `address` offers the saved house rules, and fills them in. */
async function assertSavedRules(page, address) {
  await visit(page, address);
  await press(page, "Grandma's");
  assert.equal(await page.locator('[name="rules.opening"]').inputValue(), "350");
}

test("every table of a released store opens and plays on", async () => {
  const page = await phoneWithReleasedStore();
  await visit(page, app.url);
  await assertTablesInApp(page);
});

/** Runs in the page, and reads the store's version and the rows of its tables' logs. */
async function readStore() {
  const resultOf = (request) => {
    return new Promise((resolve) => {
      request.onsuccess = () => resolve(request.result);
    });
  };
  const database = await resultOf(indexedDB.open("dicecup"));
  const entries = await resultOf(database.transaction("entries").objectStore("entries").getAll());
  database.close();
  return { version: database.version, entries };
}

test("a released store keeps every row, and each table gains one", async () => {
  const page = await phoneWithReleasedStore();
  await visit(page, app.url);
  await assertCopiesTheSame(page);
  const upgraded = await page.evaluate(readStore);
  assert.equal(upgraded.version, 2);
  for (const { code } of store.tables) {
    const ofTable = (entries) => entries.filter((row) => row.code === code);
    assert.deepEqual(ofTable(upgraded.entries).slice(0, -1), ofTable(store.entries), code);
  }
});

test("the pages remember what the release kept for this device", async () => {
  const page = await phoneWithReleasedStore();
  await assertSavedRules(page, `${app.url}?/new?game=farkle`);
  assert.equal(await page.locator("#names input").first().inputValue(), "Ann");
  assert.equal(await page.locator("html.dark").count(), 1);

  await visit(page, `${app.url}?/train?game=blitz&target=1500`);
  await page.locator("#progress svg").waitFor();
  const due = async () => Number((await page.locator("#due").textContent()).match(/\d+/)[0]);
  assert.equal(await due(), store.mistakesDue);
  // The first drill is a stored mistake, so the right answer takes it off the list.
  await answerDrill(page, true);
  assert.equal(await due(), store.mistakesDue - 1);
});

test("the app takes a released copy in", async () => {
  const page = await phoneWithReleasedCopy(app.url);
  await assertTablesInApp(page, { isFromCopy: true });
  await assertSavedRules(page, `${app.url}?/new?game=farkle`);
});

test("a server takes a released copy in", async () => {
  const page = await phoneWithReleasedCopy(server.url);
  // A server gives each table a new code, so they are told apart by their order.
  const addresses = await listedTables(page);
  for (const [index, released] of copy.tables.entries()) {
    const shown = store.shown.find(({ code }) => code === released.code);
    await assertShows(page, addresses[index], shown);
    await playOn(page, shown);
  }
  await assertSavedRules(page, `${server.url}/new?game=farkle`);
});
