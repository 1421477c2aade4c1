// What a host does on the Records page, which is the same on a server and in the app.

import assert from "node:assert/strict";
import { follow, press, until } from "./harness.js";

/** Each row's place and name, and its wins. */
export const standings = (page) =>
  page
    .locator("#standings tbody tr")
    .evaluateAll((rows) =>
      rows.map((row) => [...row.children].slice(0, 2).map((cell) => cell.textContent)),
    );

/** For a table of Farkle at which Ann and Bob sit, and no round has ended. */
export async function keepBook(page) {
  await page.getByLabel("The table's name").fill("Sundays");
  await press(page, "Save");
  await page.getByRole("heading", { name: "Sundays" }).waitFor();

  await page.getByText("Add past games from a sheet").click();
  const sheet = page.locator("form:has(textarea)");
  for (const said of ["Rounds added: 1", "Already in the book: 1"]) {
    await sheet
      .locator("[type=file]")
      .setInputFiles({
        name: "a.csv",
        mimeType: "text/csv",
        buffer: Buffer.from("Ann;Bobby\n600;700\n0;50"),
      });
    await sheet.getByLabel("Date").fill("2026-03-08");
    await press(sheet, "Add");
    await page.getByText(said).waitFor();
  }
  await sheet.getByLabel("The sheet, pasted").fill("Ann,Typo\n500,0");
  await press(sheet, "Add");
  await press(page.locator(".dated li", { hasText: "Typo" }), "Remove");
  await page.locator("#standings").getByText("Typo").waitFor({ state: "detached" });

  await page.getByText("Add a past game by its totals").click();
  const totals = page.locator("#totals");
  for (const [place, total] of ["8350", "10200"].entries())
    await totals.getByLabel("Total").nth(place).fill(total);
  await press(totals, "Add");
  await page.locator(".dated").getByText("10,200").waitFor();

  await page.getByText("Two names, one person").click();
  await page.getByLabel("The name that goes").selectOption("Bobby");
  await page.getByLabel("The name that stays").selectOption("Bob");
  const questions = [];
  page.once("dialog", (question) => [questions.push(question.message()), question.accept()]);
  await press(page, "Count them as one");
  await until("the names are one", async () => (await standings(page)).length === 2);
  assert.deepEqual(questions, ["Count Bobby as Bob? That cannot be taken back."]);
  assert.deepEqual(await standings(page), [
    ["1 Bob", "2"],
    ["2 Ann", "0"],
  ]);

  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByText("Results as CSV").click(),
  ]);
  assert.match(
    String(await (await download.createReadStream()).toArray()),
    /1,2026-03-08,farkle,Bob,0,1,750/,
  );
  const records = page.url();
  await follow(page, /8 Mar 2026/);
  await page.getByRole("heading", { name: "Past game 1 in review" }).waitFor();
  await page.goto(records);
  await page.waitForSelector("html[data-ready]", { state: "attached" });
}
