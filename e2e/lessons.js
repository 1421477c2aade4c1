// A beginner's way through the trainer, which is the same on a server and in the app.

import assert from "node:assert/strict";
import {
  follow,
  has,
  idle,
  launch,
  moveShows,
  press,
  tapMove,
  typeNames,
  until,
  version,
  visit,
} from "./harness.js";

const ROUND_LIMIT_MS = 60_000;

/** Plays, practises and prints, starting from the trainer's page for a short game of Blitz. */
export async function learn(page) {
  const trainer = page.url();
  await playWithCoach(page);
  await visit(page, trainer);
  await practiseMistake(page);
  await printCard(page);
}

/** Rolls on with every die that scores, which is sure to be a mistake before long. */
export async function playRecklessly(page) {
  if (await has(page, "#start")) {
    await press(page, "Next round");
    return;
  }
  const before = await version(page);
  if (!(await has(page, "#pick-all:visible"))) {
    await tapMove(page);
    return;
  }
  await page.locator("#pick-all").click();
  await page.locator('[data-move^="keep"]:visible').click();
  await moveShows(page, before);
}

async function playWithCoach(page) {
  await follow(page, "Play a bot, with the coach");
  await typeNames(page, "Ann");
  await launch(page);

  async function playUnlessCoachObjects() {
    await idle(page);
    if (await has(page, "#verdict b")) {
      return true;
    }
    await playRecklessly(page);
    return false;
  }
  await until("a mistake is named", playUnlessCoachObjects, ROUND_LIMIT_MS);
  const verdict = await page.locator("#verdict").textContent();
  assert.match(verdict, /points better to .* fails? \d+% of the time/);

  async function playAndLookForGrade() {
    await tapMove(page);
    return has(page, "#grade");
  }
  await until("the round is graded", playAndLookForGrade, ROUND_LIMIT_MS);
}

async function mistakesDue(page) {
  const text = await page.locator("#due").textContent();
  return Number(text.match(/\d+/)?.[0] ?? 0);
}

/** Answers the drill on `page`. A move's button is hidden until its dice are picked. */
export async function answerDrill(page, isRight) {
  const answers = page.locator(`[data-answer]${isRight ? "[data-right]" : ":not([data-right])"}`);
  const move = await answers.first().getAttribute("data-answer");
  await page.locator(`#drill [data-move="${move}"]`).dispatchEvent("click");
}

async function practiseMistake(page) {
  await page.locator("#progress svg").waitFor();
  const before = await mistakesDue(page);
  assert(before > 0);

  await answerDrill(page, true);
  await page.getByText("Right: the best move").locator("visible=true").waitFor();
  assert.equal(await mistakesDue(page), before - 1);

  await press(page, "Next");
  await page.locator("#pick-all").click();
}

async function printCard(page) {
  await follow(page, "A card to print");
  assert.match(await page.locator("#fares").textContent(), /wins about 4\d\.\d%/);
  const margin = { top: "1cm", bottom: "1cm", left: "1cm", right: "1cm" };
  const pdf = await page.pdf({ format: "Letter", margin });
  const pdfPages = pdf.toString("latin1").match(/\/Type \/Page\b/g);
  assert.equal(pdfPages.length, 1);
}
