// Copies of a whole device, merging them, and joining books.

import assert from "node:assert/strict";
import { test } from "node:test";
import { standings } from "./book.js";
import { asFile, pickCopy, RELEASED_COPY, report } from "./copies.js";
import {
  bringFile,
  collectQuestions,
  follow,
  giveToken,
  has,
  launch,
  navigate,
  party,
  press,
  pressEscape,
  ready,
  sit,
  table,
  until,
} from "./harness.js";
import { BASES, Phone, server, testInBoth } from "./two-places.js";

// Tables.

/** Each order is the steps in which one of the three gives its copy to another. */
const ORDERS = {
  "in a ring": ["0>1", "1>2", "2>0", "0>1"],
  "by way of the server": ["1>2", "0>2", "2>1", "2>0"],
};

for (const [order, steps] of Object.entries(ORDERS)) {
  test(`a book that two phones and a server played on ends the same, ${order}`, async () => {
    const first = await Phone.at(BASES["the app"]);
    const second = await Phone.at(BASES["the app"]);
    const atServer = await Phone.at(BASES["a server"]);
    const phones = [first, second, atServer];

    await first.setUp("Ann", "Bob", "Cy");
    const codes = [await launch(first.page)];
    await first.type(500, 600, 1000);
    await first.playInBook({ Bob: 550, Ann: 1050 });
    const start = await first.download();
    for (const phone of [second, atServer]) {
      const { lines, codes: opened } = await phone.takeIn(start);
      assert.deepEqual(lines, ["A new table. Results added: 2. People added: 3."]);
      codes.push(opened[0]);
    }

    await first.playInBook({ Cy: 500, Ann: 1100 });
    await first.playInBook({ Bob: 700, Cy: 650, Ann: 1150 });
    await second.playInBook({ Ann: 500, Dee: 800, Bob: 1200 });
    // Cy's one win is taken out on the second phone.
    await second.visit(`/t/${codes[1]}/records`);
    await navigate(second.page, () =>
      second.page.locator(".dated a", { hasText: "1,000" }).click(),
    );
    await press(second.page, "Take it out");
    await second.page.getByRole("button", { name: "Put it back" }).waitFor();
    await atServer.playInBook({ Ann: 900, Cy: 500, Dee: 1250 });
    await atServer.playInBook({ Ann: 950, Bob: 1300 });
    // Ann loses her one chip, of 50 cents, to Bob.
    await atServer.api("PATCH", `tables/${codes[2]}`, {
      game: "lcr",
      rules: { chips: 1, first: "Ann" },
      chip_value: 50,
    });
    await atServer.api("POST", `tables/${codes[2]}/rounds`, {});
    await atServer.play(codes[2], "C");

    for (const step of steps) {
      const [giver, taker] = step.split(">");
      const { heading, codes: merged } = await phones[taker].takeIn(await phones[giver].download());
      assert.equal(heading, "What the copy brought");
      assert.deepEqual(merged, [codes[taker]]);
    }

    for (const [index, phone] of phones.entries()) {
      const code = codes[index];
      assert.deepEqual(await phone.listed(1), [code]);
      const wins = (await phone.standings(code)).map(([who, won]) => `${who.slice(2)} ${won}`);
      assert.deepEqual(wins.sort(), ["Ann 3", "Bob 3", "Cy 0", "Dee 1"]);
      await phone.page.getByText("7 rounds", { exact: true }).waitFor();
      await phone.visit(`/t/${code}`);
      await phone.page.locator("#open-tally").click();
      await phone.page.locator("#panel .payments").waitFor();
      const debts = await phone.page.locator("#panel .payments tbody tr").allTextContents();
      assert.deepEqual(debts, ["Ann owes Bob$0.50"]);
      const next = phones[(index + 1) % phones.length];
      assert.deepEqual((await phone.takeIn(await next.download())).lines, ["Nothing new."]);
    }
  });
}

testInBoth("a released copy comes in once, and merges with a later copy", async (base) => {
  const phone = await Phone.at(base);
  const first = await phone.takeIn(RELEASED_COPY);
  assert.equal(first.lines.filter((line) => line.startsWith("A new table.")).length, 9);
  const again = await phone.takeIn(RELEASED_COPY);
  assert.deepEqual(again.codes, first.codes);
  assert.deepEqual(new Set(again.lines), new Set(["Nothing new."]));

  const other = await Phone.at(BASES["the app"]);
  await other.takeIn(RELEASED_COPY);
  await other.api(
    "POST",
    "tables/WH3KX3/past-games",
    "game = blitz; players = Ann, Cy; result 100 200",
  );
  const later = await phone.takeIn(await other.download());
  const news = later.lines.filter((line) => line !== "Nothing new.");
  assert.deepEqual(news, ["Results added: 1."]);
  await phone.listed(9);
});

