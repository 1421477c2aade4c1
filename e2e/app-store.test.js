// The app's store, on a device that closes it, fills up or has the app twice.

import assert from "node:assert/strict";
import { test } from "node:test";
import { api } from "./copies.js";
import { has, tapMove, until, version, visit } from "./harness.js";
import { startHost, startLongGame, startPhone, waitForServiceWorker, workerOf } from "./phones.js";

/** Runs in the worker, and has the next `count` transactions find their connection closed. */
function closeConnections(count) {
  self.realTransaction ??= IDBDatabase.prototype.transaction;
  let left = count;
  IDBDatabase.prototype.transaction = function (...args) {
    if (left > 0) {
      left -= 1;
      this.close();
    }
    return self.realTransaction.apply(this, args);
  };
}

test("a tap is not lost when the browser has closed the store's connection", async (t) => {
  const host = await startHost(t);
  const page = await startPhone(t);
  await startLongGame(page, host);
  const before = await version(page);
  await workerOf(page).evaluate(closeConnections, 2);
  await tapMove(page);
  assert.equal(await version(page), before + 1);
  assert.equal(await page.locator("#toast").textContent(), "");

  await workerOf(page).evaluate(closeConnections, Infinity);
  await page.locator("#roll").click();
  await page.locator("#toast", { hasText: "storage does not answer" }).waitFor();
  await workerOf(page).evaluate(closeConnections, 0);
  await tapMove(page);
  assert.equal(await version(page), before + 2);
});

/** Runs in the worker, and has the next write reach the disk and be reported as cut off. */
function loseNextCommit() {
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (names, mode, options) {
    const started = transaction.call(this, names, mode, options);
    if (mode === "readwrite" && names.includes("entries")) {
      IDBDatabase.prototype.transaction = transaction;
      Object.defineProperty(started, "oncomplete", { set() {} });
      started.addEventListener("complete", () => started.onabort());
    }
    return started;
  };
}

test("a write that was stored as its connection was lost counts once", async (t) => {
  const host = await startHost(t);
  const page = await startPhone(t);
  await visit(page, host.url);
  const { code } = await api(page, "POST", "tables", { game: "lcr" });
  await workerOf(page).evaluate(loseNextCommit);
  await api(page, "POST", `tables/${code}/seats`, { name: "Ann" });
  assert.equal((await api(page, "GET", `tables/${code}`)).seats.length, 1);
});

/** Runs in the worker, and has the device fill up when a write is all but complete. */
function fillUpInMidWrite() {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (row) {
    const request = put.call(this, row);
    const { transaction } = this;
    request.addEventListener("success", () => {
      const error = new DOMException("", "QuotaExceededError");
      Object.defineProperty(transaction, "error", { value: error });
      transaction.abort();
    });
    return request;
  };
}

test("totals that wait for room go in once, after a restart with no network", async (t) => {
  const host = await startHost(t);
  const page = await startPhone(t);
  await visit(page, host.url);
  await waitForServiceWorker(page);
  const rules = { players: "Ann, Bob", first: "Ann" };
  const { code } = await api(page, "POST", "tables", { game: "farkle", rolls: "real", rules });
  await api(page, "POST", `tables/${code}/rounds`, {});
  const address = `${host.url}?/t/${code}`;
  const hasTotals = async (shown, expected) => {
    const totals = await shown.locator("#felt tfoot b").allTextContents();
    return totals.join() === expected && (await has(shown, "#total:empty"));
  };
  await visit(page, address);
  await page.keyboard.type("500\n");
  await until("the first total is in", () => hasTotals(page, "500,0"));

  await workerOf(page).evaluate(fillUpInMidWrite);
  await page.keyboard.type("600\n300\n");
  await page.locator("#toast", { hasText: /no room left.*goes in by itself/ }).waitFor();
  await page.context().close();
  host.stop();

  const restarted = await startPhone(t);
  await restarted.context().setOffline(true);
  await visit(restarted, address);
  await until("the others are in", () => hasTotals(restarted, "800,600"));
  assert.equal((await api(restarted, "GET", `tables/${code}`)).round.moves, 3);
});

test("two apps on one host each have their own tables and settings", async (t) => {
  const host = await startHost(t);
  const page = await startPhone(t);
  await visit(page, host.url);
  await api(page, "POST", "tables", { game: "lcr" });
  await page.locator("[data-theme]").click();

  await visit(page, host.otherUrl);
  assert.deepEqual(await api(page, "GET", "tables"), []);
  assert.equal(await has(page, "html.dark"), false);

  await visit(page, `${host.url}index.html`);
  assert.equal((await api(page, "GET", "tables")).length, 1);
  assert.equal(await has(page, "html.dark"), true);
});
