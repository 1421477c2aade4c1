// People who leave or come late while the dice are real, and closing the table's settings.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  collectQuestions,
  has,
  menu,
  party,
  playForMoney,
  press,
  pressClose,
  pressEscape,
  table,
  until,
} from "./harness.js";

const { server, deviceAt, close } = await party();
after(close);

function realTable(game, rules, settings = {}) {
  const seated = { players: "Ann, Bob, Cy", first: 1, ...rules };
  return table(server, game, seated, { rolls: "real", ...settings });
}

function expectTotals(page, expected) {
  return until(`the totals ${expected}`, async () => {
    const totals = await page.locator("#felt tfoot b").allInnerTexts();
    return totals.join(" ") === expected;
  });
}

function panelCloses(page) {
  return page.locator("#panel").waitFor({ state: "hidden" });
}

/** Opens the list of players at the controls of `name`, and returns those. */
async function openPlayer(page, name) {
  await menu(page, "Players");
  const item = page.locator(".sitters li", { hasText: name });
  await item.locator("summary").click();
  return item;
}

async function removePlayer(page, name) {
  const item = await openPlayer(page, name);
  assert.equal(await item.getByText("Let a bot play").count(), 0);
  await press(item, "Remove");
  await item.getByText("has left").waitFor();
  await pressClose(page);
  await panelCloses(page);
}

for (const referee of [true, false]) {
  test(`quick totals pass over a leaver, with referee = ${referee}`, async () => {
    const page = await deviceAt(await realTable("farkle", { referee }));
    const questions = collectQuestions(page);
    await removePlayer(page, "Bob");
    assert.match(questions[0], /will be skipped/);

    // The first total is held up until all three have been typed.
    let finishTyping;
    const typed = new Promise((resolve) => {
      finishTyping = resolve;
    });
    await page.route("**/moves", (route) => typed.then(() => route.continue()));
    await page.keyboard.type("500\n600\n700\n");
    finishTyping();
    await expectTotals(page, "1200 0 600");
    assert.match(await page.locator("#sentence").innerText(), /Ann.*700.*Bob/);

    await press(page, "Undo");
    await expectTotals(page, "500 0 600");
    await page.locator("#turn", { hasText: "Ann" }).waitFor();

    await page.locator("#open-paper").click();
    await press(page.locator("#panel"), "Deal Bob in");
    await panelCloses(page);
    await page.keyboard.type("100\n800\n");
    await expectTotals(page, "600 800 600");
  });
}

test("a guest who sits out in their turn is skipped at once, and is told", async () => {
  const opened = await realTable("farkle", { players: "Ann" }, { start: false });
  const { token } = await server.api("POST", `tables/${opened.code}/seats`, { name: "Bob" });
  await server.startRound(opened);
  await server.play(opened, "500");
  const bob = await deviceAt({ code: opened.code, token });
  await press(await openPlayer(bob, "Bob"), "Sit out");
  await bob.locator("#turn", { hasText: "Ann" }).waitFor();
  await bob.locator("#dock", { hasText: "You are sitting out" }).waitFor();
  assert.equal(await has(bob, ".soon"), false);
});

test("in a game for chips the host throws for a leaver, and the page says so", async () => {
  const opened = await realTable("lcr");
  const page = await deviceAt(opened);
  await removePlayer(page, "Ann");
  await page.getByText("Ann is away. The host throws for them, or ends the round.").waitFor();
  await page.keyboard.type("555");
  await page.locator("#absence").waitFor({ state: "detached" });
  const { round, moved_by } = await server.table(opened.code);
  assert.deepEqual(round.holdings, [0, 3, 3]);
  assert.equal(moved_by, "host");
});

test("undo right after dealing in takes the latecomer out, and leaves the scores", async () => {
  const opened = await realTable("farkle", { players: "Ann, Bob" });
  await server.play(opened, "500", "600", "100");
  const page = await deviceAt(opened);
  await page.locator("#open-paper").click();
  await page.locator("#latecomer [name=name]").fill("Cy");
  await press(page.locator("#latecomer"), "Deal in");
  await expectTotals(page, "600 600 0");
  await panelCloses(page);
  await press(page, "Undo");
  await expectTotals(page, "600 600");
  await page.locator("#sentence", { hasText: "out of this round again" }).waitFor();
});

/** The host's page after a round that was played for nothing, with the settings open. */
async function settingsAfterRound() {
  const opened = await realTable("lcr", { players: "Ann, Bob", chips: 1 });
  await server.play(opened, "C");
  const page = await deviceAt(opened);
  await menu(page, "Table settings");
  return { page, stored: () => server.table(opened.code) };
}

test("earlier rounds are charged only when the host ticks the switch", async () => {
  const { page, stored } = await settingsAfterRound();
  const earlierRounds = page.getByLabel("For earlier rounds too");
  async function finishAndReopen() {
    await press(page.locator("#panel"), "Done");
    await panelCloses(page);
    await menu(page, "Table settings");
    await page.locator("#settings").waitFor();
    assert.equal(await earlierRounds.isChecked(), false);
  }

  await playForMoney(page, "2");
  await finishAndReopen();
  await page.locator("[name=pace]").selectOption("slow");
  await finishAndReopen();
  const { options, debts } = await stored();
  assert.equal(options.chip_value, 200);
  assert.equal(options.pace, "slow");
  assert.deepEqual(debts, []);

  await earlierRounds.check();
  await finishAndReopen();
  assert.equal((await stored()).debts[0].amount, 200);
});

const DISMISSALS = {
  "the cross": (page) => pressClose(page),
  Escape: (page) => pressEscape(page),
  Back: (page) => page.evaluate(() => history.back()),
};

for (const [way, dismiss] of Object.entries(DISMISSALS)) {
  test(`closing the settings by ${way} saves what is typed`, async () => {
    const { page, stored } = await settingsAfterRound();
    await page.locator("#settings [name=name]").fill("Sundays");
    await playForMoney(page, "0,50");
    await dismiss(page);
    await panelCloses(page);
    const { options, debts } = await stored();
    assert.equal(options.name, "Sundays");
    assert.equal(options.chip_value, 50);
    assert.deepEqual(debts, []);
    await until("the panel's step is gone", () => page.evaluate(() => !history.state?.panel));
    assert(await has(page, "#table"));
  });
}

test("a value that cannot be saved keeps the settings open, but only once", async () => {
  const { page, stored } = await settingsAfterRound();
  await playForMoney(page, "lots");
  await pressClose(page);
  assert(await page.locator("#chip-value:invalid:focus").isVisible());
  await pressClose(page);
  await panelCloses(page);
  assert.equal((await stored()).options.chip_value, 100);
});
