// Keeping the score of real dice on the sheet.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { isDeepStrictEqual } from "node:util";
import {
  SMALL_PHONE,
  arriveAtTable,
  launch,
  names,
  party,
  press,
  pressClose,
  sleep,
  table,
  typeNames,
  until,
  visit,
} from "./harness.js";

const { server, device, deviceAt, close } = await party();
after(close);

/** Reads the sheet's turns and then its totals, each row as its cells with `|` between them. */
function readSheet(page) {
  return page.locator("#felt tbody tr, #felt tfoot tr").evaluateAll((rows) => {
    function cellText(cell) {
      const figure = cell.querySelector("b") ?? cell;
      return figure.innerText.replace(/\s+/g, " ");
    }
    return rows.map((row) => Array.from(row.querySelectorAll("td"), cellText).join("|"));
  });
}

async function expectSheet(page, expected) {
  const matches = async () => isDeepStrictEqual(await readSheet(page), expected);
  try {
    await until("the sheet", matches, 20_000);
  } catch {
    // This failure shows how the sheet differs.
    assert.deepEqual(await readSheet(page), expected);
  }
}

async function tapKeys(within, ...keys) {
  for (const key of keys) {
    await within.locator(`[data-key="${key}"]:visible`).click();
  }
}

/** Types each of `totals`, with the `00` and `50` keys where they help. A total of 0 is a bust. */
async function typeTotals(page, ...totals) {
  for (const total of totals) {
    if (total === 0) {
      await tapKeys(page, "blitz");
    } else {
      const keys = String(total).match(/00$|50$|./g);
      await tapKeys(page, ...keys, "enter");
    }
  }
}

function sentence(page, text) {
  return page.locator("#sentence", { hasText: text });
}

test("Zilch with a penalty, a latecomer and an old slip ends with the paper's sheet", async () => {
  const page = await device("phone", { viewport: SMALL_PHONE });
  await visit(page, "/new?game=farkle");
  await page.getByText("Real dice").first().click();
  await page.locator("#which-rules summary").click();
  await page.locator(".presets").getByText("Zilch").click();
  await page.locator("#scoring").getByText("Three Zilches in a row").waitFor();
  await typeNames(page, "Ann", "Bob", "Cy");
  const code = await launch(page);

  await typeTotals(page, 550, 1000, 300, 400, 0, 350);
  await expectSheet(page, ["550|1000|300", "400|Zilch|350", "||", "950|1000|650"]);
  await press(page, "More");
  await page.getByLabel("Their name").fill("Dee");
  await press(page, "Deal in");
  await sentence(page, "Dee is dealt in").waitFor();
  await typeTotals(page, 2000, 300, 0, 0, 450, 600, 0);
  await sentence(page, "The third Zilch in a row costs 500").waitFor();
  await press(page, "More");
  await press(page, "Skip Cy's turn");
  await sentence(page, "Cy is skipped").waitFor();
  await press(page, "More");
  await page.locator("#adjust select").selectOption("Dee");
  await page.getByLabel("Points", { exact: true }).fill("250");
  await press(page, "Take off");

  // A correction takes four taps: the cell, two keys, and the button.
  await page.getByLabel("Ann, turn 1: 550").click();
  await tapKeys(page.locator("#mend"), "6", "50");
  await press(page, "Correct");
  await sentence(page, "Corrected for Ann: 650, not 550").waitFor();
  await expectSheet(page, [
    "650✎|1000|300|skipped",
    "400|Zilch|350|2000",
    "300|Zilch|Zilch|450 −250",
    "600|Zilch −500|skipped|",
    "1950|500|650|2200",
  ]);
  for (const total of await page.locator("#felt tfoot b").all()) {
    const { x, y, width, height } = await total.boundingBox();
    assert(x >= 0 && x + width <= SMALL_PHONE.width);
    assert(y + height <= SMALL_PHONE.height);
  }

  await press(page, "More");
  await press(page, "Finish now");
  await page.getByRole("heading", { name: "Dee wins!" }).waitFor();
  const { round } = await server.table(code);
  assert.equal(round.preset, "zilch");
  assert.deepEqual(round.holdings, [1950, 500, 650, 2200]);
  assert.deepEqual(round.places, [2, 4, 3, 1]);
});

