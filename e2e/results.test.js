// One result of the record book: its sheet, correcting it, and who is who.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { standings } from "./book.js";
import {
  SMALL_PHONE,
  collectQuestions,
  follow,
  has,
  navigate,
  openPanel,
  party,
  press,
  table,
  unfoldAll,
  until,
  visit,
} from "./harness.js";

const { server, deviceAt, close } = await party();
after(close);

/** A table of Farkle at which Bob has beaten Ann, and the next round is under way. */
async function farkleTable() {
  const rules = { players: "Ann, Bob", first: 1 };
  const opened = await table(server, "farkle", rules, { rolls: "real" });
  await server.play(opened, "550", "600", "result");
  await server.startRound(opened);
  await server.play(opened, "500");
  return opened;
}

async function recordsOf(opened, options) {
  const page = await deviceAt(opened, "phone", options);
  await visit(page, `/t/${opened.code}/records`);
  return page;
}

async function results({ code }) {
  return (await server.api("GET", `tables/${code}/results`)).results;
}

test("a game is corrected after the next has begun, and keeps its sheet", async () => {
  const opened = await farkleTable();
  const page = await recordsOf(opened);
  await follow(page, /Bob 600/);
  await page.getByText("Correct this result").click();
  await page.getByLabel("Total").first().fill("655");
  await page.getByLabel("Date").fill("2026-02-01");

  // A change of language keeps what has been typed.
  await navigate(page, () => page.locator("[data-language]").selectOption("fr"));
  await unfoldAll(page, "#correct");
  await page.getByRole("button", { name: "Enregistrer la correction" }).dblclick();
  await page.locator("#toast", { hasText: "Le résultat est corrigé." }).waitFor();
  assert.match(await page.locator("#result").innerText(), /1 Ann\s+655\s+2 Bob\s+600/);
  await page.locator("#turns").getByText("550", { exact: true }).first().waitFor();

  // The form now answers the corrected result, so it can be sent again.
  await unfoldAll(page, "#correct");
  await page.getByLabel("Joueur").nth(1).fill("Di");
  await press(page, "Enregistrer la correction");
  await page.locator("#result").getByText("Di").waitFor();

  await navigate(page, () => page.goBack());
  assert.deepEqual(await standings(page), [
    ["1 Ann", "1"],
    ["2 Di", "0"],
  ]);
  const state = await server.table(opened.code);
  assert.deepEqual(state.round.players, ["Ann", "Bob"]);
});

test("a correction that was made elsewhere meanwhile is not overwritten", async () => {
  const opened = await farkleTable();
  const page = await recordsOf(opened);
  await follow(page, /Bob 600/);
  await server.api("PATCH", `tables/${opened.code}/results/1`, { date: null }, opened.token);
  await page.getByText("Correct this result").click();
  await page.getByLabel("Total").first().fill("700");
  await press(page, "Save the correction");
  await page.getByText("That has changed since you looked").waitFor();
  assert.equal((await results(opened))[0].players[0].score, 550);

  await press(page, "Save the correction");
  await page.locator("#result").getByText("700").waitFor();
});

test("a result is taken out and put back, and a guest can only look", async () => {
  const opened = await farkleTable();
  const page = await recordsOf(opened);
  await follow(page, /Bob 600/);
  const guest = await deviceAt({ code: opened.code });
  await visit(guest, page.url());
  assert(await has(guest, "#turns table"));
  assert(!(await has(guest, "#take-out, #correct")));

  await press(page, "Take it out");
  await page.getByText("This round is taken out.").waitFor();
  await follow(page, "Records");
  assert.deepEqual(await standings(page), []);
  await page.getByText("Rounds that do not count (1)").click();
  await follow(page, /taken out/);
  await press(page, "Put it back");
  await page.getByRole("button", { name: "Take it out" }).waitFor();
  assert.equal((await server.table(opened.code)).tally.length, 2);
});

test("any game is entered by its places, for any number, and asks about a double", async () => {
  const opened = await farkleTable();
  const page = await recordsOf(opened, { viewport: SMALL_PHONE });
  const questions = collectQuestions(page);
  await page.getByText("Add a past game by its totals").click();
  const form = page.locator("#totals");
  for (const count of [2, 3]) {
    await form.getByLabel("Game").selectOption("421");
    assert(!(await form.getByLabel("Total").first().isVisible()));
    for (const [row, name] of ["Ann", "Bob", "Cy", "Di", "Ed"].entries()) {
      await form.getByLabel("Player").nth(row).fill(name);
      await form
        .getByLabel("Place")
        .nth(row)
        .fill(String(row + 1));
    }
    assert(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    await press(form, "Add");
    await until("it is in the book", async () => (await results(opened)).length === count);
    await page.locator("#totals:not([aria-busy])").waitFor();
  }
  assert.equal(questions.length, 1);

  await form.getByLabel("Total").first().fill("-35");
  await press(form, "Add");
  await form.getByText("A result needs at least two players.").waitFor();
});

test("a rename to a name in the book offers to join the two, which can be undone", async () => {
  const opened = await farkleTable();
  const past = "game = farkle; players = Di, Ed; result 900 100";
  await server.api("POST", `tables/${opened.code}/past-games`, past, opened.token);
  const page = await deviceAt(opened);
  const questions = collectQuestions(page);
  await openPanel(page, "players");
  await unfoldAll(page, "#panel details");
  const rename = page.locator('[data-join-from="Bob"]');

  await rename.locator("input").fill("ann");
  await press(rename, "Rename");
  await page.getByText("The name ann is taken").waitFor();
  assert.deepEqual(questions, []);

  await rename.locator("input").fill("Di");
  await press(rename, "Rename");
  await page.locator('[data-join-from="Di"]').waitFor({ state: "attached" });
  assert.match(questions[0], /Is Bob that person\?/);

  await visit(page, `/t/${opened.code}/records`);
  assert.deepEqual((await standings(page))[0], ["1 Di", "2"]);
  await page.getByText("Two names, one person").click();
  await page.getByText("Bob counts as Di.").waitFor();
  await press(page, "They are two people");
  await until("they are two", async () => (await standings(page)).length === 4);
  assert.deepEqual((await server.table(opened.code)).round.players, ["Ann", "Bob"]);
});

test("a double is listed apart, until the owner says that it is another game", async () => {
  const opened = await farkleTable();
  const post = (path, body) =>
    server.api("POST", `tables/${opened.code}/${path}`, body, opened.token);
  const game = (name) => `game = farkle; players = Grandmother, ${name}; result 10350 900`;
  await post("past-games", game("Bob"));
  await post("past-games", game("Bobby"));
  await post("merges", { from: "Bobby", to: "Bob" });

  const page = await recordsOf(opened, { viewport: SMALL_PHONE });
  await page.getByText("Rounds that do not count (1)").click();
  await follow(page, /a double/);
  await page.getByText("Correct this result").click();
  const name = page.locator("#correct").getByLabel("Player").first();
  assert.equal(await name.inputValue(), "Grandmother");
  assert(await name.evaluate((field) => field.scrollWidth <= field.clientWidth));

  await press(page, "It is another game");
  await page.getByRole("button", { name: "Take it out" }).waitFor();
  assert.equal((await server.api("GET", `standings?tables=${opened.code}`)).rounds, 3);
});
