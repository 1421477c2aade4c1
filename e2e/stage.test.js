// The table as a party sees it: the TV, the order in which a roll is shown, picks and seats.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { after, test } from "node:test";
import { findBadPrint, findOverlaps } from "./fit.js";
import {
  SMALL_PHONE,
  catchUp,
  fastForward,
  has,
  idle,
  listenToAnnouncer,
  names,
  party,
  press,
  table,
  tapMove,
  until,
  visit,
} from "./harness.js";

const { server, deviceAt, close } = await party();
after(close);

const MOVING = { reducedMotion: "no-preference" };

/** Opens a table for `guests`, who each have a phone, and returns it with their tokens. */
async function tableOfGuests(guests, settings) {
  const opened = await server.api("POST", "tables", settings);
  const phones = [];
  for (const name of guests) {
    const { token } = await server.api("POST", `tables/${opened.code}/seats`, { name });
    phones.push({ code: opened.code, token });
  }
  return { opened, phones };
}

test("the host plays LCR for 14 and for money without leaving the TV view", async () => {
  const settings = { start: false, play_for: "money", paid_first: true };
  const opened = await table(server, "lcr", { players: names(14) }, settings);
  const tv = await deviceAt(opened, "tv", {}, "?tv");
  const guestsTv = await deviceAt({ code: opened.code }, "tv", {}, "?tv");
  await press(tv, "Start");
  await tv.locator(".seat", { hasText: "$3" }).first().waitFor();
  assert(await tapMove(tv));
  assert.equal(await has(guestsTv, "#dock button"), false);
  const felt = await tv.locator("#felt").boundingBox();
  assert.deepEqual([felt.x, felt.y, felt.width], [0, 0, 1920]);
  const seat = await tv.locator("#seat-1").boundingBox();

  const isDownToTwo = ({ holdings }) => holdings.filter((chips) => chips > 0).length <= 2;
  await catchUp(tv, await fastForward(server, opened, isDownToTwo));
  const finalist = await tv.locator(".finalist").first().boundingBox();
  assert(finalist.width * finalist.height > 2 * seat.width * seat.height);
  assert.deepEqual(await tv.evaluate(findOverlaps), []);
  assert.deepEqual(await tv.evaluate(findBadPrint), []);

  const { debts } = await fastForward(server, opened);
  assert.deepEqual(debts, []);
  await tv.locator(".awards li").first().waitFor();
  assert.equal(await tv.locator("#prize").textContent(), "$42");
  assert((await tv.locator(".awards li").count()) <= 2);
  assert.doesNotMatch(await tv.locator("#podium").textContent(), /[%−]/);
  assert.equal(await has(guestsTv, "#start"), false);
  await idle(tv);
  await press(tv, "Next round");
  await tv.locator("#roll").waitFor();
});

/** Runs in the page, and notes in `window.shown` what each frame shows. */
function watchFrames() {
  const textOf = (selector) =>
    [...document.querySelectorAll(selector)]
      .filter((part) => part.checkVisibility({ opacityProperty: true }))
      .map((part) => part.textContent)
      .join("|");

  /** How thin the thinnest die looks, as a share of its longer side. */
  function flatness() {
    const shares = [...document.querySelectorAll(".cube")].map((cube) => {
      const boxes = [...cube.children].map((face) => face.getBoundingClientRect());
      const span = (low, high) =>
        Math.max(...boxes.map((box) => box[high])) - Math.min(...boxes.map((box) => box[low]));
      const sides = [span("left", "right"), span("top", "bottom")];
      return Math.min(...sides) / Math.max(...sides) || 1;
    });
    return Math.min(1, ...shares);
  }

  window.shown = [];
  (function note() {
    window.shown.push({
      areDiceFlying: document.querySelector(".tumbling") !== null,
      areChipsFlying: document.documentElement.matches(".paying"),
      hasCup: document.querySelector(".cup") !== null,
      table: textOf(".seat, .board, #turn, #podium, #announcer, .log"),
      inTurn: document.querySelector(".seat.turn")?.id,
      words: textOf("#sentence span, .fanfare"),
      flatness: flatness(),
    });
    requestAnimationFrame(note);
  })();
}

