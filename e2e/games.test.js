// Each game and each way to play, by tapping.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import {
  follow,
  idle,
  launch,
  menu,
  names,
  party,
  playOut,
  press,
  ready,
  sit,
  table,
  tapMove,
  until,
  version,
  visit,
} from "./harness.js";

const { server, device, deviceAt, close } = await party();
after(close);

const holdings = (page) => page.locator(".holding b, #felt tfoot b").allTextContents();

async function typeNames(page, ...people) {
  for (const [place, name] of people.entries())
    await page.locator("#names input").nth(place).fill(name);
}

async function houseRules(page, rules) {
  await page.locator("summary", { hasText: "House rules" }).click();
  for (const [key, value] of Object.entries(rules))
    await page.locator(`[name="rules.${key}"]`).fill(String(value));
}

for (const [title, rules] of [
  ["Left Center Right", { chips: 2 }],
  ["LCR Wild", { chips: 2 }],
  ["Help Your Neighbor", { chips: 3 }],
  ["Blitz", { target: 600, opening: 100 }],
  ["421", { tokens: 5 }],
]) {
  test(`${title} plays to its end on one screen, against a bot`, async () => {
    const page = await device();
    await visit(page, "/");
    await follow(page, new RegExp(`^${title}`));
    await typeNames(page, "Ann", "Bob");
    await page.locator("#bots").fill("1");
    await houseRules(page, rules);
    const code = await launch(page);
    await playOut([page]);
    const { round } = await server.table(code);
    assert.match(
      await page.locator(".result h2").textContent(),
      new RegExp(round.players[(round.winner ?? round.loser) - 1]),
    );
    const placed = round.players
      .map((name, seat) => [name, round.places[seat]])
      .sort((a, b) => a[1] - b[1]);
    assert.deepEqual(
      await page.locator("#podium .name").allTextContents(),
      placed.map(([name]) => name),
    );
    await press(page, "Next round");
    await page.getByText("Round 2").waitFor();
    await page.context().close();
  });
}

test("the first roll is three taps from the home page, and the first load is under 100 KB", async () => {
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
  const [host, ann, bob, tv] = await Promise.all(
    ["phone", "phone", "phone", "tv"].map((size) => device(size)),
  );
  await visit(host, "/new?game=neighbor");
  await host.getByText("Phones and a TV").click();
  await houseRules(host, { chips: 2 });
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
  assert.deepEqual(
    await Promise.all([bob, tv, host].map((page) => page.locator("#roll:visible").count())),
    [0, 0, 0],
  );
  const [own, left] = await Promise.all(
    [".seat.mine", ".seat:not(.mine)"].map((seat) => bob.locator(seat).boundingBox()),
  );
  assert(own.y > left.y, "a phone has its own seat at the bottom");
  await playOut([ann, bob, tv]);
  assert.equal(await tv.locator(".steps").textContent(), await ann.locator(".steps").textContent());
});

test("left is on the left: the seats go clockwise", async () => {
  const page = await deviceAt(await table(server, "lcr", { players: names(9) }), "tv");
  const angles = await page.locator(".seat").evaluateAll((seats) => {
    const middle = (element) =>
      (({ x, y, width, height }) => [x + width / 2, y + height / 2])(
        element.getBoundingClientRect(),
      );
    const [centreX, centreY] = middle(document.querySelector("#felt"));
    return seats.map(middle).map(([x, y]) => Math.atan2(y - centreY, x - centreX));
  });
  const steps = angles.map(
    (angle, seat) => (angles[(seat + 1) % 9] - angle + 2 * Math.PI) % (2 * Math.PI),
  );
  assert(steps.every((step) => step < Math.PI / 2));
});

test("the result does not show before the dice land", async () => {
  const page = await deviceAt(await table(server, "neighbor", { players: 2 }), "phone", {
    reducedMotion: "no-preference",
  });
  const midAir = page.evaluate(
    () =>
      new Promise((resolve) => {
        const held = () =>
          [...document.querySelectorAll(".holding b")].map((count) => count.textContent);
        new MutationObserver(() => document.querySelector(".cube") && resolve(held())).observe(
          document.body,
          {
            subtree: true,
            childList: true,
          },
        );
      }),
  );
  await tapMove(page);
  assert.deepEqual(await midAir, ["10", "10"]);
  assert.notDeepEqual(await holdings(page), ["10", "10"]);
});

