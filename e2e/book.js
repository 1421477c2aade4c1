// What a host does on the Records page, which is the same on a server and in the app.

import assert from "node:assert/strict";
import { collectQuestions, downloadedText, follow, press, until, visit } from "./harness.js";

/** Reads the first two cells of each row of the standings: the place and name, and the wins. */
export function standings(page) {
  return page.locator("#standings tbody tr").evaluateAll((rows) => {
    return rows.map((row) => [...row.children].slice(0, 2).map((cell) => cell.textContent));
  });
}

/** Uses every tool of the page, at a table of Farkle where Ann and Bob have finished no round. */
export async function keepBook(page) {
  await nameTable(page);
  await addSheets(page);
  await addTotals(page);
  await joinNames(page);

  const csv = await downloadedText(page, () => page.getByText("Results as CSV").click());
  assert.match(csv, /1,2026-03-08,farkle,Bob,0,1,750/);

  const records = page.url();
  await follow(page, /8 Mar 2026/);
  await page.getByRole("heading", { name: "A past game" }).waitFor();
  await page.locator("#turns").getByText("700", { exact: true }).waitFor();
  await follow(page, "Review");
  await page.getByRole("heading", { name: "A past game in review" }).waitFor();
  await visit(page, records);
}

async function nameTable(page) {
  await page.getByLabel("The table's name").fill("Sundays");
  await press(page, "Save");
  await page.getByRole("heading", { name: "Sundays" }).waitFor();
}

/** Adds one sheet, and another by mistake, which is then removed. */
async function addSheets(page) {
  await page.getByText("Add past games, or take a copy in").click();
  const buffer = Buffer.from("Ann;Bobby\n600;700\n0;50");
  await page.getByLabel("The file").setInputFiles({ name: "a.csv", mimeType: "text/csv", buffer });
  await page.locator("#preview").getByLabel("Date").fill("2026-03-08");
  await page.locator("#preview:not([aria-busy])").waitFor();
  await press(page, "Add one game");
  await page.getByText("Rounds added: 1").waitFor();

  await page.getByLabel("The sheet, pasted").fill("Ann,Typo\n500,0");
  await press(page, "Show it");
  await press(page, "Add one game");
  await follow(page, /Typo/);
  await press(page, "Take it out");
  await page.getByText("This round is taken out.").waitFor();
  await follow(page, "Records");
  assert.equal(await page.locator("#standings").getByText("Typo").count(), 0);
}

async function addTotals(page) {
  await page.getByText("Add a past game by its totals").click();
  const form = page.locator("#totals");
  await form.getByLabel("Total").nth(0).fill("8350");
  await form.getByLabel("Total").nth(1).fill("10200");
  await press(form, "Add");
  await page.locator(".dated").getByText("10,200").waitFor();
}

async function joinNames(page) {
  await page.getByText("Two names, one person").click();
  await page.getByLabel("The name that goes").selectOption("Bobby");
  await page.getByLabel("The name that stays").selectOption("Bob");
  const questions = collectQuestions(page);
  await press(page, "Count them as one");
  await until("the names are one", async () => (await standings(page)).length === 2);
  assert.deepEqual(questions, ["Count Bobby as Bob? You can undo that under Records."]);
  assert.deepEqual(await standings(page), [
    ["1 Bob", "2"],
    ["2 Ann", "0"],
  ]);
}
