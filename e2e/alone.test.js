// The first minute and the next day: the home page, lessons, the opponents and the puzzle.

import assert from "node:assert/strict";
import { test } from "node:test";
import { copyOf } from "./copies.js";
import {
  arriveAtTable,
  fillHouseRules,
  follow,
  has,
  idle,
  launch,
  press,
  ready,
  tapMove,
  typeNames,
  until,
  visit,
} from "./harness.js";
import { answerDrill, playRecklessly } from "./lessons.js";
import { startHost, startPhone, waitForServiceWorker } from "./phones.js";
import { BASES, Phone, testInBoth } from "./two-places.js";

const FIRST_SCREEN = { width: 390, height: 844 };
const GAME_LIMIT_MS = 180_000;

/** Makes each move that the lesson on `page` asks for, and returns its sentences. */
async function takeLesson(page) {
  const sentences = [];
  for (;;) {
    const sentence = await page.locator("#teaching").textContent();
    sentences.push(sentence);
    if (await has(page, "#step [data-play-alone]")) {
      return sentences;
    }
    const isChoice = await has(page, "#nudge");
    const wanted = isChoice ? await page.locator("#nudge").getAttribute("data-wanted") : "roll";
    await pickDice(page, wanted.match(/\d/g) ?? []);
    await page.locator(`#step [data-move="${wanted}"]:visible`).click();
    await page.locator("#teaching", { hasNotText: sentence }).waitFor();
  }
}

/** Taps dice until just those with these `faces` are picked. */
async function pickDice(page, faces) {
  const left = [...faces];
  for (const die of await page.locator("#step button[data-face]").all()) {
    const index = left.indexOf(await die.getAttribute("data-face"));
    if (index >= 0) {
      left.splice(index, 1);
    }
    if (((await die.getAttribute("aria-pressed")) === "true") !== index >= 0) {
      await die.click();
    }
  }
}

/** Plays Tiko until it is beaten in a round that has a mistake. */
async function beatTikoWithMistake(page) {
  async function playOn() {
    await idle(page);
    if (await has(page, "#felt.over")) {
      await page.locator("#grade").waitFor({ state: "attached" });
      if ((await has(page, "#invitation")) && (await has(page, "#worst-mistake"))) {
        return true;
      }
      await page.locator("#start").click();
      await page.locator("#felt:not(.over)").waitFor();
    } else if (Math.random() < 0.2) {
      await playRecklessly(page);
    } else {
      await tapMove(page);
    }
    return false;
  }
  await until("Tiko is beaten", playOn, GAME_LIMIT_MS);
}

/** Answers the decisions that are left of the puzzle on `page`, each rightly or not. */
async function answerPuzzle(page, ...marks) {
  for (const isRight of marks) {
    await page.locator("#drill .controls").waitFor();
    await answerDrill(page, isRight);
    await press(page, "Next");
    await page.locator("[data-answer]:visible").waitFor({ state: "detached" });
  }
}

async function assertOnFirstScreen(locator) {
  const { y, height } = await locator.boundingBox();
  assert(y + height <= FIRST_SCREEN.height, `it ends at ${y + height}`);
}

async function playComputer(phone, query) {
  await phone.visit(`/new?${query}`);
  await press(phone.page, "Play the computer");
  return arriveAtTable(phone.page);
}

test("offline, a newcomer learns, wins, sees a mistake, and comes back the next day", async (t) => {
  const host = await startHost(t);
  const page = await startPhone(t);
  await page.setViewportSize(FIRST_SCREEN);
  await visit(page, host.url);
  await waitForServiceWorker(page);
  host.stop();
  await page.context().setOffline(true);

  await follow(page, /^Farkle/);
  await assertOnFirstScreen(page.getByRole("button", { name: "Play the computer" }));
  await follow(page, "Show me how");
  assert.match((await takeLesson(page)).at(-1), /Farkle and loses/);

  // A whole game would take minutes.
  await visit(page, `${host.url}?/new?game=farkle&target=1500`);
  await press(page, "Play the computer");
  await arriveAtTable(page);
  await page.getByText("Which side of the die is the top?").waitFor();
  await beatTikoWithMistake(page);
  await page.getByRole("button", { name: "Next: play Rumba" }).waitFor();
  await follow(page, "See your worst mistake");
  await page.locator("#drill").waitFor();

  await page.clock.setFixedTime(Date.now() + 86_400_000);
  await visit(page, host.url);
  await assertOnFirstScreen(page.locator("[data-play-again]"));
  await assertOnFirstScreen(page.locator("#today"));
  await visit(page, `${host.url}?/profile`);
  assert.match(await page.locator(".record.beaten").textContent(), /^[1-9]\d* won/);
});

for (const game of ["lcr", "neighbor", "blitz", "421"]) {
  test(`the lesson on ${game} is played to its end, and enters no book`, async () => {
    const phone = await Phone.at(BASES["the app"]);
    await phone.visit(`/learn?game=${game}`);
    assert((await takeLesson(phone.page)).length >= 4);
    assert.deepEqual(await phone.api("GET", "tables"), []);
  });
}

