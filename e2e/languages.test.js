// In every language, the longest texts fit a phone that is 320 px wide.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { after, test } from "node:test";
import {
  SMALL_PHONE,
  catchUp,
  fastForward,
  giveToken,
  names,
  openPanel,
  party,
  table,
  unfoldAll,
  visit,
} from "./harness.js";

const { server, device, close } = await party();
after(close);

/** Runs in the page, and lists the controls and headings whose text sticks out of them. */
function findOverflows() {
  const selector = "button, .button, label, h1, h2, summary, .game, .way, .shout, .awards li";
  const found = [];
  for (const part of document.querySelectorAll(selector)) {
    const isDisplayed = part.offsetParent && part.clientWidth > 0;
    // A die has no text, and the sides of its cube lie outside its box.
    if (isDisplayed && part.textContent !== "" && part.scrollWidth > part.clientWidth + 2) {
      found.push(part.textContent);
    }
  }
  if (document.documentElement.scrollWidth > innerWidth) {
    found.push("it scrolls sideways");
  }
  return found;
}

const paper = await table(server, "ten-turns", { players: names(4), first: 1 }, { rolls: "real" });
const pastGame = "game = zilch; players = Ann, Bob; result 500 50";
await server.api("POST", `tables/${paper.code}/past-games`, pastGame, paper.token);

const URLS = [
  "/",
  "/new?game=zilch",
  "/new?game=421",
  "/learn?game=421",
  "/puzzle",
  "/profile",
  "/odds",
  "/card?target=1000",
  `/t/${paper.code}/records`,
  `/t/${paper.code}`,
];

for (const locale of readdirSync(`${import.meta.dirname}/../crates/words/languages`)) {
  test(`${locale} fits`, async () => {
    const page = await device("phone", { locale, viewport: SMALL_PHONE });
    const found = [];
    async function check(what) {
      await unfoldAll(page, "details");
      for (const text of await page.evaluate(findOverflows)) {
        found.push(`${what}: ${text}`);
      }
    }

    await giveToken(page, paper.token);
    for (const url of URLS) {
      await visit(page, url);
      await check(url);
    }
    assert.equal(await page.locator("html").getAttribute("lang"), locale);
    for (const panel of ["paper", "menu", "players", "settings"]) {
      await openPanel(page, panel);
      await check(panel);
    }

    const rules = { players: 3, tokens: 6, start: [2, 2, 2] };
    const cafe = await table(server, "421", rules, { hints: true });
    await giveToken(page, cafe.token);
    await visit(page, `/t/${cafe.code}`);
    await catchUp(page, await fastForward(server, cafe, (round) => round.next.choices));
    await check("421 at a choice");
    await catchUp(page, await fastForward(server, cafe));
    await check("421 at the end");

    assert.deepEqual(found, []);
    await page.context().close();
  });
}
