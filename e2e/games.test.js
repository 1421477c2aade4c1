// Each game and each way to play, by tapping.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  arriveAtTable,
  bringFile,
  downloadedText,
  fillHouseRules,
  follow,
  has,
  idle,
  launch,
  menu,
  moveShows,
  names,
  party,
  playOut,
  press,
  pressClose,
  sit,
  table,
  tapMove,
  typeNames,
  until,
  version,
  visit,
} from "./harness.js";

const { server, device, deviceAt, close } = await party();
after(close);

function holdings(page) {
  return page.locator(".holding b, #felt tfoot b").allTextContents();
}

function seatNames(page) {
  return page.locator(".name").allTextContents();
}

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

const SHORT_GAMES = [
  { title: "Left Center Right", rules: { chips: 2 } },
  { title: "LCR Wild", rules: { chips: 2 } },
  { title: "Help Your Neighbor", rules: { chips: 3 } },
  { title: "Blitz", rules: { target: 600, opening: 100 } },
  { title: "421", rules: { tokens: 5 } },
];

for (const { title, rules } of SHORT_GAMES) {
  test(`${title} plays to its end on one screen, against a bot`, async () => {
    const page = await device();
    await visit(page, "/");
    await follow(page, new RegExp(`^${title}`));
    await typeNames(page, "Ann", "Bob");
    await page.locator("#bots").fill("1");
    await fillHouseRules(page, rules);
    const code = await launch(page);
    await playOut([page]);

    const { round } = await server.table(code);
    const namedSeat = round.winner ?? round.loser;
    const headline = await page.locator(".result h2").textContent();
    assert.match(headline, new RegExp(round.players[namedSeat - 1]));
    const placeOf = (name) => round.places[round.players.indexOf(name)];
    const ranked = round.players.toSorted((a, b) => placeOf(a) - placeOf(b));
    const onSteps = round.net ? ranked.slice(0, 1) : ranked;
    assert.deepEqual(await page.locator("#podium .name").allTextContents(), onSteps);

    await press(page, "Next round");
    await page.getByText("Round 2").waitFor();
    await page.context().close();
  });
}

test("the first roll is three taps from home, and the first load is under 100 KB", async () => {
  const page = await device();
  await visit(page, "/");
  await follow(page, /^Help Your Neighbor/);
  const code = await launch(page);
  await tapMove(page);
  assert.equal((await server.table(code)).round.moves, 1);

  const guest = await deviceAt({ code }, "phone");
  const sizes = await guest.evaluate(() =>
    performance.getEntries().map((entry) => entry.transferSize ?? 0),
  );
  const total = sizes.reduce((sum, size) => sum + size);
  assert(total > 20_000 && total < 100_000, `${total} bytes`);
});

test("phones and a TV: everybody sees the move, and only its player can make it", async () => {
  const host = await device();
  const ann = await device();
  const bob = await device();
  const tv = await device("tv");
  await visit(host, "/new?game=neighbor");
  await host.getByText("Phones and a TV").click();
  await fillHouseRules(host, { chips: 2 });
  const code = await launch(host);
  await visit(tv, `/t/${code}?tv`);
  await tv.locator(".lobby .qr").evaluate((image) => image.decode());
  await sit(ann, `/t/${code}`, "Ann");
  await visit(bob, "/");
  await bob.getByLabel("Table code").fill(code.toLowerCase());
  await press(bob, "Join");
  await bob.waitForURL(`**/t/${code}`);
  await sit(bob, `/t/${code}`, "Bob");

  await press(host, "Start");
  await ann.getByText("Your turn").first().waitFor();
  await tv.getByText("Ann's turn").first().waitFor();
  for (const onlooker of [bob, tv, host]) {
    assert.equal(await has(onlooker, "#roll:visible"), false);
  }
  const ownSeat = await bob.locator(".seat.mine").boundingBox();
  const otherSeat = await bob.locator(".seat:not(.mine)").boundingBox();
  assert(ownSeat.y > otherSeat.y, "a phone has its own seat at the bottom");
  await playOut([ann, bob, tv]);
  assert.equal(await tv.locator(".steps").textContent(), await ann.locator(".steps").textContent());
});

test("left is on the left: the seats go clockwise", async () => {
  const opened = await table(server, "lcr", { players: names(9) });
  const page = await deviceAt(opened, "tv");
  const centre = await centreOf(page.locator("#felt"));
  const angles = [];
  for (const seat of await page.locator(".seat").all()) {
    const { x, y } = await centreOf(seat);
    angles.push(Math.atan2(y - centre.y, x - centre.x));
  }
  assert.equal(angles.length, 9);

  const fullTurn = 2 * Math.PI;
  for (const [seat, angle] of angles.entries()) {
    const nextAngle = angles[(seat + 1) % angles.length];
    const clockwiseStep = (nextAngle - angle + fullTurn) % fullTurn;
    assert(clockwiseStep < fullTurn / 4, `after seat ${seat + 1}`);
  }
});

