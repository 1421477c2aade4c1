// The app: no server, and for much of the time no network.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { chromium } from "playwright-core";
import {
  SIZES,
  Server,
  chromiumOptions,
  follow,
  launch,
  playOut,
  ready,
  tapMove,
  until,
  version,
  visit,
  watch,
} from "./harness.js";
import { keepBook, standings } from "./book.js";
import { learn } from "./lessons.js";
import { StaticHost } from "./static-host.js";

const [folder, faults] = [mkdtempSync(join(tmpdir(), "dicecup-")), []];
after(() => [rmSync(folder, { recursive: true }), assert.deepEqual(faults, [])]);

async function hosted(t) {
  const host = await new StaticHost().start();
  t.after(() => host.stop());
  return host;
}

/** A browser that keeps its `profile` when it is closed. */
async function phone(t, profile = t.name) {
  const options = {
    ...chromiumOptions(),
    viewport: SIZES.phone,
    reducedMotion: "reduce",
    locale: "en-US",
  };
  const context = await chromium.launchPersistentContext(join(folder, profile), options);
  t.after(() => context.close());
  watch(context, faults);
  return context.pages()[0];
}

const installed = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const chips = (page) => page.locator(".holding b").allTextContents();

/** Two people at a game that is too long to end. */
async function longGame(page, { url }) {
  await visit(page, `${url}?/new?game=neighbor&chips=50`);
  await launch(page);
  await tapMove(page);
}

/** Makes the store's writes fail, in the worker that makes them. */
async function breakStore(page, name) {
  const worker = page.workers().find((worker) => worker.url().endsWith("/worker.js"));
  await worker.evaluate((name) => {
    self.realAdd ??= IDBObjectStore.prototype.add;
    const fail = () => {
      throw new DOMException("", name);
    };
    IDBObjectStore.prototype.add = name ? fail : self.realAdd;
  }, name);
}

test("an estimate gives way to the exact odds, at a table and on the odds page", async (t) => {
  const [host, page] = [await hosted(t), await phone(t)];
  await visit(page, `${host.url}?/new?game=farkle`);
  await page.locator("#names input").first().fill("Ann");
  await page.locator("#bots").fill("1");
  await launch(page);
  await page.getByText("Chance to win, estimated").waitFor({ state: "attached" });
  await page.getByText("Chance to win, exact").waitFor({ state: "attached", timeout: 120_000 });

  await visit(page, `${host.url}?/odds?game=blitz&players=3&target=3000`);
  await page.getByText("A closer answer is being worked out").waitFor();
  await page.locator(".method", { hasText: "Exact." }).waitFor({ timeout: 180_000 });
});

test("with no network, Farkle is played against the expert with the coach, and is there to review after a restart", async (t) => {
  const host = await hosted(t);
  let page = await phone(t);
  await visit(page, host.url);
  await installed(page);
  host.stop();
  await page.context().setOffline(true);

  await follow(page, /^Farkle/);
  await page.locator("#names input").first().fill("Ann");
  await page.locator("#bots").fill("1");
  await page.locator("[name=level]").selectOption("best");
  await page.getByText("House rules", { exact: true }).click();
  await page.locator('[name="rules.target"]').fill(process.env.DICECUP_TEST_TARGET ?? "1000");
  await page.getByText("Table settings").click();
  await page.locator("[name=hints]").check();
  await launch(page);
  await until(
    "Ann has a choice",
    async () => (await page.locator("#pick-all:visible").count()) || (!(await tapMove(page)) && 0),
    120_000,
  );
  await page.getByText(/^Best: /).waitFor({ timeout: 120_000 });
  await playOut([page], 1_500_000);
  const result = await page.locator(".result h2").textContent();
  await page.context().close();

  page = await phone(t);
  await page.context().setOffline(true);
  await visit(page, host.url);
  await follow(page, /Ann and Pip/);
  assert.equal(await page.locator(".result h2").textContent(), result);
  await follow(page, "Review");
  await page.getByText("Each player's mistakes").waitFor();
  assert.equal(await page.getByText("are estimates").count(), 0);
  await visit(page, `${host.url}?/odds?game=lcr&players=3`);
  await page.locator(".chart text", { hasText: "30.68" }).waitFor();
});

