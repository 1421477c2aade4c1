// A server and the app side by side, and a phone that uses either. Importing this starts both.

import { after, afterEach, test } from "node:test";
import { standings } from "./book.js";
import { api, downloadEverything, takeIn } from "./copies.js";
import {
  arriveAtTable,
  moveShows,
  party,
  press,
  typeNames,
  until,
  version,
  visit,
} from "./harness.js";
import { StaticHost } from "./static-host.js";

export const app = await new StaticHost().start();
export const { server, device, close } = await party();
after(() => app.stop());
after(close);

/** The pages that this test has opened. Each would slow the later tests down. */
export const openPages = [];
afterEach(() => Promise.all(openPages.splice(0).map((page) => page.close())));

/** What stands before a page's path, in each of the two places. */
export const BASES = { "the app": `${app.url}?`, "a server": server.url };

/** A browser of its own, which uses the site at `base`. */
export class Phone {
  static async at(base, newDevice = device) {
    const phone = new Phone();
    phone.base = base;
    phone.page = await newDevice();
    openPages.push(phone.page);
    await phone.visit("/");
    return phone;
  }

  visit(path) {
    return visit(this.page, this.base + path);
  }

  api(method, path, body) {
    return api(this.page, method, path, body);
  }

  download() {
    return downloadEverything(this.page, `${this.base}/`);
  }

  takeIn(copy) {
    return takeIn(this.page, `${this.base}/`, copy);
  }

  /** The codes of the tables that the home page lists, once there are `count` of them. */
  async listed(count) {
    await this.visit("/");
    const links = this.page.locator("#recent a");
    await until(`${count} tables are listed`, async () => (await links.count()) === count);
    return links.evaluateAll((links) => links.map((link) => link.href.split("/").pop()));
  }

  /** Opens a table with real dice, gives it these `results`, and returns its code. */
  async openBook(name, players, ...results) {
    const settings = { game: "blitz", name, rolls: "real", rules: { players, first: "1" } };
    const { code } = await this.api("POST", "tables", settings);
    for (const result of results) {
      const file = `game = blitz; players = ${players}; date = 2026-03-08; result ${result}`;
      await this.api("POST", `tables/${code}/past-games`, file);
    }
    await this.visit(`/t/${code}`);
    return code;
  }

  async play(code, ...moves) {
    for (const move of moves) {
      const { version } = await this.api("GET", `tables/${code}`);
      await this.api("POST", `tables/${code}/moves`, { version, move });
    }
  }

  /** Fills the set-up page in for `names`, who play Blitz to 1,000 with real dice. */
  async setUp(...names) {
    await this.visit("/new?game=blitz&target=1000");
    await this.page.locator(".tiles label", { has: this.page.locator("[value=real]") }).click();
    for (const field of await this.page.locator("#names input").all()) {
      await field.fill("");
    }
    await typeNames(this.page, ...names);
  }

  /** Types each turn's total at the table that the page shows. */
  async type(...totals) {
    for (const total of totals) {
      await this.page.locator("#dock[data-mine]").waitFor();
      const before = await version(this.page);
      await this.page.keyboard.type(`${total}\n`);
      await moveShows(this.page, before);
    }
  }

  /** Plays one turn each at the table that is offered. `totals` has them by name. */
  async playInBook(totals) {
    await this.setUp(...Object.keys(totals));
    await this.page.locator(".launch button").click();
    await press(this.page, "Play at that table");
    await arriveAtTable(this.page);
    await this.type(...Object.values(totals));
    await this.page.locator("#felt.over").waitFor();
  }

  async standings(code) {
    await this.visit(`/t/${code}/records`);
    return standings(this.page);
  }

  store(key, value) {
    const item = { [`dicecup-${key}`]: JSON.stringify(value) };
    return this.page.evaluate((item) => {
      Object.assign(localStorage, item);
    }, item);
  }

  stored(key) {
    return this.page.evaluate((key) => {
      const ofApp = localStorage.getItem(`dicecup ${location.pathname} ${key}`);
      return JSON.parse(ofApp ?? localStorage.getItem(`dicecup-${key}`));
    }, key);
  }

  /** The `chips` of each saved set of rules that the set-up page offers, by its name. */
  async savedChips() {
    await this.visit("/new?game=lcr");
    const chips = {};
    for (const button of await this.page.locator("[data-saved] [aria-pressed]").all()) {
      await button.click();
      const field = this.page.locator('[name="rules.chips"]');
      chips[await button.textContent()] = await field.inputValue();
    }
    return chips;
  }

  async saveChips(name, chips) {
    await this.visit(`/new?game=lcr&chips=${chips}`);
    await this.page.locator("summary", { hasText: "House rules" }).click();
    await this.page.locator("[data-rules-name]").fill(name);
    await this.page.locator("[data-save-rules]").click();
  }
}

/** A test that runs once in the app and once on a server. */
export function testInBoth(name, run) {
  for (const [place, base] of Object.entries(BASES)) {
    test(`${place}: ${name}`, () => run(base));
  }
}
