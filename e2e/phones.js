// What the tests of the app share: a static host, and a browser that can be closed and started.

import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { after } from "node:test";
import { chromium } from "playwright-core";
import {
  SIZES,
  chromiumOptions,
  launch,
  tapMove,
  temporaryFolder,
  visit,
  watch,
} from "./harness.js";
import { StaticHost } from "./static-host.js";

const profiles = temporaryFolder();
const faults = [];
after(() => {
  rmSync(profiles, { recursive: true });
  assert.deepEqual(faults, []);
});

/** Starts a static host for the app, until the test `t` ends. */
export async function startHost(t) {
  const host = await new StaticHost().start();
  t.after(() => host.stop());
  return host;
}

/** Starts a browser that keeps its `profile` when it is closed, and returns its page. */
export async function startPhone(t, profile = t.name) {
  const context = await chromium.launchPersistentContext(join(profiles, profile), {
    ...chromiumOptions(),
    viewport: SIZES.phone,
    reducedMotion: "reduce",
    locale: "en-US",
  });
  t.after(() => context.close());
  watch(context, faults);
  return context.pages()[0];
}

export function waitForServiceWorker(page) {
  return page.waitForFunction(() => navigator.serviceWorker.controller);
}

/** What each seat holds. Where that is shown as money, it is the number of chips that are drawn. */
export function chips(page) {
  return page.locator(".holding b").evaluateAll((figures) => {
    return figures.map(({ textContent, parentElement: holding }) => {
      const isMoney = /\p{Currency_Symbol}/u.test(textContent);
      return isMoney ? String(holding.querySelectorAll(".chips i").length) : textContent;
    });
  });
}

/** Starts a game for two people that is too long to end, and makes its first move. */
export async function startLongGame(page, host) {
  await visit(page, `${host.url}?/new?game=neighbor&chips=50`);
  await launch(page);
  await tapMove(page);
}

export function runningEdition(page) {
  return page.evaluate(() => document.documentElement.dataset.start.split("/")[0]);
}

/** The worker that stands in for the server on `page`. */
export function workerOf(page) {
  return page.workers().findLast((candidate) => candidate.url().endsWith("/worker.js"));
}
