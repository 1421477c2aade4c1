// A page's numbers and descriptions are those of the rules in force, and say how sure they are.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  SMALL_PHONE,
  catchUp,
  fastForward,
  fillHouseRules,
  follow,
  has,
  navigate,
  party,
  press,
  ready,
  table,
  until,
  visit,
} from "./harness.js";

const { server, device, deviceAt, close } = await party();
after(close);

/** Solving in the background takes seconds, and longer on a busy machine. */
const SOLVING_LIMIT_MS = 90_000;

function text(page, selector) {
  return page.locator(selector).first().textContent();
}

function value(page, name) {
  return page.locator(`[name="${name}"]`).inputValue();
}

async function pageAt(url, size) {
  const page = await device(size);
  await visit(page, url);
  return page;
}

/** The review of the round in `gameFile`. */
async function reviewOf(gameFile) {
  const page = await deviceAt(await server.api("POST", "imports", gameFile), "phone");
  await follow(page, "Review");
  return page;
}

/** The figures of the luck that a review shows, the luckiest player's first. */
function luck(page) {
  return page.locator('[data-part="luck"]').allTextContents();
}

test("an estimated review says so, has luck that cancels out, and becomes exact", async () => {
  const setup = "game = farkle; players = Ann, Bob; first = Ann; start = 3000, 500";
  const mistake = "1 1 1 1 1 5; keep 5; 2 3 4 6 6";
  const page = await reviewOf(`${setup}; ${mistake}; 12000; blitz`);
  assert.match(await text(page, "#estimated"), /estimates\. A chance may be off by \d+/);
  assert.match(await text(page, ".mistakes"), /That cost ≈\d/);
  const [good, bad] = await luck(page);
  assert.match(good, /^≈\+\d+%$/);
  assert.equal(bad, good.replace("+", "−"));

  await page.locator("#estimated").waitFor({ state: "detached", timeout: SOLVING_LIMIT_MS });
  await ready(page);
  assert.doesNotMatch(await text(page, "main"), /≈|closer answer/);
  assert.match(await text(page, "#luckiest"), /Bob.*At the start\d+%.*At the end100%/s);
});

test("a review of 421 for three becomes exact by itself", async () => {
  const opened = await table(server, "421", { players: 3, tokens: 15 });
  await fastForward(server, opened);
  const page = await deviceAt(opened, "phone");
  await follow(page, "Review");
  await page.locator("#estimated").waitFor({ state: "detached", timeout: SOLVING_LIMIT_MS });
  await ready(page);
  assert(await has(page, ".chart"));
  assert.doesNotMatch(await text(page, "main"), /≈|closer answer/);
});

test("a review that is too rough says so, and draws no chart", async () => {
  const opened = await table(server, "421", { players: 10, tokens: 99 });
  await fastForward(server, opened, ({ moves }) => moves >= 900);
  await server.play(opened, "abandon");
  const page = await deviceAt(opened, "phone");
  await follow(page, "Review");
  assert.match(await text(page, "#estimated"), /too much to draw/);
  assert.equal(await has(page, ".chart"), false);
});

test("in 421 for four a safe player has no risk, and the costs are marked", async () => {
  const rules = { players: 4, first: 2, start: "0, 20, 20, 20", tokens: 60 };
  const opened = await table(server, "421", rules, { rolls: "real", hints: true });
  await server.play(opened, "4 2 1");
  const page = await deviceAt(opened, "phone");
  await page.locator("#coach").waitFor();
  assert.match(await text(page, "#dock"), /likely the best/);
  assert.match(await text(page, "#dock"), /costs ≈\d/);
  assert.doesNotMatch(await text(page, "#dock"), /costs \d/);
  assert.equal(await text(page, "#seat-1 .chance"), "0%");
  assert.match(await text(page, "#seat-3 .chance"), /^≈\d+%$/);
});

test("everybody who shares first place gets a crown", async () => {
  const opened = await table(server, "blitz", { players: 6, first: 1 }, { rolls: "real" });
  await server.play(opened, "places 1 1 1 1 1 6");
  const page = await deviceAt(opened, "phone");
  assert.equal(await page.locator("#podium .crown").count(), 5);
});

// The trainer.

