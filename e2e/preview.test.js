// A sheet is shown before it is added, on a server and in the app.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { standings } from "./book.js";
import { api, asFile, downloadEverything } from "./copies.js";
import {
  SMALL_PHONE,
  arriveAtTable,
  has,
  party,
  press,
  pressClose,
  pressEscape,
  visit,
} from "./harness.js";
import { StaticHost } from "./static-host.js";
import { workbook } from "./workbook.js";

const app = await new StaticHost().start();
const { server, device, close } = await party();
after(() => app.stop());
after(close);

const BASES = { "the app": `${app.url}?`, "a server": server.url };

function testInBoth(title, run) {
  for (const [place, base] of Object.entries(BASES)) {
    test(`${title}, in ${place}`, async (t) => run(await atRecords(t, base)));
  }
}

/** A phone on the Records page of its new table, where Ann and Bob have seats. */
async function atRecords(t, base, options) {
  const page = await device("phone", options);
  t.after(() => page.context().close());
  await visit(page, `${base}/`);
  const settings = { game: "farkle", rules: { players: "Ann, Bob" } };
  const { code } = await api(page, "POST", "tables", settings);
  await visit(page, `${base}/t/${code}`);
  await visit(page, `${base}/t/${code}/records`);
  const countResults = async () => {
    const book = await api(page, "GET", `tables/${code}/results`);
    return book.results.length;
  };
  return { page, base, code, countResults };
}

/** Waits until the preview shows the latest choice. */
function settled(page) {
  return page.locator("#preview:not([aria-busy]) #accept").waitFor();
}

async function pick(page, file) {
  await page.locator("#upload").setInputFiles(file);
  await settled(page);
}

function csv(text) {
  return { name: "sheet.csv", mimeType: "text/csv", buffer: Buffer.from(text) };
}

async function tap(page, name, within = page.locator("#preview")) {
  await within.getByRole("button", { name }).first().click();
  await settled(page);
}

/** Each game that the preview shows, as its people with their totals. */
function totals(page) {
  return page.locator(".found .ledger").evaluateAll((tables) => {
    const line = (row) => [...row.cells].map((cell) => cell.textContent).join(" ");
    return tables.map((table) => [...table.rows].map(line).join(", ").trim());
  });
}

/** Fifty Sundays, each on a tab. Bob wins every fifth, and Ann is Annie in the second half. */
function yearOfTabs() {
  const tabs = [];
  for (let week = 0; week < 50; week++) {
    const day = new Date(Date.UTC(2025, 0, 5 + 7 * week)).toISOString().slice(0, 10);
    const last = week % 5 === 0 ? [0, 9000 + 50 * week] : [8000 + 50 * week, 0];
    const names = [week < 25 ? "Ann" : "Annie", "Bob"];
    const sums = [2350 + last[0], 1500 + last[1]];
    tabs.push({ name: day, rows: [names, sums, [1500, 1000], [550, 300], [300, 200], last] });
  }
  return workbook(tabs);
}

testInBoth("a year of 50 games enters a book in under ten taps", async ({ page, countResults }) => {
  await page.evaluate(() => {
    window.taps = 0;
    addEventListener(
      "pointerdown",
      () => {
        window.taps += 1;
      },
      { capture: true },
    );
  });
  await page.getByText("Add past games, or take a copy in").click();
  const choosing = page.waitForEvent("filechooser");
  await page.locator("#upload").click();
  await (await choosing).setFiles(yearOfTabs());
  await page.getByText("50 games were found.").waitFor();
  assert.equal((await totals(page))[0], "Ann 2,350, Bob 10,500");

  const annie = page.getByLabel(/^Annie.*New in this book/);
  await annie.click();
  await annie.fill("Ann");
  assert.equal(await countResults(), 0);
  await press(page, "Add 50 games");
  await page.getByText("Rounds added: 50").waitFor();

  assert.deepEqual(await standings(page), [
    ["1 Ann", "40"],
    ["2 Bob", "10"],
  ]);
  // Two more are outside the page: the file in the system's list, and the name that is suggested.
  assert.equal(await page.evaluate(() => window.taps), 4);
});

