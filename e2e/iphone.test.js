// What an iPhone does differently. Chromium stands in for one, with those parts replaced.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { api } from "./copies.js";
import {
  bringFile,
  flipSwitch,
  has,
  launch,
  party,
  press,
  ready,
  table,
  tapMove,
  typeNames,
  until,
  visit,
} from "./harness.js";
import { StaticHost } from "./static-host.js";

const host = await new StaticHost().start();
const { server, device, deviceAt, close } = await party();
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

/** Runs in the page. Speech and motion then need a tap in each visit. */
function needTaps(motionAnswer) {
  const isInTap = () => window.event?.type === "click";
  let isUnlocked = false;
  window.spoken = [];
  speechSynthesis.speak = ({ text }) => {
    isUnlocked ||= isInTap();
    if (isUnlocked && text) {
      window.spoken.push(text);
    }
  };
  DeviceMotionEvent.requestPermission = async () => {
    window.hasMotion = isInTap() && motionAnswer === "granted";
    return motionAnswer;
  };
}

/** An iPhone at a table, whose owner gives `motionAnswer` when asked about motion. */
async function iphoneAtTable(t, motionAnswer) {
  const page = await phone(t);
  await page.addInitScript(needTaps, motionAnswer);
  // Motion needs a secure context, which the app has.
  await visit(page, `${host.url}?/new?game=lcr&chips=20`);
  await launch(page);
  return page;
}

test("speech and shaking work again from the first tap of a later visit", async (t) => {
  const page = await iphoneAtTable(t, "granted");
  await page.locator("#open-menu").click();
  await page.locator("#speech-switch").click();
  await page.locator("#shake-switch").click();
  await page.reload();
  await ready(page);
  await tapMove(page);
  await page.waitForFunction(() => window.hasMotion && window.spoken.length > 0);
});

test("shaking shows as off once motion is denied", async (t) => {
  const page = await iphoneAtTable(t, "denied");
  await flipSwitch(page, "Shake to roll");
  await page.locator("#toast", { hasText: "shaking to roll is off" }).waitFor();
  assert.equal(await page.locator("#shake-switch").getAttribute("aria-checked"), "false");
});

/** Runs in the page, scrolls to the end, and lists the controls that lie under the `insets`. */
function controlsUnder(insets) {
  const within = document.querySelector("dialog[open]") ?? document.documentElement;
  within.scrollTo(0, within.scrollHeight);
  const isUnder = (control) => {
    const { left, right, bottom, width } = control.getBoundingClientRect();
    const isBeside = left < insets.left || right > innerWidth - insets.right;
    const isShown = width > 1 && control.checkVisibility();
    return isShown && (isBeside || bottom > innerHeight - insets.bottom + 1);
  };
  const controls = [...within.querySelectorAll("a, button, select, summary")];
  return controls.filter(isUnder).map((control) => control.outerHTML.slice(0, 60));
}

test("no control lies under the notch or the home bar of a phone on its side", async (t) => {
  const opened = await table(server, "lcr", { players: "Ann, Bob" });
  const page = await deviceAt(opened, "phone", { viewport: { width: 844, height: 390 } });
  t.after(() => page.context().close());
  const insets = { left: 47, right: 47, bottom: 21 };
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setSafeAreaInsetsOverride", { insets });
  const atTable = `/t/${opened.code}`;
  for (const path of ["/", "/new?game=lcr", "/odds", `${atTable}/records`, atTable]) {
    await visit(page, path);
    assert.deepEqual(await page.evaluate(controlsUnder, insets), [], path);
  }
  await page.locator("#open-menu").click();
  await page.locator("#panel-menu").waitFor();
  assert.deepEqual(await page.evaluate(controlsUnder, insets), [], "the menu");
});
