// A round on the server's pages and in the app, in each of the three engines.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ENGINES } from "./engines.js";
import { Server, until } from "./harness.js";
import { StaticHost } from "./static-host.js";

/** A page may be on its way out, or a control just gone or shielded, so each step is tried until it has worked. */
const eventually = (what, attempt) => until(what, () => attempt().catch(() => false), 120_000);

async function open(browser, url) {
  await browser.go(url);
  await eventually("the page is ready", () =>
    browser.run(() => "ready" in document.documentElement.dataset),
  );
}

const result = (browser) => browser.run(() => document.querySelector("#felt.over h2")?.textContent);

async function playRound(browser, base) {
  await open(browser, `${base}/new?game=neighbor&chips=2`);
  await browser.click(".launch button");
  const headline = await eventually(
    "the round ends",
    async () => (await result(browser)) || browser.click("#roll").then(() => false),
  );
  assert.match(headline, /Player \d wins/);
  assert.equal(await browser.run(() => document.documentElement.scrollHeight - innerHeight), 0);
  assert.equal(
    await browser.run(() =>
      getComputedStyle(document.querySelector("#panel")).backgroundColor.startsWith("rgb("),
    ),
    true,
  );
  return headline;
}

for (const [name, launch] of Object.entries(ENGINES)) {
  test(`${name} plays at a server and in the app, which then opens with its host stopped`, async (t) => {
    const [server, host] = [new Server([]), await new StaticHost().start()];
    await server.start();
    t.after(() => [host.stop(), server.remove()]);
    const browser = await launch();
    t.after(() => browser.close());
    await playRound(browser, `http://127.0.0.1:${server.port}`);

    const headline = await playRound(browser, `${host.url}?`);
    await eventually("the app is kept", () =>
      browser.run(() => Boolean(navigator.serviceWorker.controller)),
    );
    const address = await browser.run(() => location.href);
    host.stop();
    await open(browser, host.url);
    await open(browser, address);
    assert.equal(await result(browser), headline);
  });
}