testInBoth("a question holds everything up until it is answered", async ({ page }) => {
  const running = "Ann,Bob\n500,600\n900,650\n1000,1200\n";
  await pick(page, csv(running + running.replace("1200", "700") + running.replace("900", "950")));
  assert(await page.locator("#accept").isDisabled());
  await page.getByText("3 games must be put right or left out.").waitFor();

  await tap(page, "Each turn's points", page.locator(".found"));
  await tap(page, "The scores so far", page.locator("#question-for-all"));
  const expected = ["Ann 2,400, Bob 2,450", "Ann 1,000, Bob 700", "Ann 1,000, Bob 1,200"];
  assert.deepEqual(await totals(page), expected);

  await tap(page, "Undo");
  assert(await page.locator("#accept").isDisabled());
  await tap(page, "The scores so far", page.locator("#question-for-all"));
  await press(page, "Add 3 games");
  await page.locator(".dated").getByText("2,450").waitFor();
});

testInBoth("a row, a column and a game are left out and put back", async ({ page }) => {
  await pick(page, csv("Ann,Bob,Cy\n900,800,700\n300,0,100\n0,50,50\nAnn,Bob\n700,0\n50,600"));
  const first = page.locator(".found").first();
  await tap(page, "3 Turn", first);
  await tap(page, "B Player", first);
  assert.deepEqual(await totals(page), ["Ann 900, Cy 750", "Ann 750, Bob 600"]);

  await tap(page, "3 Left out", first);
  await tap(page, "Put back", page.locator("#lines-left-out"));
  await tap(page, "Leave out", page.locator(".found .heading").last());
  assert.deepEqual(await totals(page), ["Ann 1,200, Bob 850, Cy 850"]);

  await first.getByLabel("Date").fill("2026-03-08");
  await settled(page);
  await press(page, "Add one game");
  await page.locator(".dated").getByText("8 Mar 2026").waitFor();
  assert.equal(await page.locator(".dated a").count(), 1);
});

testInBoth("a game that the book has is added only as another", async ({ page, countResults }) => {
  const sheet = csv("Ann;Bob\n600;700\n0;50");
  await pick(page, sheet);
  await press(page, "Add one game");
  await page.getByText("Rounds added: 1").waitFor();

  await pick(page, sheet);
  await page.getByText("There is nothing to add.").waitFor();
  await tap(page, "It is another game");
  await page.locator("#accept").dblclick();
  await page.locator(".dated a").nth(1).waitFor();
  assert.equal(await countResults(), 2);
});

testInBoth("closing a preview stores nothing", async ({ page, base, countResults }) => {
  await pick(page, csv("Ann;Bob\n600;700\n0;50"));
  await tap(page, "Leave out");
  await pressClose(page);
  assert.equal(await countResults(), 0);

  // The next file starts without the choices about the last.
  await pick(page, csv("Ann;Bob\n600;700\n0;50"));
  assert.deepEqual(await totals(page), ["Ann 600, Bob 750"]);

  const copy = await downloadEverything(page, `${base}/`);
  const other = await device();
  await visit(other, `${base}/`);
  await pick(other, asFile(copy));
  await other
    .locator("#preview")
    .getByText(/Ann, Bob/)
    .waitFor();
  await pressEscape(other);
  await visit(other, `${base}/`);
  assert(!(await has(other, "#recent li")));
  await other.context().close();
});

testInBoth("Back closes the preview, and stays on the page", async ({ page }) => {
  await pick(page, csv("Ann;Bob\n600;700\n0;50"));
  await page.goBack();
  await page.locator("#preview").waitFor({ state: "hidden" });
  assert(await has(page, "#records"));
});

test("a tap that does not get through is not remembered", async (t) => {
  const { page, countResults } = await atRecords(t, server.url);
  await pick(page, csv("Ann;Bob\n600;700\n0;50"));
  await page.route("**/preview*", (route) => route.abort());
  await tap(page, "Leave out");
  await page.locator("#preview .warning", { hasText: "cannot be reached" }).waitFor();
  await press(page, "Add one game");
  await page.getByText("Rounds added: 1").waitFor();
  assert.equal(await countResults(), 1);
});