testInBoth("two tables of one book in a released copy end as one", async (base) => {
  const whole = JSON.parse(RELEASED_COPY).tables.find(({ code }) => code === "WH3KX3");
  const justOpened = { ...whole, code: "K7M3QX", log: whole.log.slice(0, 1) };
  const phone = await Phone.at(base);
  const { codes } = await phone.takeIn({ dicecup: 1, tables: [justOpened, whole], rules: [] });
  assert.equal(codes[0], codes[1]);
  await phone.listed(1);
  assert.deepEqual(await phone.standings(codes[0]), [
    ["1 Ann", "2"],
    ["1 Bob", "2"],
    ["3 Cy", "0"],
  ]);
});

testInBoth("the report is still there on the way back from a table", async (base) => {
  const phone = await Phone.at(base);
  const shown = await phone.takeIn(RELEASED_COPY);
  await follow(phone.page, /Sundays/);
  await phone.page.goBack();
  await ready(phone.page);
  assert.deepEqual(await report(phone.page), shown);
});

testInBoth("the player chooses between two rounds in play, or cancels", async (base) => {
  const phone = await Phone.at(base);
  const { page } = phone;
  const code = await phone.openBook("Sundays", "Ann, Bob");
  await phone.api("POST", `tables/${code}/rounds`, { date: "2026-03-08" });
  await phone.play(code, "score 500");
  const other = await Phone.at(BASES["the app"]);
  const [otherCode] = (await other.takeIn(await phone.download())).codes;
  await phone.play(code, "score 600");
  await other.play(otherCode, "score 700", "score 800");
  const copy = await other.download();
  const before = await phone.api("GET", `tables/${code}`);

  for (const cancel of [() => press(page, "Cancel"), () => pressEscape(page)]) {
    await pickCopy(page, `${base}/`, copy);
    await page.getByRole("dialog", { name: "Which round goes on?" }).waitFor();
    assert.deepEqual(await page.locator("#which-round .choice span").allTextContents(), [
      "Blitz · Mar 8, 2026\nAnn 500, Bob 600\nMoves so far: 2",
      "Blitz · Mar 8, 2026\nAnn, Bob\nMoves so far: 3",
    ]);
    await cancel();
    assert.deepEqual((await report(page)).lines, ["Left as it was, since no round was chosen."]);
    assert.deepEqual(await phone.api("GET", `tables/${code}`), before);
  }

  await pickCopy(page, `${base}/`, copy);
  await press(page, /The round in the copy/);
  assert.deepEqual((await report(page)).lines, [
    "Rounds kept as unfinished: 1. The copy's round in play goes on here.",
  ]);
  assert.deepEqual((await phone.api("GET", `tables/${code}`)).round.holdings, [1300, 700]);
  await phone.listed(1);
});

testInBoth("a cut, a newer and a damaged copy each get their own message", async (base) => {
  const phone = await Phone.at(base);
  await phone.openBook("Sundays", "Ann, Bob", "500 600");
  const text = await phone.download();
  const copy = JSON.parse(text);
  const damaged = { ...copy.tables[0], results: "none" };

  const other = await Phone.at(base);
  const cases = [
    [text.slice(0, -40), /breaks off before its end/],
    [{ ...copy, dicecup: 3 }, /from a newer dicecup/],
    [{ ...copy, tables: [damaged] }, /damaged or has been edited/],
    [{ ...copy, tables: [null] }, /damaged or has been edited/],
    [{ name: "something else" }, /not a copy that dicecup made/],
  ];
  for (const [file, message] of cases) {
    const { heading, lines } = await other.takeIn(file);
    assert.equal(heading, "The copy was not taken in");
    assert.match(lines[0], message);
  }
  const mixed = await other.takeIn({ ...copy, tables: [damaged, copy.tables[0]] });
  assert.equal(mixed.heading, "Not all of the copy was taken in");
  await other.listed(1);
});

