// No action may land on something that the person did not see.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { pressForPlayer } from "./guests.js";
import {
  fastForward,
  idle,
  launch,
  menu,
  party,
  press,
  pressEscape,
  sleep,
  table,
  until,
  visit,
} from "./harness.js";

const { server, device, deviceAt, close } = await party();
after(close);

/** The host's phone at the table `opened`, which is closed when the test `t` ends. */
async function hostAt(t, opened, options) {
  const page = await deviceAt(opened, "phone", options);
  t.after(() => page.context().close());
  return page;
}

async function centreOf(locator) {
  // Hovering waits until the element is in sight and has stopped moving.
  await locator.hover();
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Runs in the page, and stretches the time of a double tap until `window.release` is called. */
function holdShield() {
  const doubleTapMs = 350;
  const realSetTimeout = setTimeout;
  window.guarded = true;
  window.setTimeout = (task, delay) => realSetTimeout(task, delay === doubleTapMs ? 60_000 : delay);
  window.release = () => {
    window.setTimeout = realSetTimeout;
    window.guarded = false;
    document.querySelector("#shield").hidden = true;
  };
}

/** Taps twice on `control`. The second tap comes as soon as the first has brought `result` up. */
async function doubleTap(page, control, result) {
  const { x, y } = await centreOf(control);
  await page.evaluate(holdShield);
  await page.mouse.click(x, y);
  await result.waitFor();
  await idle(page);
  await page.mouse.click(x, y);
  await sleep(300);
  await page.evaluate(() => window.release());
}

async function seatedNames({ code }) {
  const { seats } = await server.table(code);
  return seats.map((seat) => seat.name);
}

test("a question that is left open acts only on what it asked about", async (t) => {
  const opened = await table(server, "lcr", { players: "Ann, Bob, Cy, Di" }, { start: false });
  const host = await hostAt(t, opened);
  host.on("dialog", async (question) => {
    await server.api("DELETE", `tables/${opened.code}/seats/2`, undefined, opened.token);
    await question.accept();
  });
  await pressForPlayer(host, "Cy", "Remove");
  await host.locator("#toast", { hasText: /changed/ }).waitFor();
  assert.deepEqual(await seatedNames(opened), ["Ann", "Cy", "Di"]);
});

test("settling leaves alone a round that ended while the question was open", async (t) => {
  const rules = { players: "Ann, Bob", chips: 1 };
  const opened = await table(server, "lcr", rules, { rolls: "real", chip_value: 100 });
  await server.play(opened, "C");
  await server.startRound(opened);
  const host = await hostAt(t, opened);
  host.on("dialog", async (question) => {
    await server.play(opened, "L");
    await question.accept();
  });
  await host.locator("#open-tally").click();
  await host.locator("#settle").click();
  await host.locator("#toast", { hasText: /changed/ }).waitFor();
  assert.deepEqual((await server.table(opened.code)).settled, []);
});

test("a second tap reaches neither the control nor the one that takes its place", async (t) => {
  const opened = await table(server, "blitz", { players: "Ann", first: 1 }, { start: false });
  const host = await hostAt(t, opened);
  await menu(host, "Players");
  await doubleTap(host, host.getByRole("button", { name: "Add a bot" }), host.locator("#sitter-2"));
  assert.deepEqual(await seatedNames(opened), ["Ann", "Pip"]);
  await pressEscape(host);
  await doubleTap(host, host.locator("#start"), host.locator("#roll"));
  assert.equal((await server.table(opened.code)).round.moves, 0);
});

test("a child who keeps tapping sees the end, and stays in the children's games", async (t) => {
  const opened = await table(server, "lcr", { players: "Cat, Frog", chips: 1 }, { children: true });
  const child = await hostAt(t, opened);
  const { x, y } = await centreOf(child.locator("#roll"));
  await fastForward(server, opened);
  await child.locator("#felt.over").waitFor();
  await child.mouse.click(x, y);
  await idle(child);
  assert.equal(await child.locator("#felt.over").count(), 1);
  assert.equal(await child.locator("#panel[open]").count(), 0);
  await menu(child, "Game and rules");
  await child.locator(".picker").waitFor();
  assert.doesNotMatch(await child.locator(".picker").textContent(), /Blitz|421/);
});

test("two fingers pick two dice, and four quick undos take back four moves", async (t) => {
  const opened = await table(server, "blitz", { players: "Ann, Bob", first: 1 }, { rolls: "real" });
  await server.play(opened, "blitz", "blitz", "blitz", "blitz", "1 5 2 3 3");
  const page = await hostAt(t, opened, { hasTouch: true });

  const devtools = await page.context().newCDPSession(page);
  function touch(type, touchPoints) {
    return devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  const first = { id: 0, ...(await centreOf(page.locator("#die-0"))) };
  const second = { id: 1, ...(await centreOf(page.locator("#die-1"))) };
  await touch("touchStart", [first]);
  await touch("touchStart", [first, second]);
  await touch("touchEnd", [first]);
  await touch("touchEnd", []);
  const picked = page.locator('#tray [aria-pressed="true"]');
  await until("both are picked", async () => (await picked.count()) === 2);

  await page.route("**/moves", async (route) => {
    await sleep(200);
    await route.continue();
  });
  await page.locator("#take-back").evaluate((button) => {
    for (let taps = 0; taps < 4; taps++) {
      button.click();
    }
  });
  await until("four are taken back", async () => {
    const { round } = await server.table(opened.code);
    return round.moves === 1;
  });
});

test("tapping the game that is chosen keeps its house rules", async (t) => {
  const opened = await table(server, "lcr", { players: "Ann, Bob", chips: 5 }, { start: false });
  const host = await hostAt(t, opened);
  await press(host, "Game and rules");
  await host.locator('.picker [aria-pressed="true"]').click();
  await press(host.locator("#panel"), "Done");
  await press(host, "Start");
  await host.locator("#roll").waitFor();
  assert.equal(await host.locator("#seat-1 .holding b").textContent(), "5");
});

test("Enter saves house rules, and the rules that are shown are those that start", async (t) => {
  const page = await device();
  t.after(() => page.context().close());
  await visit(page, "/new?game=lcr");
  const heading = page.locator("#title");
  const title = await heading.textContent();
  await page.getByText("House rules", { exact: true }).click();
  await page.locator('[name="rules.first"]').selectOption("2");
  await page.locator("[data-rules-name]").fill("Sundays");
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: "Sundays", exact: true }).waitFor();

  await visit(page, "/new?game=lcr-wild");
  await press(page, "Sundays");
  await until("the heading follows", async () => (await heading.textContent()) === title);
  const { round } = await server.table(await launch(page));
  assert.equal(await page.locator("#bar h1 span").textContent(), title);
  assert.equal(round.next.seat, 1, "who starts is not saved");
});