test("a choice that is refused is not added, and what cells say stays text", async (t) => {
  const { page, countResults } = await atRecords(t, server.url, { viewport: SMALL_PHONE });
  await pick(page, csv(`Ann,<b>Cy,Notes\n600,700,<img src=x> ${"long ".repeat(30)}\n0,50`));
  assert(!(await has(page, "#preview img")));
  assert.deepEqual(await totals(page), ["Ann 600, <b>Cy 750"]);
  const overflow = await page.locator("#preview").evaluate((box) => {
    return box.scrollWidth - box.clientWidth;
  });
  assert.equal(overflow, 0);

  await page.getByLabel(/^<b>Cy/).fill("Cy, Di");
  await page.keyboard.press("Tab");
  await page.locator("#preview .warning", { hasText: "Cy, Di" }).waitFor();
  await tap(page, "Add one game");
  assert.equal(await countResults(), 0);
});

test("after an answer is lost, the preview shows that the book has the game", async (t) => {
  const { page, countResults } = await atRecords(t, server.url);
  const sheet = csv("Ann;Bob\n600;700\n0;50");
  await pick(page, sheet);
  await page.route("**/past-games*", (route) => {
    const url = route.request().url().replace(server.url, server.localUrl);
    return route
      .request()
      .allHeaders()
      .then(({ cookie }) => fetch(url, { method: "POST", headers: { cookie }, body: sheet.buffer }))
      .then(() => route.abort());
  });
  await press(page, "Add one game");
  await page.locator("#preview .warning", { hasText: "cannot be reached" }).waitFor();
  await page.getByText("This game is in the book already").waitFor();
  assert.equal(await countResults(), 1);
});

test("a game file opens a table under the names that its preview was given", async (t) => {
  const page = await device();
  t.after(() => page.context().close());
  await visit(page, "/");
  await pick(page, csv("game = lcr; players = Ann, Bobby\nAnn: L C ."));
  await page.getByText("Who is who").click();
  await page.getByLabel("Bobby").fill("Bob");
  await page.keyboard.press("Tab");
  await settled(page);
  await press(page, "Open it at a table");
  await arriveAtTable(page);
  const { round } = await server.table(page.url().split("/").pop());
  assert.deepEqual(round.players, ["Ann", "Bob"]);
});

test("a file of house rules opens a table with them", async (t) => {
  const page = await device();
  t.after(() => page.context().close());
  await visit(page, "/");
  await pick(page, csv("game = farkle\ntarget = 3000"));
  await page.getByText("This file has house rules for Farkle").waitFor();
  await press(page, "Open it at a table");
  await arriveAtTable(page);
  const file = await server.api("GET", `tables/${page.url().split("/").pop()}/record`);
  assert.match(file, /^target = 3000$/m);
});

testInBoth("mistyped cells are put right beside their refusal", async ({ page, countResults }) => {
  await page.getByText("Add past games, or take a copy in").click();
  await pick(page, csv("Ann,Bob\n900,600\n3OO,5O\n9500,0"));
  const correct = async (field, text) => {
    await field.fill(text);
    await field.press("Enter");
    await settled(page);
  };
  const asked = page.locator(".found");
  await correct(asked.getByLabel("Correct cell A3"), "300");
  assert.equal(await asked.getByLabel("Correct cell B3").inputValue(), "");
  await correct(asked.getByLabel("Correct cell B3"), "50");
  assert.deepEqual(await totals(page), ["Ann 10,700, Bob 650"]);

  await correct(page.locator("#corrections").getByLabel("Correct cell A3"), "350");
  assert.deepEqual(await totals(page), ["Ann 10,750, Bob 650"]);
  await press(page, "Add one game");
  await page.getByText("Rounds added: 1").waitFor();
  assert.equal(await countResults(), 1);
});
