// A real server on loopback and a real Chromium, with a context for each phone.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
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

/** Unlike localhost, this name makes no secure context, just like an address on a home network. */
export const HOST = "dice.test";

export const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

export async function until(what, condition, limit = 15_000) {
  for (const end = Date.now() + limit; Date.now() < end; await sleep(25)) {
    const result = await condition();
    if (result) return result;
  }
  assert.fail(`never happened: ${what}`);
}

export function program(name) {
  const folders = [...process.env.PATH.split(delimiter), "/usr/sbin"];
  return (
    folders.map((folder) => join(folder, name)).find(existsSync) ??
    assert.fail(`${name} is not installed`)
  );
}

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export class Server {
  folder = mkdtempSync(join(tmpdir(), "dicecup-"));
  port = 0;

  constructor(flags) {
    this.flags = flags.includes("--bot-pace") ? flags : [...flags, "--bot-pace", "20"];
  }

  async start() {
    const args = [
      "serve",
      "--port",
      this.port,
      "--database",
      join(this.folder, "db"),
      "--log",
      "warn",
      ...this.flags,
    ];
    this.process = spawn(BINARY, args, { stdio: ["ignore", "pipe", "inherit"] });
    const [line] = await once(createInterface(this.process.stdout), "line");
    this.port = new URL(line).port;
    this.url = `http://${HOST}:${this.port}`;
  }

  async kill() {
    if (this.process.kill("SIGKILL")) await once(this.process, "exit");
  }

  async remove() {
    await this.kill();
    rmSync(this.folder, { recursive: true });
  }

  async api(method, path, body, token) {
    const headers = token ? { authorization: `Bearer ${token}` } : {};
    const text = typeof body === "string" ? body : JSON.stringify(body);
    const response = await fetch(`http://127.0.0.1:${this.port}/api/${path}`, {
      method,
      headers,
      body: text,
    });
    const answer = await response.text();
    assert(response.ok, `${method} ${path}: ${answer}`);
    return response.headers.get("content-type")?.includes("json") ? JSON.parse(answer) : answer;
  }

  table = (code) => this.api("GET", `tables/${code}`);
}

export const chromiumOptions = () => ({
  executablePath: process.env.CHROMIUM ?? program("chromium"),
  args: [
    `--host-resolver-rules=MAP ${HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
    "--disable-background-networking",
    "--disable-quic",
  ],
});

/** Accepts every question, and adds to `faults` whatever a page throws or the content security policy refuses. */
export function watch(context, faults) {
  context.setDefaultTimeout(15_000);
  // A test means every tap, and need not wait out the guard against double taps, unless it sets `guarded`.
  context.addInitScript(() =>
    addEventListener(
      "click",
      () => window.guarded || document.querySelector("#shield")?.setAttribute("hidden", ""),
    ),
  );
  context.on("weberror", (error) => faults.push(error.error().stack));
  context.on(
    "console",
    (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()),
  );
  context.on("dialog", (dialog) => dialog.page().listenerCount("dialog") || dialog.accept());
}

/** A server and a browser. `close` fails if any page had a fault. */
export async function party(...flags) {
  const server = new Server(flags);
  await server.start();
  const [browser, faults] = [await chromium.launch(chromiumOptions()), []];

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

  /** A device that holds `token` at a table that was made through the API. */
  async function deviceAt({ code, token }, size, options, query = "") {
    const page = await device(size, options);
    if (token)
      await page.context().addCookies([{ name: "dicecup", value: token, domain: HOST, path: "/" }]);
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

export const ready = (page) => page.waitForSelector("html[data-ready]", { state: "attached" });

export async function visit(page, url) {
  await page.goto(url);
  await ready(page);
}

export const press = (page, name) =>
  page
    .getByRole("button", { name, exact: typeof name === "string" })
    .first()
    .click();

export async function follow(page, name) {
  await Promise.all([page.waitForEvent("load"), page.getByRole("link", { name }).first().click()]);
  await ready(page);
}

/** Submits the set-up page, and gives the new table's code. */
export async function launch(page) {
  await page.locator(".launch button").click();
  await page.waitForURL(/\/t\//);
  await ready(page);
  return page.url().split("/").pop();
}

export async function sit(page, url, name) {
  await visit(page, url);
  await page.locator("#join [name=name]").fill(name);
  await page.locator("#join button").click();
  await page.waitForSelector("#table[data-member]");
}

export async function menu(page, item) {
  await page.locator("#open-menu").click();
  await press(page.locator("#panel"), item);
}

export const version = (page) =>
  page.evaluate(() => Number(document.querySelector("#table").dataset.version));

export const idle = (page) => page.waitForSelector('#table:not([aria-busy="true"])');

/** Makes one move by tapping, as a cautious beginner would. False if this page has none to make. */
export async function tapMove(page) {
  const tapFirst = async (...selectors) => {
    for (const selector of selectors) {
      const button = page.locator(`${selector}:visible`).first();
      if (await button.count()) return button.click().then(() => true);
    }
    return false;
  };
  await idle(page);
  if (!(await page.locator("#dock[data-mine]").count())) return false;
  const before = await version(page);
  await tapFirst("#pick-all");
  const moved = await tapFirst(
    "#roll",
    ".take",
    '[data-move^="bank"]',
    '[data-move="stop"]',
    '[data-move^="keep"]',
  );
  if (moved) await until("the move shows", async () => (await version(page)) > before);
  return moved;
}

/** Taps on whichever page has the move, until the round is over on all of them. */
export async function playOut(pages, limit = 240_000) {
  const over = async () =>
    (await Promise.all(pages.map((page) => page.locator("#felt.over").count()))).every(Boolean);
  await until(
    "the round ends",
    async () => {
      for (const page of pages) await tapMove(page);
      return over();
    },
    limit,
  );
}

/** Makes moves through the API as the host, until `done` or the end. */
export async function fastForward(server, { code, token }, done = () => false) {
  let table = await server.table(code);
  while (table.round.next && !done(table.round)) {
    const { choices = ["roll"] } = table.round.next;
    const move = choices.find((choice) => choice.startsWith("bank")) ?? choices[0];
    table = await server.api(
      "POST",
      `tables/${code}/moves`,
      { version: table.version, move },
      token,
    );
  }
  return table;
}

/** Opens a table through the API with every seat the host's, and starts it unless `start` is false. */
export async function table(server, game, rules, { start = true, ...settings } = {}) {
  const opened = await server.api("POST", "tables", { game, rules, ...settings });
  if (start) await server.api("POST", `tables/${opened.code}/rounds`, {}, opened.token);
  return opened;
}

const NAMES =
  "Ann,Bob,Grandma Rose,Wolfgang Amadeus Mozarts,Zoé,Kenji,Priya,Omar,Lucía,Finn,Ivy,Hugo".split(
    ",",
  );
export const names = (count) =>
  Array.from({ length: count }, (_, seat) => NAMES[seat] ?? `Cousin ${seat + 1}`);
