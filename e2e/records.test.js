// The record book, the private host link, and joint standings on a TV.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { fastForward, follow, party, press, table, until, visit } from "./harness.js";
import { keepBook, standings } from "./book.js";

const { server, device, deviceAt, close } = await party();
after(close);

test("the host keeps the book, and its link makes another phone the host", async () => {
  const opened = await table(server, "farkle", { players: "Ann, Bob" }, { start: false });
  const page = await deviceAt(opened, "phone");
  await page.locator("#open-menu").click();
  await follow(page, "Records");
  await keepBook(page);

  await page.getByText("The private host link").click();
  await press(page, "Make the link");
  await page.locator("#link").waitFor();
  const [link, heir] = [await page.locator("#link").inputValue(), await device()];
  await visit(heir, link);
  await heir.waitForSelector("#table[data-host]");
  assert(!heir.url().includes("#"));
  await visit(page, `/t/${opened.code}/records`);
  assert.equal(await page.getByText("Keeping the book").count(), 0);
});

test("four tables of 421 give one ranking on one screen, as their rounds end", async () => {
  const seat = (number) => [1, 2, 3].map((place) => `Table ${number} seat ${place}`);
  const tables = await Promise.all(
    [1, 2, 3, 4].map((number) => table(server, "421", { players: seat(number), tokens: 5 })),
  );
  const tv = await device("tv");
  await visit(tv, "/");
  await follow(tv, /Joint standings/);
  await tv
    .getByLabel("The tables' codes")
    .fill(tables.map(({ code }) => code.toLowerCase()).join(" "));
  await press(tv, "Show");
  await tv.locator(".entrants li", { hasText: "Pot 5" }).nth(3).waitFor();
  const ended = await Promise.all(tables.map((opened) => fastForward(server, opened)));
  await until("every round shows", async () => (await standings(tv)).length === 12);
  const places = Object.fromEntries(
    ended.flatMap(({ round }) => round.players.map((name, seat) => [name, round.places[seat]])),
  );
  const ranked = (await standings(tv)).map(([name]) => places[name.replace(/^\d+ /, "")]);
  assert.deepEqual(ranked, Object.values(places).sort());
  const box = await tv.locator("#standings").boundingBox();
  assert(box.y + box.height <= 1080);
});
