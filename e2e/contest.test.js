// An evening for 24: two do not come, one comes late and one leaves. It has three rounds and a
// final, one result is corrected, and the ranking must equal a count by hand.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import axe from "axe-core";
import {
  SIZES,
  downloadedText,
  follow,
  followFolded,
  has,
  launch,
  names,
  navigate,
  party,
  press,
  ready,
  unfoldAll,
  until,
  visit,
} from "./harness.js";
import { StaticHost } from "./static-host.js";

const { server, device, close } = await party();
after(close);

const NAMES = names(24);
const LATECOMER = "Latecomer Lou";

/** The organiser's paper: the scores at each table of each round. */
class Paper {
  tables = new Map();

  /** Makes up scores that differ for `people`, and writes them down for the table at `place`. */
  write(place, people) {
    const seed = this.tables.size + place.length;
    const scoreOf = (name) => 50 * ((37 * (NAMES.indexOf(name) + 2) + 11 * seed) % 97) + 500;
    this.tables.set(place, new Map(people.map((name) => [name, scoreOf(name)])));
    return this.tables.get(place);
  }

  /** Each name with its total, apart from the final. */
  totals() {
    const totals = new Map();
    for (const [place, scores] of this.tables) {
      for (const [name, score] of place.startsWith("final") ? [] : scores) {
        totals.set(name, (totals.get(name) ?? 0) + score);
      }
    }
    return totals;
  }
}

function peopleAt(form) {
  return form.locator("[data-name] .name").allTextContents();
}

async function typeResult(form, scores) {
  const before = await form.getAttribute("data-edit");
  for (const [name, score] of scores) {
    await form.getByLabel(`${name}: Total`, { exact: true }).fill(String(score));
  }
  await press(form, "Save");
  await until("it is saved", async () => (await form.getAttribute("data-edit")) !== before);
}

/** Types a result for each table of the round that is shown and has none. */
async function typeRound(page, paper, round) {
  for (const [index, form] of (await page.locator("[data-table]").all()).entries()) {
    if ((await form.getAttribute("data-edit")) === null) {
      await typeResult(form, paper.write(`${round} ${index}`, await peopleAt(form)));
    }
  }
}

/** Types a total for `name` without saving it, and checks that it is marked and is not lost. */
async function leaveDraft(page, name) {
  const field = page.getByLabel(`${name}: Total`, { exact: true });
  await field.fill("12345");
  await follow(page, "Round 2");
  await follow(page, "Round 1");
  assert.equal(await field.inputValue(), "12345");
  assert.equal(await page.locator("h3 small:visible").first().textContent(), "not saved");
}

async function draw(page, number) {
  await press(page, `Draw round ${number}`);
  await page.getByRole("heading", { name: `Round ${number}` }).waitFor();
}

async function untick(page, name, expected) {
  await unfoldAll(page, "#people");
  await page.getByRole("checkbox", { name, exact: true }).click();
  await page.getByText(expected).waitFor();
}

async function seriousFaults(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
  const faults = serious.map(({ id, nodes }) => `${id} at ${nodes[0].target}`);
  const scrolls = await page.evaluate(() => document.documentElement.scrollWidth > innerWidth);
  return scrolls ? [...faults, "it scrolls sideways"] : faults;
}

/** Runs the evening from the home page at `home`. `during` has what else happens in its rounds. */
async function runEvening(page, home, during) {
  const paper = new Paper();
  await visit(page, home);
  await followFolded(page, "#more", /^Run a contest/);
  await launch(page);
  const pasted = NAMES.map((name, index) => `${index + 1}. ${name}\r\n`).join("") + "\r\n";
  await page.locator("#enter textarea").fill(pasted);
  await press(page, "Add");
  await untick(page, "Hugo", "23 of 24 are here");
  await untick(page, "Ivy", "22 of 24 are here");

  await draw(page, 1);
  assert.deepEqual(await seriousFaults(page), []);
  await during.firstRound(paper);
  await typeRound(page, paper, 1);
  await unfoldAll(page, "#people");
  await page.locator("#enter textarea").fill(LATECOMER);
  await press(page, "Add");
  await page.getByText("23 of 25 are here").waitFor();

  await draw(page, 2);
  await during.secondRound();
  await typeRound(page, paper, 2);
  await untick(page, "Omar", "22 of 25 are here");
  await draw(page, 3);
  await typeRound(page, paper, 3);

  await follow(page, "Round 1");
  const slip = paper.tables.get("1 0");
  const [lucky] = slip.keys();
  slip.set(lucky, slip.get(lucky) + 9000);
  await leaveDraft(page, lucky);
  await typeResult(page.locator("[data-table]").first(), slip);
  assert.equal(await page.locator(".unsaved:visible").count(), 0);
  await follow(page, "Round 3");

  if (await has(page, "#roll-off")) {
    await page.locator("#roll-off summary").click();
    await page.locator("#roll-off button").first().click();
  }
  await navigate(page, () => press(page, "Seat the top 4"));
  await typeRound(page, paper, "final");

  const totals = paper.totals();
  const final = [...paper.tables.get("final 0")].sort((a, b) => b[1] - a[1]).map(([name]) => name);
  const file = await downloadedText(page, () => page.getByText("Download CSV").click());
  const rows = file
    .trim()
    .split("\r\n")
    .slice(1)
    .map((row) => row.split(","));
  assert.deepEqual(new Map(rows.map((row) => [row[1], Number(row[3])])), totals);
  assert.deepEqual(
    rows.slice(0, 4).map((row) => row[1]),
    final,
  );
  const others = rows.slice(4).map((row) => Number(row[3]));
  assert.deepEqual(
    others,
    others.toSorted((a, b) => b - a),
  );
  const bestLeftOut = rows.slice(4).find((row) => row[1] !== "Omar");
  assert(final.every((name) => totals.get(name) >= Number(bestLeftOut[3])));
  assert.equal(await page.locator("#champion h2").textContent(), final[0]);
  return final[0];
}