for (const [game, query] of [
  ["neighbor", "?tv"],
  ["neighbor", ""],
  ["farkle", ""],
]) {
  test(`a roll of ${game}${query} shows cubes, then chips, and then words`, async (t) => {
    const opened = await table(server, game, { players: 2, first: 1 }, { odds: false });
    const viewport = { width: 800, height: 450 };
    const page = await deviceAt({ code: opened.code }, "tv", { ...MOVING, viewport }, query);
    t.after(() => page.context().close());
    await page.evaluate(watchFrames);
    await catchUp(page, await server.play(opened, "roll"));
    await until("the words come", () => page.evaluate(() => /\./.test(window.shown.at(-1).words)));

    const frames = await page.evaluate(() => window.shown);
    const inAir = frames.filter((frame) => frame.areDiceFlying);
    assert(inAir.some((frame) => frame.hasCup));
    for (const { table, inTurn, words, flatness } of inAir) {
      assert.deepEqual([table, inTurn, words], [frames[0].table, frames[0].inTurn, ""]);
      assert(flatness > 0.5, `a die is ${flatness} as thick as it is long`);
    }
    // With two players every die of Help Your Neighbor moves a chip.
    const paying = frames.filter((frame) => frame.areChipsFlying);
    assert.equal(paying.length > 0, game === "neighbor");
    assert(paying.every(({ areDiceFlying, words }) => !areDiceFlying && words === ""));
  });
}

test("the styles animate nothing but transforms and opacity", () => {
  const folder = `${import.meta.dirname}/../crates/pages/assets/styles`;
  const styles = readdirSync(folder).map((name) => readFileSync(`${folder}/${name}`, "utf8"));
  const animated = new Set();
  for (const [keyframes] of styles.join().matchAll(/^@keyframes [^]*?^}/gm)) {
    for (const [, property] of keyframes.matchAll(/([\w-]+):/g)) {
      animated.add(property);
    }
  }
  for (const [, transitions] of styles.join().matchAll(/transition:([^;]*);/g)) {
    for (const transition of transitions.split(",")) {
      animated.add(transition.trim().split(" ")[0]);
    }
  }
  assert.deepEqual([...animated].sort(), ["none", "opacity", "transform"]);
});

test("whoever is out picks the winner, is seen to, and gets an award for calling it", async () => {
  const settings = { game: "lcr", rules: { chips: 1 }, rolls: "real", play_for: "sweets" };
  const { opened, phones } = await tableOfGuests(["Ann", "Bob", "Cy"], settings);
  await server.startRound(opened);
  const ann = await deviceAt(phones[0]);
  const tv = await deviceAt(opened, "tv", {}, "?tv");
  const { version } = await server.play(opened, "C");
  await tv.locator("#sentence", { hasText: "1 sweet" }).waitFor();

  for (const name of ["Bob", "Cy"]) {
    await ann.locator("#open-pick").click();
    await press(ann.locator("#panel"), name);
    const seat = tv.locator(".seat", { hasText: name });
    await seat.getByRole("img", { name: "Picked by Ann" }).waitFor();
    await ann.locator("#panel").waitFor({ state: "hidden" });
  }
  assert.equal(await tv.locator(".backers").count(), 1);
  assert.deepEqual(await tv.evaluate(findOverlaps), []);
  assert.equal((await server.table(opened.code)).version, version, "a pick is not stored");

  await server.play(opened, "C");
  await tv.locator("#award-called-it", { hasText: /Ann.*Cy/ }).waitFor();
  assert.equal(await tv.locator("#prize").textContent(), "3 sweets");
  await catchUp(tv, await server.startRound(opened));
  assert.equal(await has(tv, ".backers"), false);
});

test("a seat whose phone is gone looks it, and the host's TV can then roll for it", async () => {
  const { opened, phones } = await tableOfGuests(["Ann", "Bob"], { game: "neighbor" });
  await server.startRound(opened);
  const ann = await deviceAt(phones[0]);
  const tv = await deviceAt(opened, "tv", {}, "?tv");
  assert.equal(await has(tv, "#dock button"), false);

  await ann.goto("about:blank");
  await tv.locator("#seat-1.gone", { hasText: "no phone" }).waitFor();
  assert.equal(await has(tv, "#seat-2.gone"), false, "a phone that never came is not missed");
  await press(tv, "Move for Ann");
  await tv.locator("#roll").click();
  await tv.getByText("Bob's turn").first().waitFor();

  await visit(ann, `/t/${opened.code}`);
  await tv.locator(".gone").waitFor({ state: "detached" });
});

test("forty people have forty pictures, whichever they pick", async () => {
  const opened = await table(server, "lcr", { players: names(40) }, { start: false });
  const tv = await deviceAt(opened, "tv", {}, "?tv");
  async function differentIn(describe) {
    return new Set(await tv.locator(".seat .badge").evaluateAll(describe)).size;
  }
  assert.equal(await differentIn((badges) => badges.map((badge) => badge.innerHTML)), 40);

  let state;
  for (let seat = 1; seat <= 40; seat++) {
    const path = `tables/${opened.code}/seats/${seat}`;
    state = await server.api("PATCH", path, { picture: "owl" }, opened.token);
  }
  await catchUp(tv, state);
  assert.equal(await differentIn((badges) => badges.map((badge) => badge.outerHTML)), 40);
});

