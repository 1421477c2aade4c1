// Live odds, the coach, the review, the odds page, fair dice, French and the children's edition.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { after, test } from "node:test";
import { sha256 } from "../crates/pages/assets/helpers/sha256.js";
import {
  downloadedText,
  fastForward,
  flipSwitch,
  follow,
  followFolded,
  launch,
  menu,
  navigate,
  party,
  playOut,
  press,
  ready,
  table,
  tapMove,
  typeNames,
  unfoldAll,
  until,
  visit,
} from "./harness.js";

const { server, device, deviceAt, close } = await party();
after(close);

function chances(page) {
  return page.locator(".seat .chance").allTextContents();
}

/** The link that `page` offers for copying. */
function sharedLink(page) {
  return page.locator("#link, #shared-link").inputValue();
}

test("live odds are exact where that is quick, marked where not, and can be off", async () => {
  const opened = await table(server, "lcr", { players: 2 }, { rolls: "real" });
  const host = await deviceAt(opened, "phone");
  const tv = await deviceAt(opened, "tv", {}, "?tv");
  await until("the odds show", async () => (await chances(tv)).join() === "38%,62%");
  await flipSwitch(tv, "Odds on this screen");
  await tv.getByText("Chance to win, exact").waitFor();
  for (const key of ["dot", "dot", "dot"]) {
    await press(host, key);
  }
  await until("the odds move", async () => (await chances(tv)).join() === "62%,38%");
  await menu(host, "Table settings");
  await host.getByLabel("Live odds").uncheck();
  await press(host, "Done");
  await tv.locator(".seat .chance").first().waitFor({ state: "detached" });

  const crowded = await table(server, "lcr", { players: 20 });
  const crowd = await deviceAt(crowded, "tv");
  await flipSwitch(crowd, "Odds on this screen");
  await crowd.getByText("Chance to win, estimated").waitFor();
  assert.match((await chances(crowd))[0], /^≈/);
});

test("an estimate gives way to the exact odds, at the table and on the odds page", async () => {
  const opened = await table(server, "farkle", { players: 2, first: 1 });
  const tv = await deviceAt(opened, "tv");
  await tv.getByText("Chance to win, exact").waitFor({ state: "attached", timeout: 60_000 });
  assert.deepEqual(await chances(tv), ["53%", "47%"]);

  const page = await device("tv");
  await visit(page, "/odds?game=10000");
  await page.getByText("A closer answer is being worked out").waitFor();
  await page.locator(".chart", { hasText: "53.55%" }).waitFor({ timeout: 60_000 });
  assert.equal(await page.locator("[name=game]").inputValue(), "10000");
});

test("a teacher gets equations and a sweep, which download and print", async () => {
  const page = await device("tv");
  await visit(page, "/odds?game=lcr&players=2&chips=1");
  await page.getByText("B = 1/2 A + 1/2").waitFor();
  await page.getByText("The chart is exact").waitFor();
  await page.getByText("Try a range of tables").click();
  await page.locator("[name=sweep-players]").fill("2..4");
  await page.locator("[name=sweep-chips]").fill("1-3");
  await navigate(page, () => press(page, "Work out the odds"));
  assert.match(await page.locator(".swept tbody tr").last().textContent(), /^4323\.93%24\.32%/);
  assert.match(await sharedLink(page), /sweep-players=2\.\.4&sweep-chips=1\.\.3$/);

  const csv = await downloadedText(page, () => press(page, "Download CSV"));
  assert.match(csv, /^2,1,1,0\.33333/m);
  await page.emulateMedia({ media: "print" });
  assert.equal(await page.locator("button:visible").count(), 0);
  assert.equal(await page.locator(".chart:visible").count(), 1);
});

test("the coach names the best move and the others' costs, and all see that it is on", async () => {
  const rules = { players: 2, first: 1 };
  const opened = await table(server, "blitz", rules, { rolls: "real", hints: true });
  await server.play(opened, "15352");
  const page = await deviceAt(opened, "phone");
  const watcher = await deviceAt({ code: opened.code }, "phone");
  await press(page, "Best: keep 1 and roll on (51.7% to win)");
  await page.getByRole("button", { name: "Roll 4 more the best move" }).waitFor();
  await page.locator("#die-1").click();
  await page.getByRole("button", { name: "Roll 3 more costs 0.9%" }).waitFor();
  await watcher.getByText("hints on").waitFor();
  assert.equal(await watcher.locator("#coach").count(), 0);
});

test("the review tells the round, steps through it, and opens for anybody", async () => {
  const setup = "game = blitz; players = Ann, Bob; first = Ann; target = 1000";
  const moves = "11123; keep 1; 2346; 11155; bank";
  const { code } = await server.api("POST", "imports", `${setup}; ${moves}`);
  const page = await deviceAt({ code }, "phone");
  await follow(page, "Review");
  assert.match(await page.locator("#luckiest").textContent(), /Ann|Bob/);
  const mistake = await page.locator(".mistakes li").first().textContent();
  assert.match(mistake, /Chose to keep 1 and roll on; it was better to bank with 1 1 1/);

  await page.locator(".mistakes a").first().click();
  await page.getByText("Move 1 of 5").waitFor();
  await press(page, "The next move");
  await page.locator(".told", { hasText: /Ann \D+ 1 \D+ 100/ }).waitFor();
  await until("the link follows", async () => (await sharedLink(page)).endsWith("move=2"));

  const friend = await device("tv");
  await visit(friend, await sharedLink(page));
  await friend.getByText("Move 2 of 5").waitFor();
  await friend.getByText("nothing to check").waitFor();
});

