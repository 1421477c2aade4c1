// What matters is in sight, on the screens where it once was not.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { fastForward, names, party, table, until } from "./harness.js";

const { server, deviceAt, close } = await party();
after(close);

async function screen(t, opened, width, height, query, options) {
  const page = await deviceAt(opened, "phone", { viewport: { width, height }, ...options }, query);
  t.after(() => page.context().close());
  return page;
}

async function realDice(game, count, moves) {
  const { code, token } = await table(
    server,
    game,
    { players: names(count), first: 1 },
    { rolls: "real", hints: true },
  );
  for (const move of moves)
    await server.api(
      "POST",
      `tables/${code}/moves`,
      { version: (await server.table(code)).version, move },
      token,
    );
  return { code, token };
}

const boxes = (page, selector) =>
  page
    .locator(selector)
    .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
const overlap = (a, b) =>
  a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;

test("the TV shows every debt of twelve players", async (t) => {
  const opened = await table(server, "lcr", { players: names(12), chips: 1 }, { chip_value: 100 });
  await fastForward(server, opened);
  const tv = await screen(t, opened, 1920, 1080, "?tv");
  const [[side], debts] = [
    await boxes(tv, "#side"),
    await boxes(tv, '#side :text(" owes "):not(h2, h3)'),
  ];
  assert(debts.length >= 11 && debts.every(({ bottom }) => bottom <= side.bottom));
});

test("a phone on its side has Blitz's buttons without scrolling", async (t) => {
  const page = await screen(t, await realDice("blitz", 2, ["1 5 2 3 3"]), 640, 320);
  await page.getByText(/^Best: /).waitFor();
  assert.equal(await page.evaluate(() => document.documentElement.scrollHeight), 320);
});

test("in a tie at 421 the seats show the new throws, and no odds cover a die", async (t) => {
  const opened = await realDice("421", 5, ["6 5 2", "6 5 2", "4 2 1", "6 6 6", "6 6 5", "3 3 1"]);
  const page = await screen(t, opened, 320, 568, "", { locale: "fr-FR" });
  await until("the odds come", () => page.locator(".seat .chance").count());
  const [badges, dice] = [
    await boxes(page, ".seat .chance"),
    await boxes(page, ".seat .extra .die"),
  ];
  assert(dice.length >= 15 && !badges.some((badge) => dice.some((die) => overlap(badge, die))));
  assert.equal(await page.locator(".seat .tie-break").count(), 1);
  assert(
    await page.locator("#sentence").evaluate((box) => box.scrollHeight <= box.clientHeight + 1),
  );
});

test("eight children's tokens lie apart, and each keeps their animal when another sits out", async (t) => {
  const opened = await table(
    server,
    "lcr",
    { players: names(8), chips: 4 },
    { children: true, start: false },
  );
  const page = await screen(t, opened, 1024, 768);
  const animal = () =>
    page.locator(".seat", { hasText: "Kenji" }).locator("use").first().getAttribute("href");
  const before = await animal();
  await server.api("PATCH", `tables/${opened.code}/seats/2`, { out: true }, opened.token);
  await page.locator("#start").click();
  await page.locator("#roll").waitFor();
  const tokens = await boxes(page, "#seat-1 .chips i");
  assert(tokens.length === 4 && !overlap(tokens[0], tokens[1]) && tokens[3].width > 5);
  assert.equal(await animal(), before);
});
