// What the browser tests share: a real server on loopback, a real Chromium with a context for each
// device, and the steps that players and programs take.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";

export const BINARY = process.env.DICECUP ?? join(import.meta.dirname, "../target/debug/dicecup");

export const SIZES = {
  phone: { width: 360, height: 640 },
  tablet: { width: 820, height: 1180 },
  tv: { width: 1920, height: 1080 },
};

/** The smallest phone that the pages must fit. */
export const SMALL_PHONE = { width: 320, height: 568 };

/** Unlike localhost, this name makes no secure context, just like an address on a home network. */
export const HOST = "dice.test";

const TIMEOUT_MS = 15_000;

const NAMES = [
  "Ann",
  "Bob",
  "Grandma Rose",
  "Wolfgang Amadeus Mozarts",
  "Zoé",
  "Kenji",
  "Priya",
  "Omar",
  "Lucía",
  "Finn",
  "Ivy",
  "Hugo",
];

/** Names for `count` players. */
export function names(count) {
  return Array.from({ length: count }, (_, seat) => NAMES[seat] ?? `Cousin ${seat + 1}`);
}

export function sleep(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** Tries `condition` until it returns something true, and returns that. `what` names the wait. */
export async function until(what, condition, limit = TIMEOUT_MS) {
  const deadline = Date.now() + limit;
  while (Date.now() < deadline) {
    const result = await condition();
    if (result) {
      return result;
    }
    await sleep(25);
  }
  assert.fail(`never happened: ${what}`);
}

/** The path of the installed program with `name`. */
export function program(name) {
  const folders = [...process.env.PATH.split(delimiter), "/usr/sbin"];
  const path = folders.map((folder) => join(folder, name)).find(existsSync);
  assert(path, `${name} is not installed`);
  return path;
}

export function temporaryFolder() {
  return mkdtempSync(join(tmpdir(), "dicecup-"));
}

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  server.close();
  await once(server, "close");
  return port;
}

// The server, and its API.

/** A `dicecup serve` with a database of its own. After a restart it has the same port. */
export class Server {
  folder = temporaryFolder();
  port = 0;

  constructor(flags) {
    this.flags = flags.includes("--bot-pace") ? flags : [...flags, "--bot-pace", "20"];
  }

  async start() {
    const database = join(this.folder, "db");
    const args = ["serve", "--port", this.port, "--database", database, "--log", "warn"];
    const stdio = ["ignore", "pipe", "inherit"];
    this.process = spawn(BINARY, [...args, ...this.flags], { stdio });
    const [address] = await once(createInterface(this.process.stdout), "line");
    this.port = new URL(address).port;
    // Only the browser knows where HOST is, so Node.js uses the other address.
    this.url = `http://${HOST}:${this.port}`;
    this.localUrl = `http://127.0.0.1:${this.port}`;
  }

  async kill() {
    const wasRunning = this.process.kill("SIGKILL");
    if (wasRunning) {
      await once(this.process, "exit");
    }
  }

  async remove() {
    await this.kill();
    rmSync(this.folder, { recursive: true });
  }

  /** Makes a call that must succeed. A `body` that is a string is sent as it is. */
  async api(method, path, body, token) {
    const response = await fetch(`${this.localUrl}/api/${path}`, {
      method,
      headers: token ? { authorization: `Bearer ${token}` } : {},
      body: typeof body === "string" ? body : JSON.stringify(body),
    });
    const answer = await response.text();
    assert(response.ok, `${method} ${path}: ${answer}`);
    const isJson = response.headers.get("content-type")?.includes("json");
    return isJson ? JSON.parse(answer) : answer;
  }

  table(code) {
    return this.api("GET", `tables/${code}`);
  }

  /** Starts a round as the holder of `token`, and returns the table. */
  startRound({ code, token }) {
    return this.api("POST", `tables/${code}/rounds`, {}, token);
  }

  /** Makes `moves` as the holder of `token`, and returns the table after the last. */
  async play({ code, token }, ...moves) {
    let state;
    for (const move of moves) {
      const { version } = await this.table(code);
      state = await this.api("POST", `tables/${code}/moves`, { version, move }, token);
    }
    return state;
  }
}

/** Opens a table at which every seat is the host's, and starts it unless `start` is false. */
export async function table(server, game, rules, { start = true, ...settings } = {}) {
  const opened = await server.api("POST", "tables", { game, rules, ...settings });
  if (start) {
    await server.startRound(opened);
  }
  return opened;
}

/** Makes cautious moves as the host until the round ends or `isDone`, and returns the table. */
export async function fastForward(server, { code, token }, isDone = () => false) {
  let state = await server.table(code);
  while (state.round.next && !isDone(state.round)) {
    const { choices = ["roll"] } = state.round.next;
    const move = choices.find((choice) => choice.startsWith("bank")) ?? choices[0];
    const body = { version: state.version, move };
    state = await server.api("POST", `tables/${code}/moves`, body, token);
  }
  return state;
}

// The browser.

