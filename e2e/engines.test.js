// A round on the server's pages and in the app, in each of the three engines.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ENGINES } from "./engines.js";
import { Server, until } from "./harness.js";
import { StaticHost } from "./static-host.js";

/**
 * Tries `attempt` until it returns something true. An error only means another try, because a page
 * may be on its way out, or a control may just have gone or be shielded.
 */
function eventually(what, attempt) {
  return until(what, () => attempt().catch(() => false), 120_000);
}

async function open(browser, url) {
  await browser.go(url);
  await eventually("the page is ready", () =>
    browser.run(() => "ready" in document.documentElement.dataset),
  );
}

function readHeadline(browser) {
  return browser.run(() => document.querySelector("#felt.over h2")?.textContent);
}

/** Plays a short round at the site whose paths start with `base`, and returns its headline. */
async function playRound(browser, base) {
  await open(browser, `${base}/new?game=neighbor&chips=2`);
  await browser.click(".launch button");
  const headline = await eventually("the round ends", async () => {
    const shown = await readHeadline(browser);
    if (!shown) {
      await browser.click("#roll");
    }
    return shown;
  });
  assert.match(headline, /Player \d wins/);

  const overflow = await browser.run(() => document.documentElement.scrollHeight - innerHeight);
  assert.equal(overflow, 0);
  const panelColour = await browser.run(
    () => getComputedStyle(document.querySelector("#panel")).backgroundColor,
  );
  assert.match(panelColour, /^rgb\(/, "the panel is opaque");
  return headline;
}

/** Every setting in a game `file`. Its moves are left out, since a table may have begun to roll. */
function settingsOf(file) {
  const settings = file.split("\n").filter((line) => line.includes(" = "));
  return settings.filter((line) => !/^(commit|entropy) = /.test(line)).join("\n");
}

/** Picks Zilch on Farkle's page, starts, goes Back and starts again. Both games must be Zilch. */
async function startTwice(browser, server) {
  await open(browser, `${server.localUrl}/new?game=farkle`);
  await browser.click("#which-rules summary");
  await browser.click(".presets label:nth-of-type(4)");
  const files = [];
  for (let time = 0; time < 2; time++) {
    const code = await eventually("the table opens", async () => {
      const path = await browser.run(() => location.pathname);
      if (path === "/new") {
        await browser.click(".launch button");
      }
      return path.split("/")[2];
    });
    files.push(await server.api("GET", `tables/${code}/record`));
    await browser.run(() => history.back());
    await eventually("the page is back", () =>
      browser.run(() => document.querySelector("[data-ready] #title")?.textContent === "Zilch"),
    );
  }
  const [first, second] = files.map(settingsOf);
  assert.match(first, /^game = zilch$/m);
  assert.equal(second, first);
}

for (const [name, launch] of Object.entries(ENGINES)) {
  test(`${name} plays at a server and in the app, which then opens with no host`, async (t) => {
    const host = await new StaticHost().start();
    t.after(() => host.stop());
    const server = new Server([]);
    await server.start();
    t.after(() => server.remove());
    const browser = await launch();
    t.after(() => browser.close());
    await playRound(browser, server.localUrl);
    await startTwice(browser, server);

    const headline = await playRound(browser, `${host.url}?`);
    await eventually("the app is kept", () =>
      browser.run(() => Boolean(navigator.serviceWorker.controller)),
    );
    const address = await browser.run(() => location.href);
    host.stop();
    await open(browser, host.url);
    await open(browser, address);
    assert.equal(await readHeadline(browser), headline);
  });
}