test("a reload, a killed tab and a second tab lose nothing", async (t) => {
  const [host, first] = [await hosted(t), await phone(t)];
  await longGame(first, host);
  const second = await first.context().newPage();
  await visit(second, first.url());
  for (const [mover, other] of [
    [second, first],
    [first, second],
  ]) {
    await tapMove(mover);
    await until(
      "the other tab follows",
      async () => (await version(other)) === (await version(mover)),
    );
  }
  const before = await version(first);
  const roll = (page) =>
    page.evaluate(
      (before) =>
        import(new URL("link.js", new URL(document.documentElement.dataset.start, location)))
          .then(({ send, here }) =>
            send(
              "POST",
              `/api/tables/${here.path.slice(3)}/moves`,
              JSON.stringify({ version: before, move: "roll" }),
            ),
          )
          .then(async (answer) => answer.ok || (await answer.json()).code),
      before,
    );
  assert.deepEqual((await Promise.all([first, second].map(roll))).sort(), ["stale", true]);
  await until(
    "both show it",
    async () => (await version(first)) === before + 1 && (await version(second)) === before + 1,
  );

  const shown = await chips(first);
  await first.close();
  await second.reload();
  await ready(second);
  assert.deepEqual([await version(second), await chips(second)], [before + 1, shown]);
});

test("a move that cannot be stored is not shown, and the page says why", async (t) => {
  const [host, page] = [await hosted(t), await phone(t)];
  await longGame(page, host);
  const before = await version(page);
  for (const [failure, reason] of [
    ["QuotaExceededError", /no room left/],
    ["SecurityError", /Allow site data/],
  ]) {
    await breakStore(page, failure);
    await page.locator("#roll").click();
    await page.locator("#toast", { hasText: reason }).waitFor();
    assert.equal(await version(page), before);
  }
  await breakStore(page, "");
  await tapMove(page);
  assert.equal(await version(page), before + 1);
});

test("a page that loaded past the service worker still reaches the kept files", async (t) => {
  const [host, page] = [await hosted(t), await phone(t)];
  await visit(page, host.url);
  await installed(page);
  const devtools = await page.context().newCDPSession(page);
  await Promise.all([
    page.waitForEvent("load"),
    devtools.send("Page.reload", { ignoreCache: true }),
  ]);
  await installed(page);
  host.stop();
  assert(await page.evaluate(async () => (await fetch("./")).ok));
});

test("an update in mid-round waits for the app to close, and the round goes on", async (t) => {
  const host = await hosted(t);
  let page = await phone(t);
  await longGame(page, host);
  await installed(page);
  const edition = () => page.evaluate(() => document.documentElement.dataset.start.split("/")[0]);
  const [old, address] = [await edition(), page.url()];
  host.edition = "0123456789";
  await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
  await until("it is fetched", () =>
    page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting)),
  );
  await page.reload();
  await ready(page);
  await tapMove(page);
  assert.equal(await edition(), old);
  const shown = [await version(page), await chips(page)];
  await page.context().close();

  host.stop();
  page = await phone(t);
  await until("the new edition runs", async () => {
    await page.goto("about:blank");
    await visit(page, address);
    return (await edition()) === host.edition;
  });
  assert.deepEqual([await version(page), await chips(page)], shown);
  await tapMove(page);
});

