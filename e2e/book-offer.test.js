// The offer of a record book to a new game of the same people.

import assert from "node:assert/strict";
import { test } from "node:test";
import { arriveAtTable, follow, launch, press, sit, table, typeNames } from "./harness.js";
import { Phone, server, testInBoth } from "./two-places.js";

testInBoth("a game of mostly the same people is offered their book", async (base) => {
  const phone = await Phone.at(base);
  const { page } = phone;
  const code = await phone.openBook("Sundays", "Ann, Bob, Pip", "500 600 700");
  await phone.api("PATCH", `tables/${code}`, { chip_value: 50 });
  await phone.visit("/new?game=lcr&chips=5");
  await typeNames(page, "bob", "Dee", "Ann");
  await page.locator("#bots").fill("1");
  await page.locator(".launch button").click();
  await press(page, "Cancel");
  await page.locator("#setup:not([aria-busy])").waitFor();
  await page.locator(".launch button").click();
  await press(page, "Play at that table");
  assert.equal(await arriveAtTable(page), code);

  const { round, seats, options } = await phone.api("GET", `tables/${code}`);
  assert.deepEqual([round.game, round.rules.chips, round.rolls], ["lcr", 5, "virtual"]);
  assert.deepEqual(round.players.slice(0, 3), ["Bob", "Dee", "Ann"]);
  assert.deepEqual(
    seats.map(({ bot, out }) => [Boolean(bot), out]),
    [...Array(3).fill([false, false]), [true, false], [false, true]],
  );
  assert.deepEqual([options.name, options.chip_value], ["Sundays", 50]);

  await phone.setUp("Ann", "Bob");
  await page.locator(".launch button").click();
  await page.getByText("A round is still in play").waitFor();
  assert.equal(await page.getByRole("button", { name: "Play at that table" }).count(), 0);
  await follow(page, "Go to that table");
  assert.equal(await arriveAtTable(page), code);

  await phone.setUp("Ann", "Bob");
  await page.locator(".launch button").click();
  await press(page, "Open a new table");
  assert.notEqual(await arriveAtTable(page), code);
});

test("no book is offered to half of its people, or at somebody else's table", async () => {
  const phone = await Phone.at(server.url);
  const code = await phone.openBook("Sundays", "Ann, Bob");
  const strange = await table(server, "lcr", { players: "Eve, Gus" }, { start: false });
  await sit(phone.page, `/t/${strange.code}`, "Fay");
  for (const names of [["Ann"], ["Ann", "Bob", "Cy", "Dee"], ["Eve", "Fay"]]) {
    await phone.setUp(...names);
    assert(![code, strange.code].includes(await launch(phone.page)));
  }
});

test("a table whose bots sit out just keeps the score, after a start that failed", async () => {
  const phone = await Phone.at(server.url);
  const { page } = phone;
  const code = await phone.openBook("Sundays", "Ann, Bob, Cy");
  await phone.api("PATCH", `tables/${code}`, { rolls: "virtual" });
  await phone.api("POST", `tables/${code}/seats`, { name: "Pip", bot: "casual" });
  await phone.setUp("Bob", "Ann", "Dee");
  await page.locator(".tiles label", { has: page.locator("[value=score]") }).click();

  await page.route("**/seats", (route) => route.abort(), { times: 1 });
  await page.locator(".launch button").click();
  await press(page, "Play at that table");
  await page.locator("#toast", { hasText: "cannot be reached" }).waitFor();
  await page.locator(".launch button").click();
  await press(page, "Play at that table");
  assert.equal(await arriveAtTable(page), code);
  const { round } = await server.table(code);
  assert.deepEqual(round.players, ["Bob", "Ann", "Dee"]);
  assert.equal(round.rules.referee, false);
});