test("a family scores real dice by its own rules, undoes slips, and reuses the rules", async () => {
  const page = await device();
  async function makeMove(...buttons) {
    const before = await version(page);
    for (const button of buttons) {
      await idle(page);
      await press(page, button);
    }
    await moveShows(page, before);
  }

  await visit(page, "/new?game=blitz");
  await page.getByText("Real dice").first().click();
  await typeNames(page, "Mum", "Tom");
  await fillHouseRules(page, { target: 2000, opening: 350 });
  await page.getByLabel("Name them, to keep").fill("Gran's");
  await press(page, "Save");
  await launch(page);

  for (const key of ["3", "00", "Score"]) {
    await press(page, key);
  }
  await page.getByText("Mum needs 350 to get on the board, and has 300").waitFor();
  await makeMove("3", "50", "Score");
  await makeMove("9", "00", "Score");
  await makeMove("BLITZ!");
  await makeMove("Undo");
  await makeMove("Undo");
  await page.getByText("Taken back for Tom: 900.").first().waitFor();
  assert.deepEqual(await holdings(page), ["350", "0"]);
  await makeMove("Dice", "1", "1", "1", "5", "2");
  await makeMove(/set aside for 1050/, "Bank 1050");
  await press(page, "Total");
  await idle(page);
  await page.keyboard.type("1650\n");
  await page.getByRole("heading", { name: "Mum wins!" }).waitFor();

  await visit(page, "/");
  await page.locator("#now").getByText("Mum and Tom").waitFor();
  await visit(page, "/new?game=blitz");
  await press(page, "Gran's");
  await page.locator(".launch button").click();
  await press(page, "Open a new table");
  await arriveAtTable(page);
  const { round } = await server.table(page.url().split("/").pop());
  assert.equal(round.rules.target, 2000);
  assert.equal(round.rules.opening, 350);
  assert.deepEqual(round.players, ["Mum", "Tom"]);
});

test("a downloaded game file opens a new table where it stood", async () => {
  const opened = await table(server, "neighbor", { players: ["Zoé", "Bob"] });
  const page = await deviceAt(opened, "phone");
  await tapMove(page);
  const before = await holdings(page);
  await page.locator("#open-menu").click();
  const text = await downloadedText(page, () => page.getByText("Download the game file").click());

  // An old editor has saved it in another encoding.
  const file = { name: "saved.dice", mimeType: "text/plain", buffer: Buffer.from(text, "latin1") };
  await visit(page, "/");
  await bringFile(page, file);
  await arriveAtTable(page);
  assert.deepEqual(await holdings(page), before);
  assert.deepEqual(await seatNames(page), ["Zoé", "Bob"]);
  assert(await tapMove(page));
});

test("the host orders the seats, changes the game, locks the table and deletes it", async () => {
  const opened = await table(server, "lcr", { players: names(3) }, { start: false });
  const host = await deviceAt(opened, "phone");
  const guest = await deviceAt({ code: opened.code }, "phone");
  await press(host, "Players");
  await press(host, "Who sits where?");
  for (const name of ["Grandma Rose", "Bob", "Grandma Rose", "Ann", "Grandma Rose"]) {
    await press(host.locator("#order"), new RegExp(`^${name}`));
  }
  await host.locator("#panel").waitFor({ state: "hidden" });
  await press(host, "Players");
  await press(host, "Add a bot");
  await until("the seats change", async () => {
    const seated = await seatNames(guest);
    return seated.join() === "Bob,Ann,Grandma Rose,Pip";
  });
  await pressClose(host);

  await press(host, "Game and rules");
  await press(host, "Farkle");
  await host.locator('[name="rules.target"]').waitFor({ state: "attached" });
  await fillHouseRules(host, { target: 4000 });
  await press(host, "Done");
  await guest.locator("#turn").getByText("Waiting for the host to start Farkle").waitFor();
  await guest.locator("#open-rules").click();
  await guest.locator("#panel").getByText("Once someone has 4000").waitFor();
  await pressClose(guest);

  await menu(host, "Table settings");
  await host.getByLabel("Lock the table").check();
  await press(host, "Done");
  await guest.getByText("The host has locked this table").waitFor();

  await menu(host, "Table settings");
  await press(host, "Delete this table");
  await guest.locator("#connection").getByText("This table has been deleted.").waitFor();
});
