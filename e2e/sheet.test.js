// Keeping the score of real dice on the sheet.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch, names, party, press, ready, sleep, table, until, visit } from "./harness.js";

const { server, device, deviceAt, close } = await party();
after(close);

const rows = (page) =>
  page
    .locator("#felt tbody tr, #felt tfoot tr")
    .evaluateAll((rows) =>
      rows.map((row) =>
        [...row.querySelectorAll("td")]
          .map((cell) => (cell.querySelector("b") ?? cell).innerText.replace(/\s+/g, " "))
          .join("|"),
      ),
    );
const shows = (page, expected) =>
  until("the sheet", async () => String(await rows(page)) === String(expected), 20_000).catch(
    async () => assert.deepEqual(await rows(page), expected),
  );

async function tap(within, ...keys) {
  for (const key of keys) await within.locator(`[data-key="${key}"]:visible`).click();
}

async function enter(page, ...totals) {
  for (const total of totals)
    await tap(page, ...(total ? [...String(total).match(/00$|50$|./g), "enter"] : ["blitz"]));
}

test("Zilch for four, with a penalty, a latecomer and an old slip, ends with a sheet that equals the paper", async () => {
  const page = await device("phone", { viewport: { width: 320, height: 568 } });
  await visit(page, "/new?game=farkle");
  await page.getByText("Real dice").first().click();
  await page.locator(".presets").getByText("Zilch").click();
  await page.locator("#scoring").getByText("Three Zilches in a row").waitFor();
  for (const [place, name] of ["Ann", "Bob", "Cy"].entries())
    await page.locator("#names input").nth(place).fill(name);
  const code = await launch(page);

  await enter(page, 550, 1000, 300, 400, 0, 350);
  await shows(page, ["550|1000|300", "400|Zilch|350", "||", "950|1000|650"]);
  await press(page, "More");
  await page.getByLabel("Their name").fill("Dee");
  await press(page, "Deal in");
  await page.locator("#sentence", { hasText: "Dee is dealt in" }).waitFor();
  await enter(page, 2000, 300, 0, 0, 450, 600, 0);
  await page.locator("#sentence", { hasText: "The third Zilch in a row costs 500" }).waitFor();
  await press(page, "More");
  await press(page, "Skip Cy's turn");
  await page.locator("#sentence", { hasText: "Cy is skipped" }).waitFor();
  await press(page, "More");
  await page.locator("#adjust select").selectOption("Dee");
  await page.getByLabel("Points", { exact: true }).fill("250");
  await press(page, "Take off");

  // Four taps: the cell, two keys, and the button.
  await page.getByLabel("Ann, turn 1: 550").click();
  await tap(page.locator("#mend"), "6", "50");
  await press(page, "Correct");
  await page.locator("#sentence", { hasText: "Corrected for Ann: 650, not 550" }).waitFor();
  const paper = [
    "650✎|1000|300|skipped",
    "400|Zilch|350|2000",
    "300|Zilch|Zilch|450 −250",
    "600|Zilch −500|skipped|",
    "1950|500|650|2200",
  ];
  await shows(page, paper);
  for (const total of await page.locator("#felt tfoot b").all()) {
    const box = await total.boundingBox();
    assert(box.x >= 0 && box.x + box.width <= 320 && box.y + box.height <= 568);
  }
  await press(page, "More");
  await press(page, "Finish now");
  await page.getByRole("heading", { name: "Dee wins!" }).waitFor();
  const { round } = await server.table(code);
  assert.deepEqual(
    [round.preset, round.holdings, round.places],
    ["zilch", [1950, 500, 650, 2200], [2, 4, 3, 1]],
  );
});

test("the keypad loses nothing with a second of delay, a failed save or a refused total", async () => {
  const opened = await table(
    server,
    "farkle",
    { players: names(2), first: 1, target: 8000 },
    { rolls: "real" },
  );
  const page = await deviceAt(opened, "phone");
  let down = false;
  await page.route("**/moves", (route) =>
    sleep(1000).then(() => (down ? route.abort() : route.continue())),
  );
  await page.getByRole("button", { name: "FARKLE!" }).waitFor();
  await enter(page, 550, 0, 1050);
  await tap(page, "7");
  await shows(page, ["550|Farkle", "1050|", "1600|0"]);
  // The first try is stored, and its answer lost; the next ones do not get through for a while.
  await page.route(
    "**/moves",
    async (route) => {
      await server.api(
        "POST",
        `tables/${opened.code}/moves`,
        route.request().postData(),
        opened.token,
      );
      down = true;
      await route.abort();
    },
    { times: 1 },
  );
  await tap(page, "00", "enter");
  await page.getByText("The table cannot be reached").first().waitFor();
  await sleep(2500);
  down = false;
  await until(
    "the total is known to be in",
    async () => !(await page.locator("#total").textContent()),
  );

  // What was typed after a refused total waits for it, and goes to the right player.
  await enter(page, 125, 300);
  await page.getByText("cannot score 125").waitFor();
  await tap(page, "erase", "erase", "50", "enter");
  await shows(page, ["550|Farkle", "1050|700", "150|300", "|", "1750|1000"]);
});

