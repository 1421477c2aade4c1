// The record book, the private host link, and joint standings on a TV.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { keepBook, standings } from "./book.js";
import {
  SIZES,
  fastForward,
  follow,
  followFolded,
  party,
  press,
  table,
  until,
  visit,
} from "./harness.js";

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
  const link = await page.locator("#link").inputValue();
  const newHost = await device();
  await visit(newHost, link);
  await newHost.waitForSelector("#table[data-host]");
  assert(!newHost.url().includes("#"));
  await visit(page, `/t/${opened.code}/records`);
  assert.equal(await page.getByText("Keeping the book").count(), 0);
});

test("four tables of 421 give one ranking on one screen, as their rounds end", async () => {
  const tables = [];
  for (const number of [1, 2, 3, 4]) {
    const players = [1, 2, 3].map((seat) => `Table ${number} seat ${seat}`);
    tables.push(await table(server, "421", { players, tokens: 5 }));
  }
  const tv = await device("tv");
  await visit(tv, "/");
  await followFolded(tv, "#more", /Joint standings/);
  const codes = tables.map(({ code }) => code.toLowerCase());
  await tv.getByLabel("The tables' codes").fill(codes.join(" "));
  await press(tv, "Show");
  await tv.locator(".entrants li", { hasText: "Pot 5" }).nth(3).waitFor();

  const ended = await Promise.all(tables.map((opened) => fastForward(server, opened)));
  const placeByName = new Map();
  for (const { round } of ended) {
    for (const [seat, name] of round.players.entries()) {
      placeByName.set(name, round.places[seat]);
    }
  }
  await until("every round shows", async () => (await standings(tv)).length === 12);
  const rows = await standings(tv);
  const placesInOrder = rows.map(([rankAndName]) => {
    const name = rankAndName.replace(/^\d+ /, "");
    return placeByName.get(name);
  });
  assert.deepEqual(placesInOrder, [...placeByName.values()].sort());
  const box = await tv.locator("#standings").boundingBox();
  assert(box.y + box.height <= SIZES.tv.height);
});