/** Runs in the page, and lists the letters of each seat's name that are surely in sight. */
function lettersInSight() {
  return [...document.querySelectorAll(".seat .name")].map((name) => {
    const text = (name.querySelector("[aria-hidden]") ?? name).firstChild;
    const isCut = name.scrollWidth > name.clientWidth;
    const ellipsis = isCut ? 0.75 * parseFloat(getComputedStyle(name).fontSize) : -1;
    const edge = name.getBoundingClientRect().right - ellipsis;
    const range = new Range();
    range.selectNodeContents(text);
    while (!range.collapsed && range.getBoundingClientRect().right > edge) {
      range.setEnd(text, range.endOffset - 1);
    }
    return range.toString();
  });
}

test("a phone cuts no two names to the same letters", async () => {
  const cousins = [13, 14, 113, 114].map((number) => `Great-grandcousin ${number}`);
  const twins = ["Annabella Maria", "Annabella Marie", "Annabella Sofia", "Annabella Sofie"];
  const players = [...cousins, ...twins, "Christopher Robin", "Christophe Lambert", "Al", "Bo"];
  const opened = await table(server, "lcr", { players });
  const page = await deviceAt(opened, "phone", { viewport: SMALL_PHONE });
  for (const move of ["roll", "roll"]) {
    const shown = await page.evaluate(lettersInSight);
    assert.equal(new Set(shown).size, players.length, shown.join());
    await catchUp(page, await server.play(opened, move));
  }
  assert.match(await page.locator("#seat-1").ariaSnapshot(), /Great-grandcousin 13/);
});

test("a game of Farkle against two bots is followed by ear alone", async () => {
  const rules = { target: 1500, opening: 0, first: 1 };
  const { opened, phones } = await tableOfGuests(["Ann"], { game: "farkle", rules });
  for (const name of ["Pip", "Dotty"]) {
    await server.api("POST", `tables/${opened.code}/seats`, { name, bot: "casual" }, opened.token);
  }
  const page = await deviceAt(phones[0]);
  await page.evaluate(listenToAnnouncer);

  /** Waits for a line that matches `pattern`, and returns all that was said up to its end. */
  async function hear(pattern) {
    const isHeard = (lines) => lines.some((line) => pattern.test(line));
    await until(`${pattern} is heard`, async () =>
      isHeard(await page.evaluate(() => window.heard)),
    );
    return page.evaluate(() => window.heard.splice(0));
  }

  await server.startRound(opened);
  let heard = await hear(/^Your turn/);
  while (!heard.join().includes("wins")) {
    const { round } = await server.table(opened.code);
    assert.equal(heard.at(-1).replace(",", ""), `Your turn. You have ${round.holdings[0]} points.`);
    await page.keyboard.press("?");
    const [position] = await hear(/Race to/);
    for (const [seat, name] of round.players.entries()) {
      assert(position.includes(`${name} has ${round.holdings[seat]} points`), position);
    }

    await idle(page);
    await press(page, "Roll 6 dice");
    heard = await hear(/^What scores|^Your turn|wins/);
    assert.match(heard[0], /^Ann rolls( \d){6}/);
    const [, faces, points] = /^What scores: (.*), for (\d+)/.exec(heard.at(-1)) ?? [];
    if (faces) {
      await idle(page);
      for (const face of faces.split(" ")) {
        await page.getByRole("button", { name: face, exact: true, pressed: false }).first().click();
      }
      await hear(new RegExp(`^Picked: .*, for ${points}\\. That makes ${points} this turn`));
      await press(page, new RegExp(`^Bank ${points}`));
      heard = await hear(/^Your turn|wins/);
    }
    const aboutBots = heard.filter((line) => /Pip|Dotty/.test(line) && !line.startsWith("Ann"));
    assert(aboutBots.length <= 1, aboutBots.join("\n"));
  }
});

test("a podium that flies in is as large as one that stands still", async () => {
  const opened = await table(server, "421", { players: 3, tokens: 7 });
  const moving = await deviceAt(opened, "phone", { reducedMotion: "no-preference" });
  const still = await deviceAt(opened, "phone");
  await fastForward(server, opened);
  const sizes = [];
  for (const page of [moving, still]) {
    await page.locator("#podium").waitFor();
    const steps = page.locator("#podium .steps");
    sizes.push(await steps.evaluate((list) => getComputedStyle(list).fontSize));
  }
  assert.equal(sizes[0], sizes[1]);
});
