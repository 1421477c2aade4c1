// The app's files on a device: a stale host, a deleted cache, and an update.

import assert from "node:assert/strict";
import { test } from "node:test";
import { navigate, press, ready, tapMove, until, version, visit } from "./harness.js";
import {
  chips,
  runningEdition,
  startHost,
  startLongGame,
  startPhone,
  waitForServiceWorker,
} from "./phones.js";

const NEW_EDITION = "0123456789";

function lookForUpdate(page) {
  return page.evaluate(async () => {
    await (await navigator.serviceWorker.ready).update();
  });
}

async function deleteCaches() {
  for (const name of await caches.keys()) {
    await caches.delete(name);
  }
}

async function countKeptFiles() {
  const [name] = await caches.keys();
  return name ? (await (await caches.open(name)).keys()).length : 0;
}

test("an update is offered, and every tab goes on with it, behind a stale page too", async (t) => {
  const host = await startHost(t);
  const atTable = await startPhone(t);
  await startLongGame(atTable, host);
  await waitForServiceWorker(atTable);
  const shown = { version: await version(atTable), chips: await chips(atTable) };
  const home = await atTable.context().newPage();
  await visit(home, host.url);
  assert.equal(await home.locator("#update-waits").isVisible(), false);

  host.edition = NEW_EDITION;
  host.isPageStale = true;
  await lookForUpdate(home);
  await home.locator("#update-waits").waitFor();
  host.stop();
  await navigate(atTable, () => navigate(home, () => press(home, "Update")));
  assert.equal(await runningEdition(home), NEW_EDITION);
  assert.equal(await runningEdition(atTable), NEW_EDITION);
  assert.deepEqual({ version: await version(atTable), chips: await chips(atTable) }, shown);
  assert(await tapMove(atTable));
});

test("a cache that was deleted is filled again", async (t) => {
  const host = await startHost(t);
  const page = await startPhone(t);
  await visit(page, host.url);
  await waitForServiceWorker(page);
  const count = await page.evaluate(countKeptFiles);
  await page.evaluate(deleteCaches);
  await visit(page, host.url);
  await until("it is full", async () => (await page.evaluate(countKeptFiles)) === count);
  await page.context().close();

  host.stop();
  await startLongGame(await startPhone(t), host);
});

test("without its cache, the app opens from a host that has another edition", async (t) => {
  const host = await startHost(t);
  const page = await startPhone(t);
  await startLongGame(page, host);
  await waitForServiceWorker(page);
  const shown = await chips(page);
  await page.evaluate(deleteCaches);
  host.edition = NEW_EDITION;
  await page.reload();
  await ready(page);
  assert.equal(await runningEdition(page), NEW_EDITION);
  assert.deepEqual(await chips(page), shown);
});
