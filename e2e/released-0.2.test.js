// What version 0.2.0 kept on a device still opens: its store, and its copy in the app and on a
// server. released/README.md says what the fixtures hold.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { api, takeIn } from "./copies.js";
import { party, press, tapMove, until, visit } from "./harness.js";
import { StaticHost } from "./static-host.js";

const read = (name) => readFileSync(`${import.meta.dirname}/released/${name}`, "utf8");
const store = JSON.parse(read("app-3.json"));
const copy = read("app-3-copy.json");

const app = await new StaticHost().start();
const { server, device, close } = await party();
after(() => app.stop());
after(close);

/** Runs in the page, and makes the database of version 2 that `store` describes. */
async function createStore(store) {
  Object.assign(localStorage, store.localStorage);
  const request = indexedDB.open(store.name, 2);
  request.onupgradeneeded = () => {
    for (const { name, keyPath, indexes, rows } of store.stores) {
      const created = request.result.createObjectStore(name, { keyPath });
      for (const index of indexes) {
        created.createIndex(index.name, index.keyPath);
      }
      for (const row of rows) {
        created.add(row);
      }
    }
  };
  await new Promise((resolve, reject) => {
    request.onsuccess = resolve;
    request.onerror = () => reject(request.error);
  });
  request.result.close();
}

/** Asserts that `found` has every key and value of `released`. It may have new keys as well. */
function assertKept(found, released, path) {
  if (typeof released !== "object" || released === null) {
    assert.equal(found, released, path);
    return;
  }
  assert.equal(found?.length, released.length, path);
  for (const [key, value] of Object.entries(released)) {
    assertKept(found[key], value, `${path}.${key}`);
  }
}

async function assertSavedRules(page, base) {
  await visit(page, `${base}/new?game=farkle`);
  await press(page, "Sundays");
  assert.equal(await page.locator('[name="rules.opening"]').inputValue(), "350");
}

test("the store answers as it did, and its round of virtual dice plays on", async () => {
  const page = await device();
  // This file has the app's origin, and runs none of its scripts.
  await page.goto(`${app.url}manifest.json`);
  await page.evaluate(createStore, store);
  await visit(page, app.url);
  for (const [path, answer] of Object.entries(store.answers)) {
    assertKept(await api(page, "GET", path), answer, path);
  }
  await assertSavedRules(page, `${app.url}?`);
  await visit(page, `${app.url}?/t/${store.inPlay}`);
  await until("a move is tapped", () => tapMove(page));
});

for (const [place, base] of [
  ["the app", `${app.url}?`],
  ["a server", server.url],
]) {
  test(`${place} takes the copy in`, async () => {
    const page = await device();
    const { codes } = await takeIn(page, `${base}/`, copy);
    const releasedCodes = JSON.parse(copy).tables.map((table) => table.code);
    assert.equal(codes.length, releasedCodes.length);
    for (const [index, code] of codes.entries()) {
      const released = store.answers[`standings?tables=${releasedCodes[index]}`];
      const found = await api(page, "GET", `standings?tables=${code}`);
      assertKept(found.players, released.players, code);
      assert(found.players.length > 0);
    }
    await assertSavedRules(page, base);
  });
}
