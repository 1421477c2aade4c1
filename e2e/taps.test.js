// No action may land on something that the person did not see.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  fastForward,
  idle,
  launch,
  menu,
  party,
  press,
  sleep,
  table,
  until,
  visit,
} from "./harness.js";

const { server, device, deviceAt, close } = await party();
after(close);

async function hostAt(t, opened, options) {
  const page = await deviceAt(opened, "phone", options);
  t.after(() => page.context().close());
  return page;
}

async function middle(locator) {
  await locator.hover();
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Taps twice on one spot, the second time as soon as the first has `worked`. The page's clock stands still between. */
async function doubleTap(page, locator, worked) {
  const { x, y } = await middle(locator);
  await page.evaluate(() => {
    const real = setTimeout;
    window.guarded = true;
    window.setTimeout = (task, delay) => real(task, delay === 350 ? 60_000 : delay);
    window.release = () => [
      (window.setTimeout = real),
      (window.guarded = false),
      (document.querySelector("#shield").hidden = true),
    ];
  });
  await page.mouse.click(x, y);
  await worked.waitFor();
  await idle(page);
  await page.mouse.click(x, y);
  await sleep(300);
  await page.evaluate(() => window.release());
}

const move = async ({ code, token }, text) =>
  server.api(
    "POST",
    `tables/${code}/moves`,
    { version: (await server.table(code)).version, move: text },
    token,
  );
const seated = async ({ code }) => (await server.table(code)).seats.map(({ name }) => name).join();

test("a question that is left open acts only on what it asked about", async (t) => {
  const opened = await table(server, "lcr", { players: "Ann, Bob, Cy, Di" }, { start: false });
  const host = await hostAt(t, opened);
  host.on("dialog", async (question) => {
    await server.api("DELETE", `tables/${opened.code}/seats/2`, undefined, opened.token);
    await question.accept();
  });
  await menu(host, "Players");
  await host.locator(".sitters summary", { hasText: "Cy" }).click();
  await press(host.locator(".sitters details[open]"), "Remove");
  await host.locator("#toast", { hasText: /changed/ }).waitFor();
  assert.equal(await seated(opened), "Ann,Cy,Di");
});

test("settling leaves alone a round that ended while the question was open", async (t) => {
  const opened = await table(
    server,
    "lcr",
    { players: "Ann, Bob", chips: 1 },
    { rolls: "real", chip_value: 100 },
  );
  await move(opened, "C");
  await server.api("POST", `tables/${opened.code}/rounds`, {}, opened.token);
  const host = await hostAt(t, opened);
  host.on("dialog", (question) => move(opened, "L").then(() => question.accept()));
  await host.locator("#open-tally").click();
  await host.locator("#settle").click();
  await host.locator("#toast", { hasText: /changed/ }).waitFor();
  assert.deepEqual((await server.table(opened.code)).settled, []);
});

test("the second of two taps reaches neither the control nor the one that takes its place", async (t) => {
  const opened = await table(server, "blitz", { players: "Ann", first: 1 }, { start: false });
  const host = await hostAt(t, opened);
  await menu(host, "Players");
  await doubleTap(host, host.getByRole("button", { name: "Add a bot" }), host.locator("#sitter-2"));
  assert.equal(await seated(opened), "Ann,Pip");
  await host.keyboard.press("Escape");
  await doubleTap(host, host.locator("#start"), host.locator("#roll"));
  assert.equal((await server.table(opened.code)).round.moves, 0);
});

test("a child who keeps tapping sees the end, and stays in the children's games", async (t) => {
  const opened = await table(server, "lcr", { players: "Cat, Frog", chips: 1 }, { children: true });
  const child = await hostAt(t, opened);
  const { x, y } = await middle(child.locator("#roll"));
  await fastForward(server, opened);
  await child.locator("#felt.over").waitFor();
  await child.mouse.click(x, y);
  await idle(child);
  assert.deepEqual(
    [await child.locator("#felt.over").count(), await child.locator("#panel[open]").count()],
    [1, 0],
  );
  await menu(child, "Game and rules");
  await child.locator(".picker").waitFor();
  assert.doesNotMatch(await child.locator(".picker").textContent(), /Blitz|421/);
});

test("two fingers pick two dice, and four quick undos take back four moves", async (t) => {
  const opened = await table(server, "blitz", { players: "Ann, Bob", first: 1 }, { rolls: "real" });
  for (const text of ["blitz", "blitz", "blitz", "blitz", "1 5 2 3 3"]) await move(opened, text);
  const page = await hostAt(t, opened, { hasTouch: true });
  const screen = await page.context().newCDPSession(page);
  const fingers = [];
  for (const id of [0, 1]) fingers.push({ id, ...(await middle(page.locator(`#die-${id}`))) });
  for (const [type, touchPoints] of [
    ["touchStart", fingers.slice(0, 1)],
    ["touchStart", fingers],
    ["touchEnd", fingers.slice(0, 1)],
    ["touchEnd", []],
  ])
    await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  await until(
    "both are picked",
    async () => (await page.locator('#tray [aria-pressed="true"]').count()) === 2,
  );

  await page.route("**/moves", (route) => sleep(200).then(() => route.continue()));
  await page.locator("#take-back").evaluate((button) => [1, 2, 3, 4].forEach(() => button.click()));
  await until(
    "four are taken back",
    async () => (await server.table(opened.code)).round.moves === 1,
  );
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
  const title = await page.locator("#title").textContent();
  await page.getByText("House rules", { exact: true }).click();
  await page.locator('[name="rules.first"]').selectOption("2");
  await page.locator("[data-rules-name]").fill("Sundays");
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: "Sundays", exact: true }).waitFor();

  await visit(page, "/new?game=lcr-wild");
  await press(page, "Sundays");
  await until(
    "the heading follows",
    async () => (await page.locator("#title").textContent()) === title,
  );
  const { round } = await server.table(await launch(page));
  assert.deepEqual([await page.locator("#bar h1 span").textContent(), round.next.seat], [title, 1]);
});