test("real dice: a family keeps score under its own rules, undoes two slips, and uses the rules again", async () => {
  const page = await device();
  const enter = async (...keys) => {
    const before = await version(page);
    for (const key of keys) await idle(page).then(() => press(page, key));
    await until("the entry shows", async () => (await version(page)) > before);
  };
  await visit(page, "/new?game=blitz");
  await page.getByText("Real dice").first().click();
  await typeNames(page, "Mum", "Tom");
  await houseRules(page, { target: 2000, opening: 350 });
  await page.getByLabel("Name them, to keep").fill("Gran's");
  await press(page, "Save");
  await launch(page);

  for (const key of ["3", "00", "Score"]) await press(page, key);
  await page.getByText("Mum needs 350 to get on the board, and has 300").waitFor();
  await enter("3", "50", "Score");
  await enter("9", "00", "Score");
  await enter("BLITZ!");
  await enter("Undo");
  await enter("Undo");
  await page.getByText("Taken back for Tom: 900.").first().waitFor();
  assert.deepEqual(await holdings(page), ["350", "0"]);
  await enter("Dice", "1", "1", "1", "5", "2");
  await enter(/set aside for 1050/, "Bank 1050");
  await press(page, "Total");
  await idle(page);
  await page.keyboard.type("1650\n");
  await page.getByRole("heading", { name: "Mum wins!" }).waitFor();

  await visit(page, "/");
  await page.locator("#recent").getByText("Mum and Tom").waitFor();
  await visit(page, "/new?game=blitz");
  await press(page, "Gran's");
  const { round } = await server.table(await launch(page));
  assert.deepEqual(
    [round.rules.target, round.rules.opening, round.players],
    [2000, 350, ["Mum", "Tom"]],
  );
});

test("a downloaded game file opens a new table where it stood", async () => {
  const page = await deviceAt(
    await table(server, "neighbor", { players: ["Zoé", "Bob"] }),
    "phone",
  );
  await tapMove(page);
  const before = await holdings(page);
  await page.locator("#open-menu").click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByText("Download the game file").click(),
  ]);
  const buffer = Buffer.from(readFileSync(await download.path(), "utf8"), "latin1");
  await visit(page, "/");
  await page
    .locator("#upload")
    .setInputFiles({ name: "saved.dice", mimeType: "text/plain", buffer });
  await page.waitForURL(/\/t\//);
  await ready(page);
  assert.deepEqual(
    [await holdings(page), await page.locator(".name").allTextContents()],
    [before, ["Zoé", "Bob"]],
  );
  assert(await tapMove(page));
});

test("the host orders the seats, changes the game, locks the table and deletes it", async () => {
  const opened = await table(server, "lcr", { players: names(3) }, { start: false });
  const [host, guest] = [
    await deviceAt(opened, "phone"),
    await deviceAt({ code: opened.code }, "phone"),
  ];
  await press(host, "Players");
  await press(host, "Move Bob up");
  await press(host, "Add a bot");
  await until(
    "the seats change",
    async () =>
      (await guest.locator(".name").allTextContents()).join() === "Bob,Ann,Grandma Rose,Pip",
  );
  await press(host, "Close");
  await press(host, "Game and rules");
  await press(host, "Farkle");
  await host.locator('[name="rules.target"]').waitFor({ state: "attached" });
  await houseRules(host, { target: 4000 });
  await press(host, "Done");
  await guest.locator("#turn").getByText("Waiting for the host to start Farkle").waitFor();
  await guest.locator("#open-rules").click();
  await guest.locator("#panel").getByText("Once someone has 4000").waitFor();
  await press(guest, "Close");
  await menu(host, "Table settings");
  await host.getByLabel("Lock the table").check();
  await press(host, "Done");
  await guest.getByText("The host has locked this table").waitFor();
  await menu(host, "Table settings");
  await press(host, "Delete this table");
  await guest.locator("#connection").getByText("This table has been deleted.").waitFor();
});
