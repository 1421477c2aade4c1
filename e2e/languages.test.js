// In every language, the longest texts fit a phone that is 320 px wide.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { after, test } from "node:test";
import { fastForward, names, party, table, until, version, visit } from "./harness.js";

const { server, device, close } = await party();
after(close);

/** Controls and headings whose text sticks out of them, and a page that scrolls sideways. */
function overflows() {
  const parts = [
    ...document.querySelectorAll(
      "button, .button, label, h1, h2, summary, .game, .way, .shout, .awards li",
    ),
  ];
  const sticksOut = (part) =>
    part.offsetParent && part.clientWidth > 0 && part.scrollWidth > part.clientWidth + 2;
  const found = parts.filter(sticksOut).map((part) => part.textContent);
  return document.documentElement.scrollWidth > innerWidth
    ? [...found, "it scrolls sideways"]
    : found;
}

const paper = await table(server, "ten-turns", { players: names(4), first: 1 }, { rolls: "real" });
await server.api(
  "POST",
  `tables/${paper.code}/past-games`,
  "game = zilch; players = Ann, Bob; result 500 50",
  paper.token,
);

for (const locale of readdirSync(`${import.meta.dirname}/../crates/words/languages`)) {
  test(`${locale} fits`, async () => {
    const [page, found] = [
      await device("phone", { locale, viewport: { width: 320, height: 568 } }),
      [],
    ];
    async function check(what) {
      await page
        .locator("details")
        .evaluateAll((all) => all.forEach((details) => (details.open = true)));
      found.push(...(await page.evaluate(overflows)).map((text) => `${what}: ${text}`));
    }
    const sit = ({ token }) =>
      page.context().addCookies([{ name: "dicecup", value: token, url: server.url }]);
    await sit(paper);
    for (const url of [
      "/",
      "/new?game=zilch",
      "/new?game=421",
      "/odds",
      "/card?target=1000",
      `/t/${paper.code}/records`,
      `/t/${paper.code}`,
    ])
      await visit(page, url).then(() => check(url));
    assert.equal(await page.locator("html").getAttribute("lang"), locale);
    for (const panel of ["paper", "menu", "players", "settings"]) {
      await page
        .locator("#open-menu")
        .evaluate(
          (button, panel) => Object.assign(button.dataset, { panel }) && button.click(),
          panel,
        );
      await page.locator(`#panel-${panel}`).waitFor();
      await check(panel);
    }
    const cafe = await table(
      server,
      "421",
      { players: 3, tokens: 6, start: [2, 2, 2] },
      { hints: true },
    );
    await sit(cafe);
    await visit(page, `/t/${cafe.code}`);
    for (const done of [(round) => round.next.choices, () => false]) {
      const reached = await fastForward(server, cafe, done);
      await until("the page catches up", async () => (await version(page)) >= reached.version);
      await check("421");
    }
    assert.deepEqual(found, []);
    await page.context().close();
  });
}
