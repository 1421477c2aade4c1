// What matters is in sight, on the screens that have the least room for it.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { SMALL_PHONE, has, names, party, table, until } from "./harness.js";

const { server, deviceAt, close } = await party();
after(close);

/** A device at the table `opened`, which is closed when the test `t` ends. */
async function screenAt(t, opened, options, query) {
  const page = await deviceAt(opened, "phone", options, query);
  t.after(() => page.context().close());
  return page;
}

/** Opens a table with real dice and the coach, and makes `moves` at it. */
async function realDiceTable(game, playerCount, moves) {
  const rules = { players: names(playerCount), first: 1 };
  const opened = await table(server, game, rules, { rolls: "real", hints: true });
  await server.play(opened, ...moves);
  return opened;
}

function boxesOf(page, selector) {
  return page.locator(selector).evaluateAll((elements) => {
    return elements.map((element) => element.getBoundingClientRect().toJSON());
  });
}

/** Tells whether two boxes overlap by more than a pixel. */
function overlap(a, b) {
  const overlapsAcross = a.left < b.right - 1 && b.left < a.right - 1;
  const overlapsDown = a.top < b.bottom - 1 && b.top < a.bottom - 1;
  return overlapsAcross && overlapsDown;
}

test("a phone on its side has Blitz's buttons without scrolling", async (t) => {
  const opened = await realDiceTable("blitz", 2, ["1 5 2 3 3"]);
  const page = await screenAt(t, opened, { viewport: { width: 640, height: 320 } });
  await page.getByText(/^Best: /).waitFor();
  assert.equal(await page.evaluate(() => document.documentElement.scrollHeight), 320);
});

test("in a tie at 421 the seats show the new throws, and no odds cover a die", async (t) => {
  const throws = ["6 5 2", "6 5 2", "4 2 1", "6 6 6", "6 6 5", "3 3 1"];
  const opened = await realDiceTable("421", 5, throws);
  const page = await screenAt(t, opened, { viewport: SMALL_PHONE, locale: "fr-FR" });
  await until("the odds come", () => has(page, ".seat .chance"));
  const chances = await boxesOf(page, ".seat .chance");
  const dice = await boxesOf(page, ".seat .extra .die");
  assert(dice.length >= 15);
  for (const chance of chances) {
    assert(!dice.some((die) => overlap(chance, die)));
  }
  assert.equal(await page.locator(".seat .tie-break").count(), 1);
  const sentence = page.locator("#sentence");
  assert(await sentence.evaluate((box) => box.scrollHeight <= box.clientHeight + 1));
});

test("eight children's tokens lie apart, and each keeps their animal if one is out", async (t) => {
  const rules = { players: names(8), chips: 4 };
  const opened = await table(server, "lcr", rules, { children: true, start: false });
  const page = await screenAt(t, opened, { viewport: { width: 1024, height: 768 } });
  const animal = page.locator(".seat", { hasText: "Kenji" }).locator("use").first();
  const animalBefore = await animal.getAttribute("href");
  await server.api("PATCH", `tables/${opened.code}/seats/2`, { out: true }, opened.token);
  await page.locator("#start").click();
  await page.locator("#roll").waitFor();

  const tokens = await boxesOf(page, "#seat-1 .chips i");
  assert.equal(tokens.length, 4);
  assert(!overlap(tokens[0], tokens[1]));
  assert(tokens[3].width > 5);
  assert.equal(await animal.getAttribute("href"), animalBefore);
});