test("the keypad loses nothing to a second of delay, a lost answer or a refusal", async () => {
  const rules = { players: names(2), first: 1, target: 8000 };
  const opened = await table(server, "farkle", rules, { rolls: "real" });
  const page = await deviceAt(opened, "phone");
  let isNetworkDown = false;
  await page.route("**/moves", async (route) => {
    await sleep(1000);
    return isNetworkDown ? route.abort() : route.continue();
  });
  await page.getByRole("button", { name: "FARKLE!" }).waitFor();
  await typeTotals(page, 550, 0, 1050);
  await tapKeys(page, "7");
  await expectSheet(page, ["550|Farkle", "1050|", "1600|0"]);

  // The first try is stored and its answer lost, and the next ones do not get through for a while.
  async function loseAnswer(route) {
    const body = route.request().postData();
    await server.api("POST", `tables/${opened.code}/moves`, body, opened.token);
    isNetworkDown = true;
    await route.abort();
  }
  await page.route("**/moves", loseAnswer, { times: 1 });
  await tapKeys(page, "00", "enter");
  await page.locator("#toast", { hasText: "goes in by itself" }).waitFor();
  assert.doesNotMatch(await page.locator("#toast").textContent(), /again/);
  await sleep(2500);
  isNetworkDown = false;
  const typed = page.locator("#total");
  await until("the total is known to be in", async () => (await typed.textContent()) === "");

  // What was typed after a refused total waits for it, and goes to the right player.
  await typeTotals(page, 125, 300);
  await page.getByText("cannot score 125").waitFor();
  await tapKeys(page, "erase", "erase", "50", "enter");
  await expectSheet(page, ["550|Farkle", "1050|700", "150|300", "|", "1750|1000"]);
});

test("waiting totals outlast a reload and a second tab, and are entered once", async () => {
  const rules = { players: names(2), first: 1 };
  const opened = await table(server, "farkle", rules, { rolls: "real" });
  const page = await deviceAt(opened, "phone");
  const context = page.context();
  await context.route("**/moves", (route) => route.abort());
  await typeTotals(page, 500, 500, 0);
  await page.reload();
  await page.locator("#total", { hasText: "500500Farkle" }).waitFor();

  // The first has arrived after all, and only its answer was lost.
  await server.play(opened, "500");
  const second = await context.newPage();
  await visit(second, page.url());
  await typeTotals(second, 300);
  await page.locator("#total:empty").waitFor();
  await context.unroute("**/moves");
  await expectSheet(page, ["500|500", "Farkle|300", "|", "500|800"]);
  await second.locator("#total:empty").waitFor();

  await visit(page, page.url());
  await typeTotals(page, 150);
  await expectSheet(page, ["500|500", "Farkle|300", "150|", "650|800"]);
});

test("a correction names a later move that it spoils, and lands while others play", async () => {
  const opened = await table(server, "blitz", { players: names(2), first: 1 }, { rolls: "real" });
  const page = await deviceAt(opened, "phone");
  const other = await deviceAt(opened, "phone");
  await typeTotals(page, 500, 600, 100);
  await tapKeys(page, "7");
  await page.getByLabel("Ann, turn 1").click();
  await typeTotals(other, 200);
  await page.locator("#toast", { hasText: "The round has moved on" }).waitFor();
  await expectSheet(page, ["500|600", "100|200", "|", "600|800"]);
  await press(page, "No points");
  await page.locator("#mend").getByText("Ann's turn 2").waitFor();
  await page.keyboard.type("750\n");
  await expectSheet(other, ["750✎|600", "100|200", "|", "850|800"]);
  await press(other, "Undo");
  await sentence(page, "Ann has 500 again").waitFor();
});

/** A phone whose correction of Ann's first turn has been refused, as it would have won sooner. */
async function correctingToAnEarlierEnd() {
  const rules = { players: names(2), first: 1, target: 2000, "final-round": false };
  const opened = await table(server, "farkle", rules, { rolls: "real" });
  await server.play(opened, "550", "600", "500", "700");
  const page = await deviceAt(opened, "phone");
  await page.getByLabel("Ann, turn 1").click();
  await page.keyboard.type("1550\n");
  await page.getByText("would have been over sooner").waitFor();
  return { page, code: opened.code };
}

test("a correction that ends the round sooner offers to end it there", async () => {
  const { page, code } = await correctingToAnEarlierEnd();
  await press(page, "End it there");
  await page.getByRole("heading", { name: "Ann wins!" }).waitFor();
  assert.deepEqual((await server.table(code)).round.holdings, [2050, 600]);
});