/** A table of Farkle with real dice, at which the device of `page` plays Ann alone. */
async function annAndBob(page) {
  const rules = { target: 3000, "final-round": false };
  const opened = await table(server, "farkle", rules, { start: false, rolls: "real", odds: false });
  await visit(page, `/t/${opened.code}`);
  await page.locator("#join [name=name]").fill("Ann");
  await page.locator("#join button").click();
  await page.waitForSelector("#table[data-member]");
  await server.api("POST", `tables/${opened.code}/seats`, { name: "Bob" }, opened.token);
  await server.api("PATCH", `tables/${opened.code}`, { rules: { first: "Ann" } }, opened.token);
  await server.startRound(opened);
  return opened;
}

const ANNS_MISTAKE = ["1 1 1 1 2 3", "keep 1", "2 3 4 6 6"];

async function stored(page, key) {
  const json = await page.evaluate((name) => localStorage.getItem(`dicecup-${name}`), key);
  return JSON.parse(json ?? "[]");
}

function gradesAre(page, count) {
  return until(`${count} grades`, async () => (await stored(page, "grades")).length === count);
}

test("an undo withdraws a grade, and a quick next round does not lose one", async () => {
  const page = await device();
  const opened = await annAndBob(page);
  await server.play(opened, ...ANNS_MISTAKE, "3000");
  await gradesAre(page, 1);

  await catchUp(page, await server.play(opened, "undo"));
  await gradesAre(page, 0);
  const mistakes = await stored(page, "mistakes");
  assert.deepEqual(
    mistakes.map((mistake) => mistake.forgotten),
    [true],
  );

  // No screen is watching as the round ends and the next one starts.
  await visit(page, "/");
  await server.play(opened, "3000");
  await server.startRound(opened);
  await visit(page, `/t/${opened.code}`);
  await gradesAre(page, 1);
});

test("a mistake is drilled under its own game's name and rules", async () => {
  const page = await device();
  await server.play(await annAndBob(page), ...ANNS_MISTAKE, "3000");
  await gradesAre(page, 1);

  await visit(page, "/train");
  assert.equal(await text(page, "#drill-rules"), "Blitz");
  assert.equal(await text(page, "#due"), "");
  await navigate(page, () => page.locator("[name=game]").selectOption({ label: "Farkle (1)" }));
  assert.match(await text(page, "#drill-rules"), /^Farkle · Points to win: 3000/);
  assert.match(await text(page, "#how"), /Roll 6 dice.*The first to bank 3000 wins/s);
});

test("the chart of progress draws a great cost as it is, and each unit apart", async () => {
  const page = await pageAt("/");
  const grades = [
    { round: "A:1", game: "blitz", cost: 0.125 },
    { round: "A:2", game: "blitz", cost: 0.004, isEstimate: true },
    { round: "A:3", game: "blitz", cost: 0.25, unit: "turns" },
  ];
  await page.evaluate(
    (json) => localStorage.setItem("dicecup-grades", json),
    JSON.stringify(grades),
  );
  await visit(page, "/train");
  await page.getByText("Some of these grades are estimates").waitFor();
  const [chance, turns] = await page.locator("#progress .chart").allTextContents();
  assert.match(chance, /You: 12\.50 → 0\.40/);
  assert.match(turns, /turns given up.*You: 0\.25 → 0\.25/s);
});

// What is said of the rules.

test("no page states a preset's target once that has been changed", async () => {
  const page = await pageAt("/new?game=farkle");
  assert.match(await text(page, "#scoring"), /to 10,000/);
  await visit(page, "/new?game=farkle&target=3000");
  assert.doesNotMatch(await text(page, "#scoring"), /10,000/);

  const opened = await table(
    server,
    "farkle",
    { players: 2, first: 1, target: 3000 },
    { start: false },
  );
  const tv = await deviceAt(opened, "tv");
  assert.match(await text(tv, "#table"), /Roll for points/);
  await catchUp(tv, await server.startRound(opened));
  assert.match(await text(tv, "#sentence"), /Roll for points/);
});