const DISABLED_FEATURES = [
  // Each window would load pages for its address bar, which cost more than the pages under test.
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  "WebUIOmniboxFullPopup",
  "PreloadTopChromeWebUI",
  "InitialWebUI",
  "WebUIReloadButton",
  // Chromium reads only the last such list, so this one repeats what Playwright needs.
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "AvoidCorsURLLoaderRestartOnRedirect",
  "DestroyProfileOnBrowserClose",
  "HttpsUpgrades",
  "HttpsFirstBalancedModeAutoEnable",
  "PaintHolding",
  "ThirdPartyStoragePartitioning",
  // These would ask other hosts.
  "AimEnabled",
  "LensOverlay",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PreconnectToSearch",
];

export function chromiumOptions() {
  return {
    executablePath: process.env.CHROMIUM ?? program("chromium"),
    args: [
      `--host-resolver-rules=MAP ${HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
      "--disable-background-networking",
      "--disable-quic",
      `--disable-features=${DISABLED_FEATURES}`,
    ],
  };
}

/**
 * Runs in the page. A test means every tap, and need not wait out the shield against double taps,
 * unless it sets `window.guarded`.
 */
function liftShieldAfterEachClick() {
  addEventListener("click", () => {
    if (!window.guarded) {
      document.querySelector("#shield")?.setAttribute("hidden", "");
    }
  });
}

/**
 * Prepares a browser `context`. Whatever a page throws, or the content security policy refuses, is
 * added to `faults`. Every question is accepted, unless its page has a listener of its own.
 */
export function watch(context, faults) {
  context.setDefaultTimeout(TIMEOUT_MS);
  context.addInitScript(liftShieldAfterEachClick);
  context.on("weberror", (error) => faults.push(error.error().stack));
  context.on("console", (message) => {
    if (message.text().includes("Content Security Policy")) {
      faults.push(message.text());
    }
  });
  context.on("dialog", async (dialog) => {
    if (dialog.page().listenerCount("dialog") === 0) {
      await dialog.accept();
    }
  });
}

/** Starts a server with `flags`, and a browser. `close` fails if any page had a fault. */
export async function party(...flags) {
  const server = new Server(flags);
  await server.start();
  const browser = await chromium.launch(chromiumOptions());
  const faults = [];

  /** A page with cookies and storage of its own. */
  async function device(size = "phone", options = {}) {
    const context = await browser.newContext({
      viewport: SIZES[size],
      reducedMotion: "reduce",
      locale: "en-US",
      baseURL: server.url,
      ...options,
    });
    watch(context, faults);
    return context.newPage();
  }

  /** A device that shows the table with `code`, and holds `token` if there is one. */
  async function deviceAt({ code, token }, size, options, query = "") {
    const page = await device(size, options);
    if (token) {
      await giveToken(page, token);
    }
    await visit(page, `/t/${code}${query}`);
    return page;
  }

  async function close() {
    await browser.close();
    await server.remove();
    assert.deepEqual(faults, []);
  }

  return { server, device, deviceAt, close };
}

export function giveToken(page, token) {
  return page.context().addCookies([{ name: "dicecup", value: token, domain: HOST, path: "/" }]);
}

/** Accepts each question that `page` asks, and returns the list that their texts are added to. */
export function collectQuestions(page) {
  const questions = [];
  page.on("dialog", (dialog) => {
    questions.push(dialog.message());
    return dialog.accept();
  });
  return questions;
}

// What a person does on any page.

/** Waits until the page's scripts have started. */
export function ready(page) {
  return page.waitForSelector("html[data-ready]", { state: "attached" });
}

export async function visit(page, url) {
  await dialogStepIsGone(page);
  await page.goto(url);
  await ready(page);
}

/** Does `action`, and waits for the page that it loads. */
export async function navigate(page, action) {
  await Promise.all([page.waitForEvent("load"), action()]);
  await ready(page);
}

/** Follows the link with `name`. */
export function follow(page, name) {
  return navigate(page, () => page.getByRole("link", { name }).first().click());
}

/** Presses the button whose name is the string `name`, or matches the pattern `name`. */
export function press(within, name) {
  const exact = typeof name === "string";
  return within.getByRole("button", { name, exact }).first().click();
}

/**
 * Waits until a dialog that has closed has taken back its step in the history. Until then, that
 * would cancel any loading of another page.
 */
function dialogStepIsGone(page) {
  return page.waitForFunction(() => {
    const hasStep = history.state?.panel || history.state?.preview;
    return !hasStep || document.querySelector("dialog[open]");
  });
}

/** Dismisses the open dialog by its cross. */
export async function pressClose(page) {
  await press(page, "Close");
  await dialogStepIsGone(page);
}

/** Dismisses the open dialog by the keyboard. */
export async function pressEscape(page) {
  await page.keyboard.press("Escape");
  await dialogStepIsGone(page);
}

/** Does `action`, and returns the path of the file that it downloads. */
export async function downloadedPath(page, action) {
  const [download] = await Promise.all([page.waitForEvent("download"), action()]);
  return download.path();
}

/** Does `action`, and returns the text of the file that it downloads. */
export async function downloadedText(page, action) {
  return readFileSync(await downloadedPath(page, action), "utf8");
}

/** Picks `file` in the page's control for files, and accepts its preview. */
export async function bringFile(page, file) {
  await page.locator("#upload").setInputFiles(file);
  await page.locator("#preview:not([aria-busy]) #accept").click();
}

/** Tells whether `page` has an element that matches `selector`. */
export async function has(page, selector) {
  return (await page.locator(selector).count()) > 0;
}

/** Follows the link with `name` in the home page's folded section `selector`. */
export async function followFolded(page, selector, name) {
  await unfoldAll(page, selector);
  await follow(page, name);
}

/** Taps "Download everything", under the home page's "More". */
export async function tapKeepCopy(page) {
  await unfoldAll(page, "#more");
  await page.locator("#keep-copy").click();
}

/** Opens every folded section that matches `selector`. */
export function unfoldAll(page, selector) {
  return page.locator(selector).evaluateAll((sections) => {
    for (const section of sections) {
      section.open = true;
    }
  });
}

// What a person does to set a table up.

export async function typeNames(page, ...people) {
  for (const [index, name] of people.entries()) {
    await page.locator("#names input").nth(index).fill(name);
  }
}

/** Unfolds the house rules, and fills in the fields that `rules` names. */
export async function fillHouseRules(page, rules) {
  await page.locator("summary", { hasText: "House rules" }).click();
  for (const [key, value] of Object.entries(rules)) {
    await page.locator(`[name="rules.${key}"]`).fill(String(value));
  }
}

/** Waits until `page` has gone to a table, and returns the table's code. */
export async function arriveAtTable(page) {
  await page.waitForURL(/\/t\//);
  await ready(page);
  return page.url().split("/").pop();
}

/** Submits the set-up page, and returns the new table's code. */
export async function launch(page) {
  await page.locator(".launch button").click();
  return arriveAtTable(page);
}

// What a person does at a table.

export async function sit(page, url, name) {
  await visit(page, url);
  await page.locator("#join [name=name]").fill(name);
  await page.locator("#join button").click();
  await page.waitForSelector("#table[data-member]");
}

/** Opens the menu, and presses `item` in it. */
export async function menu(page, item) {
  await page.locator("#open-menu").click();
  await press(page.locator("#panel"), item);
}

/** Opens the menu, and flips the switch with `name` in it. */
export async function flipSwitch(page, name) {
  await page.locator("#open-menu").click();
  await page.getByRole("switch", { name }).click();
}

/** Picks money in the settings that are open, and types what a chip is worth. */
export async function playForMoney(page, amount) {
  await page.getByLabel("Play for").selectOption("money");
  await page.locator("#chip-value").fill(amount);
}

/** Runs in the page, and adds each line that a screen reader would say to `window.heard`. */
export function listenToAnnouncer() {
  window.heard = [];
  const observer = new MutationObserver((changes) => {
    for (const change of changes) {
      for (const line of change.addedNodes) {
        window.heard.push(line.textContent);
      }
    }
  });
  observer.observe(document.querySelector("#announcer"), { childList: true });
}

/** Opens the panel with `name` directly, whatever the language and whatever is open. */
export async function openPanel(page, name) {
  await page.locator("#open-menu").evaluate((button, panel) => {
    button.dataset.panel = panel;
    button.click();
  }, name);
  await page.locator(`#panel-${name}`).waitFor();
}

/** The version of the table that `page` shows. */
export function version(page) {
  return page.evaluate(() => Number(document.querySelector("#table").dataset.version));
}

/** Waits until `page` shows at least the version of `state`, which is a table from the API. */
export function catchUp(page, state) {
  return until("the page catches up", async () => (await version(page)) >= state.version);
}

/** Waits until `page` shows a later version than `before`. */
export function moveShows(page, before) {
  return until("the move shows", async () => (await version(page)) > before);
}

/** Waits until the table takes taps. */
export function idle(page) {
  return page.waitForSelector('#table:not([aria-busy="true"])');
}

/** Taps the first visible match of the first of `selectors` that has one. False if none has. */
async function tapFirstVisible(page, selectors) {
  for (const selector of selectors) {
    if (await has(page, `${selector}:visible`)) {
      await page.locator(`${selector}:visible`).first().click();
      return true;
    }
  }
  return false;
}

/** Makes one move by tapping, as a cautious beginner would. False if this page has none to make. */
export async function tapMove(page) {
  await idle(page);
  if (!(await has(page, "#dock[data-mine]"))) {
    return false;
  }
  const before = await version(page);
  await tapFirstVisible(page, ["#pick-all"]);
  const hasMoved = await tapFirstVisible(page, [
    "#roll",
    ".take",
    '[data-move^="bank"]',
    '[data-move="stop"]',
    '[data-move^="keep"]',
  ]);
  if (hasMoved) {
    await moveShows(page, before);
  }
  return hasMoved;
}

/** Taps on whichever of `pages` has the move, until the round is over on all of them. */
export async function playOut(pages, limit = 240_000) {
  async function tapAndCheck() {
    for (const page of pages) {
      await tapMove(page);
    }
    const areOver = await Promise.all(pages.map((page) => has(page, "#felt.over")));
    return areOver.every(Boolean);
  }
  await until("the round ends", tapAndCheck, limit);
}