test("a correction that ends the round sooner offers to keep every score", async () => {
  const { page } = await correctingToAnEarlierEnd();
  await press(page.locator("#mend"), "Just keep the score");
  await expectSheet(page, ["1550✎|600", "500|700", "|", "2050|1300"]);
  await page.locator("#mend").waitFor({ state: "hidden" });
});

test("a total that is typed before Pick up is not taken for a throw", async () => {
  const rules = { players: names(2), first: 1, piggyback: true };
  const opened = await table(server, "farkle", rules, { rolls: "real" });
  await server.play(opened, "500", "500", "4 4 4 2 3 6", "bank");
  const page = await deviceAt(opened, "phone");
  await tapKeys(page, "1", "5", "50");
  await press(page, /^Pick up/);
  await page.locator("#faces").waitFor();
  await tapKeys(page, "2", "3", "4");
  await expectSheet(page, ["500|500", "400|Farkle", "|", "900|500"]);
});

test("the ending is one choice, and rules from the first release clear later ones", async () => {
  const page = await device();
  await visit(page, "/new?game=zilch");
  const firstReleaseRules = {
    name: "Gran's",
    game: "blitz",
    rules: { target: "3000", dice: "6", "final-round": true, first: "", start: "" },
  };
  const stored = JSON.stringify([firstReleaseRules]);
  await page.evaluate((json) => localStorage.setItem("dicecup-rules", json), stored);
  await visit(page, "/new?game=zilch");
  await press(page, "Gran's");
  await page.getByText("House rules", { exact: true }).click();
  assert.equal(await page.getByLabel("How it ends").inputValue(), "final-round");
  await page.getByLabel("How it ends").selectOption("turns");
  await page.getByLabel("Turns each").fill("7");
  await page.locator("#how", { hasText: "Everyone has 7 turns" }).waitFor({ state: "attached" });

  const { round } = await server.table(await launch(page));
  const expected = { target: 3000, turns: 7, "final-round": false, minimum: 0, nothing: 0 };
  for (const [key, value] of Object.entries(expected)) {
    assert.equal(round.rules[key], value, key);
  }
});

test("a pasted sheet opens at a table, once it is right", async () => {
  const page = await device();
  await visit(page, "/");
  await page.getByText("More", { exact: true }).click();
  await page.getByText("Paste a score sheet").click();
  await page.getByLabel("The sheet, pasted").fill("Ann\tBob\n550\t6OO\n300\t100");
  await press(page, "Show it");
  await page.getByText("Row 2, Bob").waitFor();
  await pressClose(page);
  await page.getByLabel("The sheet, pasted").fill("Ann\tBob\n550\t\n300\t1,050");
  await press(page, "Show it");
  await press(page, "Open it at a table");
  await arriveAtTable(page);
  await expectSheet(page, ["550|Farkle", "300|1050", "|", "850|1050"]);
});

/** Runs in the page, and counts the columns that are cut off, or out of sight on their turn. */
function countCutColumns(sheet) {
  // The turns' numbers stay put, and cover whatever scrolls under them.
  const left = sheet.querySelector("tr > *").getBoundingClientRect().right;
  const right = sheet.getBoundingClientRect().right;
  let count = 0;
  for (const heading of sheet.querySelectorAll("thead th")) {
    const box = heading.getBoundingClientRect();
    const visibleShare = (Math.min(box.right, right) - Math.max(box.left, left)) / box.width;
    const shouldBeWhole = visibleShare > 0.1 || heading.matches(".turn");
    if (shouldBeWhole && visibleShare < 0.9) {
      count += 1;
    }
  }
  return count;
}

test("with many players only whole columns are in sight, the one in turn among them", async () => {
  const opened = await table(server, "blitz", { players: names(9), first: 1 }, { rolls: "real" });
  const page = await deviceAt(opened, "phone", { viewport: SMALL_PHONE });
  for (let turn = 1; turn < 9; turn++) {
    await typeTotals(page, 1500);
    await page.locator("#felt thead th").nth(turn).and(page.locator(".turn")).waitFor();
    assert.equal(await page.locator("#felt .scroll").evaluate(countCutColumns), 0, `turn ${turn}`);
  }
});
