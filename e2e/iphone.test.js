// What an iPhone does differently. Chromium stands in for one, with those parts replaced.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { api } from "./copies.js";
import {
  bringFile,
  has,
  launch,
  party,
  press,
  tapMove,
  typeNames,
  until,
  visit,
} from "./harness.js";
import { StaticHost } from "./static-host.js";

const host = await new StaticHost().start();
const { device, close } = await party();
after(() => host.stop());
after(close);

/** Runs in the page. Each of `window.shareErrors` fails one call of the share sheet. */
function actAsIphone(isInstalled) {
  navigator.standalone = isInstalled;
  window.shareErrors = [];
  navigator.canShare = () => true;
  navigator.share = async ({ files }) => {
    const name = window.shareErrors.shift();
    if (name) {
      throw new DOMException("", name);
    }
    window.shared = { name: files[0].name, text: await files[0].text() };
  };
}

async function phone(t, options) {
  const page = await device("phone", { hasTouch: true, ...options });
  t.after(() => page.context().close());
  return page;
}

async function iphone(t, { isInstalled }) {
  const page = await phone(t);
  await page.addInitScript(actAsIphone, isInstalled);
  await visit(page, host.url);
  return page;
}

async function addTable(page) {
  await api(page, "POST", "tables", { game: "lcr", rules: { players: "Ann, Bob" } });
  await visit(page, host.url);
}

test("Safari says that the installed app starts empty, and offers the copy for it", async (t) => {
  const safari = await iphone(t, { isInstalled: false });
  await safari.getByText("Before your first game").waitFor();
  await addTable(safari);
  await safari.getByText("the app there starts empty").waitFor();
  const downloading = safari.waitForEvent("download");
  await press(safari, "Make a copy");
  const copy = await (await downloading).path();

  const installed = await iphone(t, { isInstalled: true });
  const question = installed.getByText("Have you played in the browser?");
  await question.waitFor();
  const choosing = installed.waitForEvent("filechooser");
  await press(installed.locator("#starts-empty"), "Open a file");
  await choosing;
  await bringFile(installed, copy);
  await installed.locator("#recent", { hasText: "Ann and Bob" }).waitFor();
  await question.waitFor({ state: "hidden" });
});

test("the installed app saves by the share sheet, and counts only a saved copy", async (t) => {
  const page = await iphone(t, { isInstalled: true });
  await addTable(page);
  await page.evaluate(() => window.shareErrors.push("AbortError", "NotAllowedError"));
  await press(page, "Make a copy");
  await page.getByText("The copy was not saved").first().waitFor();
  await page.getByText("You have no copy yet").waitFor();

  await page.clock.setFixedTime("2026-03-08T12:00");
  await press(page, "Make a copy");
  await press(page, "Save it");
  await page.getByText("Last copy: March 8, 2026").waitFor();
  const { name, text } = await page.evaluate(() => window.shared);
  assert.equal(name, "dicecup-2026-03-08.json");
  assert.equal(JSON.parse(text).tables.length, 1);
  await visit(page, host.url);
  await page.getByText("Last copy: March 8, 2026").waitFor();
});

test("games are said to be at risk unless the browser has promised to keep them", async (t) => {
  for (const isPromised of [false, true]) {
    const page = await phone(t);
    await page.addInitScript((answer) => {
      navigator.storage.persisted = async () => answer;
    }, isPromised);
    await visit(page, host.url);
    await addTable(page);
    await page.locator("#safety").waitFor();
    assert.equal(await page.locator("#at-risk").isVisible(), !isPromised);
    assert.equal(await page.locator("#move-to-installed").isVisible(), false);
  }
});

/** Has every SIMD multiplication of floats in the WebAssembly add instead. */
function spoilMultiplication(name, bytes) {
  if (!name.endsWith(".wasm")) {
    return bytes;
  }
  const code = bytes.toString("latin1");
  const withF32 = code.replaceAll("\xfd\xe6\x01", "\xfd\xe4\x01");
  return Buffer.from(withF32.replaceAll("\xfd\xf2\x01", "\xfd\xf0\x01"), "latin1");
}

test("a browser that gets SIMD wrong plays on, and shows no odds", async (t) => {
  const faulty = await new StaticHost().start();
  t.after(() => faulty.stop());
  faulty.alter = spoilMultiplication;
  const page = await phone(t);
  await visit(page, faulty.url);
  await page.locator("#miscalculates").waitFor();

  await page.goto(`${faulty.url}?/odds?game=lcr&players=3`);
  await page.getByText("calculates wrongly").first().waitFor();

  await visit(page, `${faulty.url}?/new?game=neighbor`);
  await typeNames(page, "Ann", "Bob");
  await launch(page);
  await until("a move is made", () => tapMove(page));
  assert(await tapMove(page));
  assert.equal(await has(page, "[data-percent]"), false);
});