test("a server's copy has the tables played at, names a lost one, and has no secret", async () => {
  const phone = await Phone.at(server.url);
  const own = await phone.openBook("Own", "Ann, Bob");
  const gone = await phone.openBook("Gone", "Ann, Bob");
  // A table's own page would notice that it is deleted, and forget it.
  await phone.visit("/");
  await phone.api("DELETE", `tables/${gone}`);
  const watched = await table(server, "lcr", { players: "Cy, Dee" });
  await phone.visit(`/t/${watched.code}`);
  const guest = await table(server, "farkle", { players: "Cy, Dee" }, { start: false });
  await sit(phone.page, `/t/${guest.code}`, "Ann");
  await server.startRound(guest);
  await server.api("DELETE", `tables/${guest.code}/seats/3`, undefined, guest.token);
  await phone.visit(`/t/${guest.code}`);

  const text = await phone.download();
  const copy = JSON.parse(text);
  assert.deepEqual(Object.keys(copy), [
    "dicecup",
    "tables",
    "rules",
    "grades",
    "mistakes",
    "puzzles",
  ]);
  assert.deepEqual(
    copy.tables.map(({ code }) => code),
    [own, guest.code],
  );
  const shown = await report(phone.page);
  assert.equal(shown.heading, "The copy does not have everything");
  assert.equal(shown.lines[0], "Tables in it: 2.");
  assert.deepEqual(shown.codes, [gone]);

  await server.play(guest, "abandon");
  const [, seed] = /^seed = (\w+)/m.exec(await server.api("GET", `tables/${guest.code}/record`));
  const tokens = (await phone.page.context().cookies()).map(({ value }) => value);
  assert(tokens.length > 0);
  for (const secret of [seed, guest.token, ...tokens]) {
    assert(!text.includes(secret));
  }

  // The guest's copy merges into no table of somebody else's, and then into their own.
  const first = await phone.takeIn(text);
  assert.equal(first.codes[0], own);
  assert.notEqual(first.codes[1], guest.code);
  assert.deepEqual((await phone.takeIn(text)).codes, first.codes);
});

/** Runs in the page, and overwrites the last entry that the app has of its one table. */
async function damageLastEntry() {
  const opening = indexedDB.open(`dicecup ${location.pathname}`);
  await new Promise((resolve) => opening.addEventListener("success", resolve));
  const transaction = opening.result.transaction("entries", "readwrite");
  const search = transaction.objectStore("entries").openCursor(null, "prev");
  search.onsuccess = () => search.result.update({ ...search.result.value, entry: "{" });
  await new Promise((resolve) => transaction.addEventListener("complete", resolve));
  opening.result.close();
}

test("a damaged table is copied in part, and an earlier copy opens beside it", async () => {
  const phone = await Phone.at(BASES["the app"]);
  const code = await phone.openBook("Sundays", "Ann, Bob", "500 600");
  await phone.api("PATCH", `tables/${code}`, { name: "Mondays" });
  const whole = await phone.download();
  await phone.page.evaluate(damageLastEntry);

  const partial = await phone.download();
  const shown = await report(phone.page);
  assert.equal(shown.heading, "The copy does not have everything");
  assert.match(shown.lines[1], /only what could still be read/);
  const other = await Phone.at(server.url);
  assert.match((await other.takeIn(partial)).lines[0], /Results added: 1.*could still be read/);

  const restored = await phone.takeIn(whole);
  assert.match(restored.lines[0], /^A new table. Results added: 1/);
  assert.deepEqual((await phone.takeIn(whole)).codes, restored.codes);
});

test("a table that a release remembered is found by its code", async () => {
  const opened = await table(server, "lcr", { players: "Ann, Bob" }, { start: false });
  const phone = await Phone.at(server.url);
  await giveToken(phone.page, opened.token);
  await phone.store("recent", [{ code: opened.code, title: "LCR", names: "", host: true }]);
  const { lines, codes } = await phone.takeIn(await phone.download());
  assert.deepEqual(lines, ["Nothing new."]);
  assert.deepEqual(codes, [opened.code]);
});