/** Runs in the page, and lists what is too small to read across a hall, or is cut off. */
function findUnreadable() {
  const slides = [...document.querySelectorAll(".slide")];
  return slides.flatMap((slide) => {
    for (const other of slides) {
      other.hidden = other !== slide;
    }
    const parts = [...slide.querySelectorAll("h2, h3, li, th, td")];
    const isBad = (part) =>
      parseFloat(getComputedStyle(part).fontSize) < innerHeight / 45 ||
      part.getBoundingClientRect().bottom > innerHeight;
    return parts.filter(isBad).map((part) => part.textContent);
  });
}

test("on a server with a TV, one table plays by its QR code and the server is killed", async () => {
  const page = await device("phone");
  const tv = await device("tv", { viewport: { width: 1280, height: 720 } });

  async function firstRound(paper) {
    await visit(tv, await page.getByRole("link", { name: "TV view" }).getAttribute("href"));
    assert.equal(await tv.locator(".slide:visible .seating li").count(), 22);
    await tv.locator(".qr").evaluate((image) => image.decode());

    const card = page.locator(".contest-tables > li").last();
    const people = await peopleAt(card);
    const pass = await card.locator(".pass a").getAttribute("href");
    const keeper = await device();
    const guest = await device();
    await visit(keeper, pass);
    await navigate(keeper, () => press(keeper, /^Keep the score/));
    await visit(guest, pass);
    await navigate(guest, () => press(guest, `I am ${people[1]}`));

    const scores = paper.write("1 5", people);
    for (const [seat, score] of [...scores.values()].entries()) {
      const phone = seat === 1 ? guest : keeper;
      await phone.locator("#turn", { hasText: seat === 1 ? "Your turn" : people[seat] }).waitFor();
      await phone.keyboard.type(`${score}\n`);
      await keeper.locator(".paper .grid tfoot b").nth(seat).getByText(String(score)).waitFor();
    }
    await keeper.locator("#open-paper").click();
    await keeper.locator("#finish").click();
    await card.getByText("saved", { exact: true }).waitFor();
    await follow(guest, "To the contest");
    await guest.locator("#standings", { hasText: people[1] }).waitFor();
    assert.equal(await has(guest, "form"), false);
  }

  async function secondRound() {
    await tv.locator(".slide:visible h2", { hasText: "Round 2" }).waitFor();
    assert.deepEqual(await tv.evaluate(findUnreadable), []);
    await server.kill();
    await tv.locator("#connection", { hasText: "Reconnecting" }).waitFor();
    await server.start();
    await tv.locator("#connection:empty").waitFor({ state: "attached" });
  }

  const champion = await runEvening(page, "/", { firstRound, secondRound });
  await tv.locator("#champion:visible", { hasText: champion }).waitFor();
  assert.deepEqual(await seriousFaults(tv), []);
});

test("in the app with no network, with a clock, a swap and slips", async (t) => {
  const host = new StaticHost();
  await host.start();
  t.after(() => host.stop());
  const page = await device("phone", { viewport: SIZES.phone });
  await visit(page, host.url);
  await page.evaluate(() => navigator.serviceWorker.ready);
  await page.context().setOffline(true);

  async function firstRound() {
    const [first, second] = await page.locator("[data-table]").all();
    const [one] = await peopleAt(first);
    const [other] = await peopleAt(second);
    await page.getByText("Swap two people").click();
    await page.locator("#swap select").first().selectOption(one);
    await page.locator("#swap select").last().selectOption(other);
    await press(page, "Swap");
    await until("they have swapped", async () => (await peopleAt(first))[0] === other);

    await page.getByText("Tables, ranking and clock").click();
    await page.getByLabel("Minutes for a round").fill("20");
    await page.keyboard.press("Tab");
    await press(page, "Start the clock");
    await page
      .getByRole("timer")
      .getByText(/^(20:00|19:5)/)
      .waitFor();

    await follow(page, "Seating and slips");
    assert.equal(await page.locator(".by-name li").count(), 22);
    assert.equal(await page.locator(".slips > li").count(), 6);
    await follow(page, "To the contest");
  }

  await runEvening(page, host.url, {
    firstRound,
    secondRound: () => page.reload().then(() => ready(page)),
  });
});
