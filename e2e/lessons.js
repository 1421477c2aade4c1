// A beginner's way through the trainer, which is the same on a server and in the app.

import assert from "node:assert/strict";
import { follow, idle, launch, press, ready, tapMove, until, version } from "./harness.js";

/** From the trainer's page for a short game of Blitz. */
export async function learn(page) {
  const trainer = page.url();
  await follow(page, "Play a bot, with the coach");
  await page.locator("#names input").first().fill("Ann");
  await launch(page);
  // Rolling on with every die that scores, until the coach objects, is sure to be a mistake before long.
  await until(
    "a mistake is named",
    async () => {
      await idle(page);
      if (await page.locator("#verdict b").count()) return true;
      if (await page.locator("#start").count()) return void (await press(page, "Next round"));
      const before = await version(page);
      if (!(await page.locator("#pick-all:visible").count())) return void (await tapMove(page));
      await page.locator("#pick-all").click();
      await page.locator('[data-move^="keep"]:visible').click();
      await until("the move shows", async () => (await version(page)) > before);
    },
    60_000,
  );
  assert.match(
    await page.locator("#verdict").textContent(),
    /points better to .* fails? \d+% of the time/,
  );
  await until(
    "the round is graded",
    async () => (await tapMove(page), page.locator("#grade").count()),
    60_000,
  );

  await page.goto(trainer);
  await ready(page);
  await page.locator("#progress svg").waitFor();
  const due = async () => Number((await page.locator("#due").textContent()).match(/\d+/)?.[0] ?? 0);
  const before = await due();
  assert(before > 0);
  const right = await page.locator("[data-answer][data-right]").first().getAttribute("data-answer");
  await page
    .locator("#drill .controls")
    .evaluate((controls, move) => controls.querySelector(`[data-move="${move}"]`).click(), right);
  await page.getByText("Right: the best move").locator("visible=true").waitFor();
  assert.equal(await due(), before - 1);
  await press(page, "Next");
  await page.locator("#pick-all").click();

  await follow(page, "A card to print");
  assert.match(await page.locator("#fares").textContent(), /wins about 4\d\.\d%/);
  const pdf = await page.pdf({
    format: "Letter",
    margin: { top: "1cm", bottom: "1cm", left: "1cm", right: "1cm" },
  });
  assert.equal(pdf.toString("latin1").match(/\/Type \/Page\b/g).length, 1);
}