test("how to play and the card follow the house rules", async () => {
  const page = await pageAt("/new?game=421&tokens=11&ladder=111:9,421:5");
  assert.match(await text(page, "#how"), /111:9, 421:5/);
  assert.doesNotMatch(await text(page, "#how"), /421 is worth|Best is 421/);
  await visit(page, "/new?game=blitz&three-blitzes=500");
  assert.match(await text(page, "#how"), /down to 0, you are off the board/);
  await visit(page, "/new?game=zilch");
  assert.doesNotMatch(await text(page, "#how"), /off the board/);

  await visit(page, "/card?game=blitz&target=1500&keep=all&opening=650&minimum=350");
  const card = await text(page, "main");
  assert.match(card, /on the board, you also need 650\. No bank may be under 350\./);
  assert.match(card, /Every die that scores/);
  assert.doesNotMatch(card, /rather than two 1s/);
});

test("a ladder has room on a phone, and its wrong figure is named", async () => {
  const page = await pageAt("/new?game=421");
  await fillHouseRules(page, { ladder: "421 8, 117 7, 611 6, 666 6" });
  const field = page.locator('[name="rules.ladder"]');
  assert(await field.evaluate((input) => input.scrollWidth <= input.clientWidth));
  await page.locator(".launch button").click();
  await page.locator("#toast", { hasText: 'in place of "117 7"' }).waitFor();
});

// The odds page.

test("a typo on the odds page stays to be put right, and so do the other rules", async () => {
  const page = await pageAt("/odds?game=lcr&players=3");
  await page.getByText("House rules").click();
  await page.locator("[name=chips]").fill("2");
  await page.locator("[name=finish]").selectOption("dots");
  await page.locator("[name=faces]").fill("LCX...");
  await navigate(page, () => press(page, "Work out the odds"));
  assert(await has(page, ".warning"));
  assert.equal(await value(page, "faces"), "LCX...");
  assert.equal(await value(page, "chips"), "2");
  assert.equal(await value(page, "finish"), "dots");
});

test("a sweep is compared with the same sweep under other rules", async () => {
  const page = await pageAt("/odds?game=neighbor&players=2&sweep-players=2..3");
  await navigate(page, () => press(page, "Compare with other rules"));
  await page.getByText("House rules").last().click();
  await page.locator("[name=b-safe-turns]").check();
  await navigate(page, () => press(page, "Work out the odds"));
  const [plain, safe] = await page.locator(".swept").allTextContents();
  assert.match(plain, /^Rules A.*33\.33%/s);
  assert.match(safe, /^Rules B.*27\.83%/s);
  assert.match(await page.locator("#link").inputValue(), /b-safe-turns=true&sweep-players=2\.\.3$/);
});

test("Back on the odds page shows one game, whether or not the browser kept the page", async () => {
  const page = await pageAt("/odds?game=lcr&players=3");
  await navigate(page, () => page.locator("[name=game]").selectOption("neighbor"));
  await navigate(page, () => page.goBack());
  assert.equal(await value(page, "game"), "lcr");

  // The tests' browser keeps no pages, so it is told that it has.
  await page.locator("[name=game]").evaluate((list) => {
    list.value = "neighbor";
    dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true }));
  });
  assert.equal(await value(page, "game"), "lcr");
});

test("the odds page says who starts, and its form keeps that", async () => {
  const page = await pageAt("/odds?game=lcr&players=3&first=3");
  await navigate(page, () => press(page, "Work out the odds"));
  assert.equal(await text(page, ".starter"), "Seat 3 rolls first.");
  assert.doesNotMatch(await text(page, "main"), /Seat 1 rolls/);
  assert.equal(await text(page, ".best"), "Seat 2 is best.");
});

test("a simulated chance is no certainty, and no fraction is broken", async () => {
  const page = await pageAt("/odds?game=ten-turns&players=3&turns=2&start=50000,0,0");
  assert.match(await text(page, ".method"), /Estimated/);
  assert.match(await text(page, ".chart"), /over 99.*under/s);

  await page.setViewportSize(SMALL_PHONE);
  await visit(page, "/odds?game=lcr&players=2&chips=2");
  const lineCounts = await page.locator("#fractions td").evaluateAll((cells) =>
    cells.map((cell) => {
      const range = document.createRange();
      range.selectNodeContents(cell);
      return range.getClientRects().length;
    }),
  );
  assert.deepEqual(lineCounts, [1, 1]);
});