test("a correction that would spoil a later entry names it, and one that is open while others play still lands", async () => {
  const opened = await table(server, "blitz", { players: names(2), first: 1 }, { rolls: "real" });
  const [page, other] = [await deviceAt(opened, "phone"), await deviceAt(opened, "phone")];
  await enter(page, 500, 600, 100);
  await tap(page, "7");
  await page.getByLabel("Ann, turn 1").click();
  await enter(other, 200);
  await page.locator("#toast", { hasText: "The round has moved on" }).waitFor();
  await shows(page, ["500|600", "100|200", "|", "600|800"]);
  await press(page, "No points");
  await page.locator("#mend").getByText("Ann's turn 2").waitFor();
  await page.keyboard.type("750\n");
  await shows(other, ["750✎|600", "100|200", "|", "850|800"]);
  await press(other, "Undo");
  await page.locator("#sentence", { hasText: "Ann has 500 again" }).waitFor();
});

test("the ending is one choice, and rules saved by the first release clear the later ones", async () => {
  const page = await device();
  await visit(page, "/new?game=zilch");
  const old = {
    name: "Gran's",
    game: "blitz",
    rules: { target: "3000", dice: "6", "final-round": true, first: "", start: "" },
  };
  await page.evaluate((old) => localStorage.setItem("dicecup-rules", JSON.stringify([old])), old);
  await visit(page, "/new?game=zilch");
  await press(page, "Gran's");
  await page.getByText("House rules", { exact: true }).click();
  assert.equal(await page.getByLabel("How it ends").inputValue(), "final-round");
  await page.getByLabel("How it ends").selectOption("turns");
  await page.getByLabel("Turns each").fill("7");
  await page.locator("#how", { hasText: "Everyone has 7 turns" }).waitFor({ state: "attached" });
  const { rules } = (await server.table(await launch(page))).round;
  assert.deepEqual(
    [rules.target, rules.turns, rules["final-round"], rules.minimum, rules.nothing],
    [3000, 7, false, 0, 0],
  );
});

test("a pasted sheet opens at a table, once it is right", async () => {
  const page = await device();
  await visit(page, "/");
  await page.getByText("Bring a score sheet").click();
  await page.getByLabel("The sheet, pasted").fill("Ann\tBob\n550\t625");
  await press(page, "Open it at a table");
  await page.getByText("Row 2, Bob").waitFor();
  await page.getByLabel("The sheet, pasted").fill("Ann\tBob\n550\t\n300\t1,050");
  await press(page, "Open it at a table");
  await page.waitForURL(/\/t\//);
  await ready(page);
  await shows(page, ["550|Farkle", "300|1050", "|", "850|1050"]);
});

test("with many players only whole columns are in sight, the one in turn among them", async () => {
  const opened = await table(server, "blitz", { players: names(9), first: 1 }, { rolls: "real" });
  const page = await deviceAt(opened, "phone", { viewport: { width: 320, height: 568 } });
  for (let turn = 1; turn < 9; turn++) {
    await enter(page, 1500);
    await page.locator("#felt thead th").nth(turn).and(page.locator(".turn")).waitFor();
    const cut = await page.locator("#felt .scroll").evaluate((sheet) => {
      const [left, { right }] = [
        sheet.querySelector("tr > *").getBoundingClientRect().right,
        sheet.getBoundingClientRect(),
      ];
      const shown = (cell) =>
        (({ x, width }) => (Math.min(x + width, right) - Math.max(x, left)) / width)(
          cell.getBoundingClientRect(),
        );
      return [...sheet.querySelectorAll("thead th")].filter(
        (cell) => (shown(cell) > 0.1 || cell.matches(".turn")) && shown(cell) < 0.9,
      ).length;
    });
    assert.equal(cut, 0, `turn ${turn}`);
  }
});
