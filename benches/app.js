// The app's size and speed, for docs/app.md.
// Usage: cargo xtask app && cargo build --release && node benches/app.js

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { SIZES, chromiumOptions, launch, visit } from "../e2e/harness.js";
import { APP, StaticHost } from "../e2e/static-host.js";

/** How many times slower the CPU is made, to stand in for a phone's. */
const SLOWDOWN = 4;
const VISITS = 7;
const TAPS = 100;

/** The time that `share` of the `times` are below, in whole milliseconds. */
function quantile(times, share) {
  const sorted = times.toSorted((a, b) => a - b);
  return Math.round(sorted[Math.floor(share * times.length)]);
}

/** Runs in the page, and notes when it was ready and had a drill, and the worker's last time. */
function installProbes() {
  const observer = new MutationObserver(() => {
    window.readyAt = performance.now();
  });
  observer.observe(document, { subtree: true, attributeFilter: ["data-ready"] });

  const drillObserver = new MutationObserver(() => {
    if (document.querySelector("#drill")) {
      window.drillAt = performance.now();
      drillObserver.disconnect();
    }
  });
  drillObserver.observe(document, { subtree: true, childList: true });

  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      this.addEventListener("message", (event) => {
        window.workerTime = event.timeStamp - this.askedAt;
      });
    }

    postMessage(message) {
      this.askedAt = performance.now();
      super.postMessage(message);
    }
  };
}

/** Runs in the page, and times one tap until the table shows the next version. */
async function timeTap() {
  const table = document.querySelector("#table");
  const versionBefore = table.dataset.version;
  const start = performance.now();
  const times = await new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (table.dataset.version !== versionBefore) {
        observer.disconnect();
        resolve({ total: performance.now() - start, inWorker: window.workerTime });
      }
    });
    observer.observe(table, { attributes: true });
    document.querySelector("#roll, #start").click();
  });
  // What follows the move must not slow the next tap.
  await new Promise((resolve) => setTimeout(resolve, 200));
  return times;
}

/** Visits `url`, and returns how long the page took to become ready. */
async function timeVisit(page, url) {
  await visit(page, url);
  return page.evaluate(() => window.readyAt);
}

function measureSize() {
  let size = 0;
  for (const entry of readdirSync(APP, { recursive: true, withFileTypes: true })) {
    if (entry.isFile()) {
      size += gzipSync(readFileSync(join(entry.parentPath, entry.name))).length;
    }
  }
  console.log(`size: ${size} bytes gzipped`);
}

async function measureVisits(page, site) {
  const times = [];
  while (times.length < VISITS) {
    times.push(await timeVisit(page, site));
  }
  console.log(`ready on a later visit: ${quantile(times, 0.5)} ms, the median of ${VISITS}`);
}

async function measureTaps(page, site) {
  await visit(page, `${site}?/new?game=neighbor&chips=50`);
  await launch(page);
  const taps = [];
  while (taps.length < TAPS) {
    taps.push(await page.evaluate(timeTap));
  }

  const measured = taps.map((tap) => tap.total);
  console.log(
    `from a tap to the new state: median ${quantile(measured, 0.5)} ms, ` +
      `95th percentile ${quantile(measured, 0.95)} ms`,
  );
  // Chromium slows only the page's own thread, so the worker's share is slowed by arithmetic.
  const scaled = taps.map((tap) => tap.total + (SLOWDOWN - 1) * tap.inWorker);
  console.log(
    `  with the worker's share, disk included, times ${SLOWDOWN}: ` +
      `${quantile(scaled, 0.5)} ms and ${quantile(scaled, 0.95)} ms`,
  );
}

/** The device must have solved nothing yet. */
async function measurePuzzle(page, site) {
  await visit(page, `${site}?/puzzle`);
  await page.waitForFunction(() => window.drillAt);
  const time = await page.evaluate(() => window.drillAt);
  console.log(`the first decision of a first puzzle: ${Math.round(time)} ms`);
}

async function measureSolving(page, site, game) {
  const args = ["odds", game, "--players", "2", "--exact", "--threads", "1"];
  const start = performance.now();
  execFileSync(join(APP, "../release/dicecup"), args);
  const native = performance.now() - start;

  // The second visit finds the solution stored, so the difference is the time that solving takes.
  const first = await timeVisit(page, `${site}?/odds?game=${game}&players=2`);
  const second = await timeVisit(page, page.url());
  const solving = first - second;
  console.log(
    `solving ${game}: ${Math.round(solving)} ms, ${(solving / native).toFixed(1)} times ` +
      `the command's ${Math.round(native)} ms on one thread; once kept, ${Math.round(second)} ms`,
  );
}

measureSize();

const host = await new StaticHost().start();
const profile = mkdtempSync(join(tmpdir(), "dicecup-"));
const browser = await chromium.launchPersistentContext(profile, {
  ...chromiumOptions(),
  viewport: SIZES.phone,
  reducedMotion: "reduce",
});
await browser.addInitScript(installProbes);
const [page] = browser.pages();
await visit(page, host.url);
await page.waitForFunction(() => navigator.serviceWorker.controller);

await measurePuzzle(page, host.url);

const devtools = await browser.newCDPSession(page);
await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
await measureVisits(page, host.url);
await measureTaps(page, host.url);

await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
for (const game of ["blitz", "farkle"]) {
  await measureSolving(page, host.url, game);
}

await browser.close();
host.stop();
rmSync(profile, { recursive: true });