test("a lesson says which move it wants, and waits for it", async () => {
  const { page } = await Phone.at(BASES["a server"]);
  await visit(page, "/learn?game=blitz");
  await page.locator("#roll").click();
  await pickDice(page, ["1"]);
  await page.locator('[data-move="keep 1"]').click();
  await page.getByText("Three 4s score 400").waitFor();
  await pickDice(page, ["4", "4", "4"]);
  await page.locator('[data-move="keep 4 4 4"]').click();
  await page.getByText("That is allowed too").waitFor();
  assert(await has(page, '[data-move="bank 4 4 4"]'));
});

testInBoth("all games alone share one book, and none is dropped unasked", async (base) => {
  const phone = await Phone.at(base);
  const { page } = phone;
  const code = await playComputer(phone, "game=farkle");
  await tapMove(page);

  await phone.visit("/new?game=421");
  await press(page, "Play the computer");
  await press(page, "Continue it");
  assert.equal(await arriveAtTable(page), code);
  assert.equal((await phone.api("GET", `tables/${code}`)).round.game, "blitz");

  await page.goBack();
  await ready(page);
  await page.locator("#opponents label", { hasText: "Nonna" }).click();
  await page.getByRole("button", { name: "Play the computer" }).dblclick();
  await press(page, "Abandon it, and start this one");
  assert.equal(await arriveAtTable(page), code);
  const { round, round_number } = await phone.api("GET", `tables/${code}`);
  assert.deepEqual([round.game, round.players, round_number], ["421", ["Challenger", "Nonna"], 2]);
  assert.deepEqual(await phone.listed(1), [code]);
});

testInBoth("the home page continues a game, and plays it again in the same book", async (base) => {
  const phone = await Phone.at(base);
  const { page } = phone;
  await page.setViewportSize(FIRST_SCREEN);
  await phone.setUp("Ann", "Bob");
  const code = await launch(page);
  await phone.play(code, "550");

  await phone.visit("/");
  const resume = page.getByRole("link", { name: /^Continue Blitz/ });
  assert.match(await resume.textContent(), /Bob's turn.*Ann\s550.*Bob\s0/);
  await assertOnFirstScreen(resume);

  await phone.play(code, "result");
  await phone.visit("/");
  await page.getByRole("button", { name: /^Play again/ }).dblclick();
  assert.equal(await arriveAtTable(page), code);
  assert.equal((await phone.api("GET", `tables/${code}`)).round_number, 2);
});

testInBoth("setup remembers the last choices, and offers the usual rules", async (base) => {
  const phone = await Phone.at(base);
  const { page } = phone;
  await phone.visit("/new?game=farkle");
  await fillHouseRules(page, { target: 3000 });
  await typeNames(page, "Ann", "Bob");
  await launch(page);

  await phone.visit("/new?game=farkle");
  const target = page.locator('[name="rules.target"]');
  assert.equal(await target.inputValue(), "3000");
  await page.locator("#usual-rules").click();
  assert.equal(await target.inputValue(), "10000");
});

testInBoth("the puzzle goes on after a reload, and keeps a streak of days", async (base) => {
  const phone = await Phone.at(base);
  const { page } = phone;
  await page.clock.setFixedTime("2027-03-01T20:00");
  await phone.visit("/puzzle");
  await answerPuzzle(page, true, false);
  await phone.visit("/puzzle");
  await answerPuzzle(page, true, true, true);
  assert.match(await page.locator("#share").inputValue(), /1 Mar 2027 🟩⬜🟩🟩🟩 4\/5$/u);

  for (const [day, expected] of [
    ["02", /Five close decisions in Farkle. One day so far/],
    ["03", /Five close decisions in Farkle.$/],
  ]) {
    await page.clock.setFixedTime(`2027-03-${day}T08:00`);
    await phone.visit("/");
    await page.locator(".hero.unseen").waitFor({ state: "attached" });
    assert.match(await page.locator("#today").textContent(), expected);
  }
});

test("the puzzles and the games alone of two devices come together in a copy", async () => {
  const phones = [await Phone.at(BASES["the app"]), await Phone.at(BASES["a server"])];
  for (const [index, phone] of phones.entries()) {
    const code = await playComputer(phone, "game=lcr&chips=1");
    await until(
      "the round ends",
      async () => {
        await tapMove(phone.page);
        return has(phone.page, "#felt.over");
      },
      GAME_LIMIT_MS,
    );
    assert.deepEqual(await phone.listed(1), [code]);
    await phone.takeIn(copyOf({ puzzles: [{ date: `2027-03-0${index + 1}`, marks: "11111" }] }));
  }

  const [old, fresh] = phones;
  await fresh.takeIn(await old.download());
  await fresh.listed(1);
  await fresh.page.clock.setFixedTime("2027-03-02T20:00");
  await fresh.visit("/profile");
  const figure = (name) => fresh.page.locator(".career div", { hasText: name }).locator("dd");
  assert.equal(await figure("Games").textContent(), "2");
  assert.equal(await figure("Puzzle days").textContent(), "2");
});