test("one tap downloads everything, and another device or a server takes it in", async (t) => {
  const [host, page, server] = [await hosted(t), await phone(t), new Server([])];
  await server.start();
  t.after(() => server.remove());
  await longGame(page, host);
  const shown = await chips(page);
  await visit(page, host.url);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.locator("#keep-copy").click(),
  ]);
  const other = await phone(t, "another device");
  for (const home of [host.url, server.url]) {
    await visit(other, home);
    await other.locator("#upload").setInputFiles(await download.path());
    await follow(other, /Player 1.* Player 2/);
    assert.deepEqual(await chips(other), shown);
    await tapMove(other);
  }

  const [file] = await Promise.all([
    other.waitForEvent("download"),
    other.evaluate(
      () => void location.assign(`${location.href.replace("/t/", "/api/tables/")}/record`),
    ),
  ]);
  await page.locator("#upload").setInputFiles(await file.path());
  await page.waitForURL(/\/t\//);
  await ready(page);
  assert.deepEqual(await chips(page), await chips(other));
  await page.locator("#open-menu").click();
  const [own] = await Promise.all([
    page.waitForEvent("download"),
    page.getByText("Download the game file").click(),
  ]);
  assert.match(readFileSync(await own.path(), "utf8"), /^game = neighbor$/m);
});

/** `released/app-1.json` holds the rows of a store as its first release wrote them. It must open whole in every later one. */
test("a released store opens", async (t) => {
  const [host, page] = [await hosted(t), await phone(t)];
  const stored = JSON.parse(readFileSync(join(import.meta.dirname, "released/app-1.json")));
  await page.goto(`${host.url}manifest.json`);
  await page.evaluate(({ tables, entries }) => {
    const request = indexedDB.open("dicecup", 1);
    request.onupgradeneeded = () => {
      const [list, log] = [
        request.result.createObjectStore("tables", { keyPath: "code" }),
        request.result.createObjectStore("entries", { keyPath: ["code", "version"] }),
      ];
      log.createIndex("rounds", ["code", "round"]);
      request.result.createObjectStore("solutions", { keyPath: "key" }).createIndex("at", "at");
      tables.forEach((row) => list.add(row));
      entries.forEach((row) => log.add(row));
    };
    return new Promise((resolve) => (request.onsuccess = () => resolve(request.result.close())));
  }, stored);
  await visit(page, host.url);
  await follow(page, /Anna and Bob/);
  assert.deepEqual(await chips(page), stored.shown.chips);
  await page.locator("#open-tally").click();
  await page.getByText(stored.shown.debt).waitFor();
  await page.keyboard.press("Escape");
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
  const [host, page] = [await hosted(t), await phone(t)];
  await page.addInitScript(() => (WebAssembly.validate = () => false));
  await page.goto(host.url);
  await page.getByText("iOS 16.4").first().waitFor();
});

test("the record book is kept with no server, and takes in a year that a server wrote", async (t) => {
  const [host, page, server] = [await hosted(t), await phone(t), new Server([])];
  await visit(page, `${host.url}?/new?game=farkle`);
  for (const [place, name] of ["Ann", "Bob"].entries())
    await page.locator("#names input").nth(place).fill(name);
  await launch(page);
  await page.locator("#open-menu").click();
  await follow(page, "Records");
  await keepBook(page);

  await server.start();
  t.after(() => server.remove());
  const { code, token } = await server.api("POST", "tables", { game: "farkle" });
  const week = (_, week) =>
    `game = farkle; players = Cy, Dee; date = ${1 + (week % 5)}.${1 + Math.floor(week / 5)}.2026; result 5000 ${week % 4 ? 50 : 9000}`;
  await server.api(
    "POST",
    `tables/${code}/past-games`,
    Array.from({ length: 52 }, week).join("\n"),
    token,
  );
  await visit(page, host.url);
  const buffer = Buffer.from(await server.api("GET", `tables/${code}/record`));
  await page
    .locator("#upload")
    .setInputFiles({ name: "year.dice", mimeType: "text/plain", buffer });
  await page.waitForURL(/\/t\//);
  await visit(page, `${page.url()}/records`);
  assert.deepEqual(await standings(page), [
    ["1 Cy", "39"],
    ["2 Dee", "13"],
  ]);
});

test("the trainer needs no server", async (t) => {
  const [host, page] = [await hosted(t), await phone(t)];
  await visit(page, `${host.url}?/train?game=blitz&target=1500`);
  await learn(page);
});
