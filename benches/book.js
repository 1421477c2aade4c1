// How the app's home page and its Records page grow with a record book, for docs/app.md.
// Usage: cargo xtask app && cargo build --release
//        DICECUP=target/release/dicecup node benches/book.js

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { SIZES, Server, bringFile, chromiumOptions, visit } from "../e2e/harness.js";
import { StaticHost } from "../e2e/static-host.js";

const BOOK_SIZES = [0, 2600, 26_000];
const PLAYERS = ["Ann", "Bob", "Cy", "Di"];
const TARGET = 10_000;
const GAMES_A_DAY = 5;
const RUNS = 9;
const PATIENCE_MS = 600_000;

let seed = 1;

/** A whole number below `count`, from a series that is the same in every run. */
function randomBelow(count) {
  seed = (seed * 48271) % 2147483647;
  return seed % count;
}

/** The game file of one whole game of Farkle, with each turn as its total. */
function wholeGame(index) {
  const day = new Date(Date.UTC(1990, 0, 1 + Math.floor(index / GAMES_A_DAY)));
  const lines = [`game = farkle; players = ${PLAYERS}; date = ${day.toISOString().slice(0, 10)}`];
  const scores = PLAYERS.map(() => 0);
  for (let turn = 0; Math.max(...scores) < TARGET; turn++) {
    const points = randomBelow(3) === 0 ? 0 : 500 + 50 * randomBelow(12);
    scores[turn % PLAYERS.length] += points;
    lines.push(`score ${points}`);
  }
  lines.push("result");
  return lines.join("\n");
}

/** Makes a book of `size` games on the `server`, and saves its copy in `folder`. */
async function makeCopy(server, size, folder) {
  const games = Array.from({ length: size }, (_, index) => wholeGame(index));
  const file = games.join("\n") || `game = farkle; players = ${PLAYERS}`;
  const { code } = await server.api("POST", "imports", file);
  const response = await fetch(`${server.localUrl}/api/tables/${code}/copy`);
  const copy = Buffer.from(await response.arrayBuffer());
  const path = join(folder, `${size}.json`);
  writeFileSync(path, copy);
  return { code, path, megabytes: copy.length / 1e6 };
}

/** Opens a browser of its own, whose app takes in the copy at `path`. */
async function openApp(site, profile, { code, path }) {
  const browser = await chromium.launchPersistentContext(profile, {
    ...chromiumOptions(),
    viewport: SIZES.phone,
  });
  browser.setDefaultTimeout(PATIENCE_MS);
  await browser.addInitScript(noteWhenShown);
  const [page] = browser.pages();
  await visit(page, site);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const start = performance.now();
  await bringFile(page, path);
  await page.waitForSelector(`#recent a[href$="${code}"]`, { state: "attached" });
  return { browser, page, takingIn: performance.now() - start };
}

/** Runs in the page, and notes when it first has what it was opened for. */
function noteWhenShown() {
  const observer = new MutationObserver(() => {
    const root = document.querySelector("html[data-ready]");
    if (root?.querySelector("#recent li, #records, #table")) {
      window.shownAt ??= performance.now();
    }
  });
  observer.observe(document, { subtree: true, childList: true, attributes: true });
}

async function timeVisit(page, url) {
  await visit(page, url);
  const shownAt = await page.waitForFunction(() => window.shownAt);
  return shownAt.jsonValue();
}

function median(times) {
  return Math.round(times.toSorted((a, b) => a - b)[Math.floor(times.length / 2)]);
}

const folder = mkdtempSync(join(tmpdir(), "dicecup-"));
const server = new Server([]);
await server.start();
const host = await new StaticHost().start();
const books = [];
try {
  for (const size of BOOK_SIZES) {
    const copy = await makeCopy(server, size, folder);
    const app = await openApp(host.url, join(folder, `profile-${size}`), copy);
    books.push({ size, ...copy, ...app, home: [], records: [], table: [] });
  }
  // The books take turns, so that a machine which is busy for a while slows them alike.
  for (let run = 0; run < RUNS; run++) {
    for (const book of books) {
      book.home.push(await timeVisit(book.page, host.url));
      book.records.push(await timeVisit(book.page, `${host.url}?/t/${book.code}/records`));
      book.table.push(await timeVisit(book.page, `${host.url}?/t/${book.code}`));
    }
  }
  for (const book of books) {
    console.log(
      `${book.size} games, a copy of ${book.megabytes.toFixed(1)} MB, taken in in ` +
        `${Math.round(book.takingIn)} ms: home ${median(book.home)} ms, ` +
        `Records ${median(book.records)} ms, the table ${median(book.table)} ms`,
    );
  }
} finally {
  for (const book of books) {
    await book.browser.close();
  }
  host.stop();
  await server.remove();
  rmSync(folder, { recursive: true });
}