function shownVerdicts(page) {
  const shown = page.locator("[data-verdict]:not([hidden])");
  return shown.evaluateAll((lines) => lines.map((line) => line.dataset.verdict));
}

test("a device checks the dice against the hash that it saw, and notices a swap", async () => {
  const page = await device();
  await visit(page, "/new?game=lcr");
  await launch(page);
  await playOut([page]);
  await follow(page, "Review");
  assert.deepEqual(await shownVerdicts(page), ["agrees", "contributed"]);
  assert(await page.locator("#proof .verdict").isVisible());

  const stranger = await device();
  await visit(stranger, page.url());
  await stranger.getByText("See the proof").click();
  await stranger.getByText("did not see the hash before the round").waitFor();

  // Changing what the device remembers has the same effect as a table that swaps its values.
  const memory = await page.evaluate(() => localStorage.getItem("dicecup-commits"));
  for (const startOfValue of [/"commit":"./, /"entropy":"./]) {
    const changed = memory.replace(startOfValue, "$&x");
    await page.evaluate((json) => localStorage.setItem("dicecup-commits", json), changed);
    await visit(page, page.url());
    assert.deepEqual(await shownVerdicts(page), ["disagrees"]);
    assert(await page.locator("#proof .verdict").isHidden());
  }
});

test("the pages' SHA-256 agrees with Node's at every length of padding", () => {
  for (let length = 0; length < 200; length++) {
    const text = "é421".repeat(60).slice(0, length);
    assert.equal(sha256(text), createHash("sha256").update(text).digest("hex"));
  }
});

test("the odds page compares two sets of rules, at a link, with a spreadsheet", async () => {
  const page = await device("tv");
  await visit(page, "/");
  await followFolded(page, "#more", /^The odds/);
  assert.match(await page.locator(".chart").first().textContent(), /Seat 5\s*17\.26%/);
  await navigate(page, () => page.locator("[name=game]").selectOption("neighbor"));
  await page.locator("[name=players]").fill("3");
  await navigate(page, () => press(page, "Compare with other rules"));
  await page.locator("summary", { hasText: "House rules" }).last().click();
  await page.locator("[name=b-safe-turns]").check();
  await navigate(page, () => press(page, "Work out the odds"));
  const link = await sharedLink(page);
  const query = "?game=neighbor&players=3&b-game=neighbor&b-players=3&b-safe-turns=true";
  assert.equal(new URL(link).search, query);

  await visit(page, link);
  const charts = await page.locator(".chart").allTextContents();
  assert.equal(charts.length, 4);
  assert.match(charts[0], /33\.33%/);
  assert.match(charts[2], /27\.83%/);
  const csv = await downloadedText(page, () => page.getByText("Download CSV").nth(2).click());
  assert.match(csv, /^1,Player 1,0\.27825/m);
  const svg = await downloadedText(page, () => press(page, "Download the chart"));
  assert.match(svg, /^<svg.*33\.33%/s);
  assert.deepEqual(await page.locator(".best").allTextContents(), [
    "No seat can be called better than another.",
    "Seat 3 is best.",
  ]);

  await visit(page, "/odds?game=lcr&players=30");
  await page.getByText("Estimated by simulation").waitFor();
});

test("421 is played in French against two bots, while another device is in English", async () => {
  const page = await device("phone", { locale: "fr-FR" });
  await visit(page, "/");
  await follow(page, /^421/);
  await typeNames(page, "Zoé");
  await page.locator("#bots").fill("2");
  await page.getByText("Règles de la maison").click();
  await page.locator('[name="rules.tokens"]').fill("6");
  const code = await launch(page);
  await page.locator(".ribbon", { hasText: "Charge" }).waitFor();
  const tv = await deviceAt({ code }, "tv");
  await tv.locator(".ribbon", { hasText: "Sharing out the pot" }).waitFor();
  await playOut([page]);
  await page.getByRole("heading", { name: /paie la tournée/ }).waitFor();
  await page.locator("#open-menu").click();
  await page.locator("[data-language]").selectOption("en");
  await page.getByRole("heading", { name: /buys the round/ }).waitFor();
});

test("the children's edition is played by its pictures, with no talk of stakes", async () => {
  const page = await device("tablet");
  await visit(page, "/");
  await unfoldAll(page, "#more");
  await page.locator('a:has(use[href="#cat"])').click();
  await page.locator('a:has(use[href="#star"])').click();
  await ready(page);
  await page.locator('label:has(use[href="#bear"])').click();
  await launch(page);
  assert.equal(await page.locator(".seat").count(), 3);
  assert((await page.locator("#roll").boundingBox()).height >= 100);
  await tapMove(page);
  const faces = await page.locator("#tray .die:first-child use").all();
  assert.equal(faces.length, 3);
  for (const face of faces) {
    assert.match(await face.getAttribute("href"), /arrow|basket|flower|star/);
  }
  await playOut([page]);

  const settings = { children: true, chip_value: 100 };
  const opened = await table(server, "421", { players: 2, tokens: 3 }, settings);
  await fastForward(server, opened);
  const tv = await deviceAt(opened, "tv");
  for (const screen of [page, tv]) {
    const text = await screen.locator("#table").textContent();
    assert.doesNotMatch(text, /\b(pot|pays?|owes|stake|buys)\b|[$%]/i);
  }
});