test("a server's limits are told, double no book, and leave the rest for later", async (t) => {
  const strict = await party("--tables-per-hour", "4");
  t.after(strict.close);
  const phone = await Phone.at(strict.server.url, strict.device);
  async function restartWith(...flags) {
    await strict.server.kill();
    strict.server.flags = flags;
    await strict.server.start();
  }

  const limited = await phone.takeIn(RELEASED_COPY);
  assert.equal(limited.heading, "Not all of the copy was taken in");
  assert.equal(
    limited.lines.filter((line) => /Too many tables.*Keep the file/.test(line)).length,
    5,
  );

  await restartWith("--changes-per-minute", "1");
  const firstFour = JSON.parse(RELEASED_COPY);
  firstFour.tables.length = 4;
  const { lines } = await phone.takeIn(firstFour);
  assert.match(lines[3], /Too many changes.*Keep the file/);
  await phone.listed(4);

  await restartWith();
  assert.equal((await phone.takeIn(RELEASED_COPY)).heading, "What the copy brought");
  await phone.listed(9);
});

// The Records page.

testInBoth("the Records page takes in a copy of its book, and of no other", async (base) => {
  const phone = await Phone.at(base);
  const { page } = phone;
  const code = await phone.openBook("Sundays", "Ann, Bob", "500 600");
  const other = await Phone.at(BASES["the app"]);
  await other.openBook("Club", "Cy, Dee", "100 200");
  const strange = await other.download();
  const [otherCode] = (await other.takeIn(await phone.download())).codes;
  const game = "game = blitz; players = Ann, Bob; result 700 900";
  await other.api("POST", `tables/${otherCode}/past-games`, game);

  await phone.visit(`/t/${code}/records`);
  await page.getByText("Add past games, or take a copy in").click();
  await bringFile(page, asFile(strange));
  assert.match((await report(page)).lines[0], /a copy of another record book/);
  await bringFile(page, asFile(await other.download()));
  await page.getByText("Results added: 1.").waitFor();
  assert.deepEqual(await standings(page), [
    ["1 Bob", "2"],
    ["2 Ann", "0"],
  ]);
});

testInBoth(
  "two books are joined, and the other table is deleted if it is unchanged",
  async (base) => {
    const phone = await Phone.at(base);
    const { page } = phone;
    const club = await phone.openBook("Club", "Bob, Cy", "900 100");
    const code = await phone.openBook("Sundays", "Ann, Bob", "500 600");
    await phone.visit(`/t/${code}/records`);
    await page.getByText("Join two books").click();
    const option = page.locator("option", { hasText: "Club · Bob and Cy" });
    await page.getByLabel("The other book").selectOption(await option.getAttribute("value"));
    const questions = collectQuestions(page);
    await press(page, "Join the books");
    const { heading, lines } = await report(page);
    assert.match(questions[0], /^Join the book of Club/);
    assert.equal(heading, "The books are joined");
    assert.deepEqual(lines, ["Results added: 1. People added: 1."]);
    assert.deepEqual((await standings(page))[0], ["1 Bob", "2"]);
    assert.match(await page.locator("#joins").textContent(), /Two entries named Bob count as one/);

    const game = "game = blitz; players = Bob, Cy; result 700 300";
    await phone.api("POST", `tables/${club}/past-games`, game);
    await press(page, "Delete the other table");
    await page.locator("#toast", { hasText: "has changed since" }).click();
    await press(page, "Join the books");
    await until("it is joined", async () => (await standings(page))[0][1] === "3");
    await press(page, "Delete the other table");
    await page.locator("#toast", { hasText: "The other table is deleted." }).waitFor();
    await page.getByRole("heading", { name: "Sundays" }).waitFor();
    assert.deepEqual(await phone.listed(1), [code]);
  },
);

test("a book from a file is joined, and its later copies merge into the joint one", async () => {
  const other = await Phone.at(BASES["the app"]);
  const club = await other.openBook("Club", "Bob, Cy", "900 100");
  const phone = await Phone.at(server.url);
  const { page } = phone;
  const code = await phone.openBook("Sundays", "Ann, Bob", "500 600");
  await phone.visit(`/t/${code}/records`);
  await page.getByText("Join two books").click();
  await page.getByLabel("Or one from a copy").setInputFiles(asFile(await other.download()));
  await page
    .locator("#join-books option:checked", { hasText: "Club" })
    .waitFor({ state: "attached" });
  await press(page, "Join the books");
  assert.equal((await report(page)).heading, "The books are joined");
  assert(!(await has(page, "#delete-other:visible")));

  await other.api(
    "POST",
    `tables/${club}/past-games`,
    "game = blitz; players = Bob, Cy; result 700 300",
  );
  const { lines, codes } = await phone.takeIn(await other.download());
  assert.match(lines[0], /^Results added: 1\./);
  assert.deepEqual(codes, [code]);
});
