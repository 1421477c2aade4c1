// Just keeping the score, switching to it in mid-game, and ending a round on places.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  collectQuestions,
  has,
  launch,
  menu,
  party,
  press,
  ready,
  table,
  typeNames,
  until,
  visit,
} from "./harness.js";

const { server, device, deviceAt, close } = await party();
after(close);

async function tapKeys(within, ...keys) {
  for (const key of keys) {
    await within.locator(`[data-key="${key}"]:visible`).click();
  }
}

function expectTotals(page, expected) {
  return until(`the totals ${expected}`, async () => {
    const totals = await page.locator("#felt tfoot b").allInnerTexts();
    return totals.join(" ") === expected;
  });
}

test("a family keeps fives and losses, corrects one, and shares first place", async () => {
  const page = await device("phone");
  await visit(page, "/new?game=farkle");
  await page.getByText("Just keep the score").click();
  await typeNames(page, "Ann", "Bob");
  const code = await launch(page);

  await tapKeys(page, "3", "50", "enter", "minus", "3", "5", "enter");
  await expectTotals(page, "350 −35");
  assert.equal(await has(page, "[data-entry], .chance, #finish-offer"), false);

  await page.locator('[data-cell="Ann:1:0"]').click();
  await tapKeys(page.locator("#mend"), "5", "minus");
  await page.locator('[data-mend="enter"]').click();
  await expectTotals(page, "−5 −35");

  await page.reload();
  await ready(page);
  await page.keyboard.type("1000000\n-1\n0\n");
  await expectTotals(page, "999995 −36");
  await page.keyboard.type("1000000\n");
  await page.keyboard.type("-31\n");
  await expectTotals(page, "999964 999964");

  await press(page.locator("#finish-offer"), "Finish now");
  await page.locator("#podium", { hasText: "Ann and Bob share first place!" }).waitFor();
  assert.equal(await page.locator("#podium .crown").count(), 2);
  assert.equal(await has(page, "#review"), false);
  const { tally } = await server.api("GET", `tables/${code}`);
  assert.deepEqual(
    tally.map((line) => line.won),
    [1, 1],
  );
});

test("a total that the referee refuses is entered by the switch that is offered", async () => {
  const opened = await table(
    server,
    "farkle",
    { players: "Ann, Bob", first: 1 },
    { rolls: "real" },
  );
  const page = await deviceAt(opened, "phone");
  const questions = collectQuestions(page);
  await tapKeys(page, "5", "00", "enter");
  await expectTotals(page, "500 0");
  assert.equal(await page.locator("#referee-offer").isVisible(), false);

  await tapKeys(page, "3", "2", "5", "enter");
  await press(page.locator("#referee-offer"), "Just keep the score");
  await expectTotals(page, "500 325");
  assert.match(questions[0], /without a referee/);
  assert.equal(await has(page, "#referee-offer"), false);
});

test("the host ends a round of chips on places, and takes that back", async () => {
  const opened = await table(server, "lcr", { players: "Ann, Bob, Cy" }, { rolls: "real" });
  const page = await deviceAt(opened, "phone");
  await menu(page, "Enter the places");
  for (const [name, place] of Object.entries({ Ann: "3", Bob: "1", Cy: "3" })) {
    await page.getByLabel(`Place of ${name}`).selectOption(place);
  }
  await press(page, "End the round");
  await page.locator("#podium", { hasText: "Bob wins!" }).waitFor();
  const { round } = await server.api("GET", `tables/${opened.code}`);
  assert.deepEqual(round.places, [2, 1, 2]);

  await page.locator("#take-back").click();
  await page.locator("#faces").waitFor();
});
