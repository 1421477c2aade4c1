// The app's size and speed, for docs/app.md: `cargo xtask app && cargo build --release && node benches/app.js`.
// Chromium's throttle slows only a page's own thread. So a tap counts the worker's share four times over.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { SIZES, chromiumOptions, launch, visit } from "../e2e/harness.js";
import { APP, StaticHost } from "../e2e/static-host.js";

const SLOWER = 4;

/** @param {number[]} times @param {number} share @returns {number} */
const quantile = (times, share) =>
  Math.round(times.toSorted((a, b) => a - b)[Math.floor(share * times.length)]);

/** @template T @param {number} count @param {() => T} measure @returns {Promise<Awaited<T>[]>} */
async function repeat(count, measure) {
  const results = [];
  while (results.length < count) results.push(await measure());
  return results;
}

const files = readdirSync(APP, { recursive: true, withFileTypes: true }).filter((entry) =>
  entry.isFile(),
);
const sizes = files.map(
  ({ parentPath, name }) => gzipSync(readFileSync(join(parentPath, name))).length,
);
console.log(`size: ${sizes.reduce((sum, size) => sum + size)} bytes gzipped`);

const [host, profile] = [await new StaticHost().start(), mkdtempSync(join(tmpdir(), "dicecup-"))];
const browser = await chromium.launchPersistentContext(profile, {
  ...chromiumOptions(),
  viewport: SIZES.phone,
  reducedMotion: "reduce",
});
await browser.addInitScript(() => {
  new MutationObserver(() => (window.readyAt = performance.now())).observe(document, {
    subtree: true,
    attributeFilter: ["data-ready"],
  });
  const Real = Worker;
  window.Worker = function (...args) {
    const worker = new Real(...args);
    const post = worker.postMessage.bind(worker);
    worker.postMessage = (message) => [(worker.asked = performance.now()), post(message)];
    worker.addEventListener(
      "message",
      ({ timeStamp }) => (window.workerTook = timeStamp - worker.asked),
    );
    return worker;
  };
});
const [page] = browser.pages();
await visit(page, host.url);
await page.waitForFunction(() => navigator.serviceWorker.controller);
const devtools = await browser.newCDPSession(page);
await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWER });

const visits = await repeat(7, () =>
  visit(page, host.url).then(() => page.evaluate(() => window.readyAt)),
);
console.log(`ready on a later visit: ${quantile(visits, 0.5)} ms, the median of ${visits.length}`);

await visit(page, `${host.url}?/new?game=neighbor&chips=50`);
await launch(page);
const tap = () => {
  const [table, began] = [document.querySelector("#table"), performance.now()];
  return new Promise((resolve) => {
    const { version } = table.dataset;
    new MutationObserver((_, observer) => {
      if (table.dataset.version === version) return;
      observer.disconnect();
      setTimeout(resolve, 200, [performance.now() - began, window.workerTook]);
    }).observe(table, { attributes: true });
    document.querySelector("#roll, #start").click();
  });
};
const taps = await repeat(100, () => page.evaluate(tap));
const [measured, scaled] = [1, SLOWER].map((times) =>
  taps.map(([all, worker]) => all + (times - 1) * worker),
);
console.log(
  `from a tap to the new state: median ${quantile(measured, 0.5)} ms, 95th percentile ${quantile(measured, 0.95)} ms`,
);
console.log(
  `  with the worker's share, disk included, times ${SLOWER}: ${quantile(scaled, 0.5)} ms and ${quantile(scaled, 0.95)} ms`,
);

await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
for (const game of ["blitz", "farkle"]) {
  const began = performance.now();
  execFileSync(join(APP, "../release/dicecup"), [
    "odds",
    game,
    "--players",
    "2",
    "--exact",
    "--threads",
    "1",
  ]);
  const native = performance.now() - began;
  await visit(page, `${host.url}?/odds?game=${game}&players=2`);
  const first = await page.evaluate(() => window.readyAt);
  await visit(page, page.url());
  const kept = await page.evaluate(() => window.readyAt);
  const ratio = ((first - kept) / native).toFixed(1);
  console.log(
    `solving ${game}: ${Math.round(first - kept)} ms, ${ratio} times the command's ${Math.round(native)} ms on one thread; once kept, ${Math.round(kept)} ms`,
  );
}
await browser.close();
host.stop();
rmSync(profile, { recursive: true });
