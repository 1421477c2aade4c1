// Moments, the podium, waiting, quiet odds, what a phone can do, and the trainer.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { seatGuests } from "./guests.js";
import {
  fastForward,
  flipSwitch,
  giveToken,
  has,
  menu,
  names,
  party,
  press,
  pressEscape,
  table,
  until,
  visit,
} from "./harness.js";
import { learn } from "./lessons.js";

const gathering = await party();
const { server, device, deviceAt, close } = gathering;
after(close);

test("a moment is alike on all screens, announced once, and animated only if wanted", async () => {
  const opened = await table(server, "lcr", { players: names(4) }, { rolls: "real" });
  const phone = await deviceAt(opened, "phone");
  const tv = await deviceAt(opened, "tv", { reducedMotion: "no-preference" }, "?tv");
  await server.play(opened, "C C C");
  await tv.locator(".fanfare", { hasText: "Last chip gone!" }).waitFor();
  await phone.locator("#sentence .moment").waitFor();
  const sentence = await phone.locator("#sentence").textContent();
  assert.equal(await tv.locator("#sentence").textContent(), sentence);
  const announced = await phone.locator("#announcer p").allTextContents();
  assert.deepEqual(announced, [
    `C C C: ${sentence.replace("Last chip gone!", "")}`,
    "Bob's turn. Bob has 3 chips.",
  ]);
  assert.equal(await phone.locator(".fanfare").count(), 0);

  await server.play(opened, "C C .");
  await tv.locator(".seat.trouble", { hasText: "Bob" }).getByText("last chip!").waitFor();
  await server.play(opened, "C C C", "C C C");
  await tv.locator("#award-luckiest", { hasText: "Bob" }).waitFor();
  assert.equal(await tv.locator("#prize").textContent(), "12 chips");
  await tv.locator("#podium").click();
  await until("the confetti is gone", async () => !(await has(tv, ".confetti")), 1000);
});

/** Sends a reaction from `page` without its buttons, and returns the answer's status. */
function postReaction(page) {
  return page.evaluate(async () => {
    const response = await fetch(`${location.pathname}/reactions/laugh`, { method: "POST" });
    return response.status;
  });
}

test("a waiting player sees who is next, picks a picture, and reacts if allowed", async (t) => {
  const { code, host, ann, bob } = await seatGuests(gathering, t);
  await bob.getByText("You're next!").waitFor();
  await menu(bob, "Players");
  await bob.locator(".sitters summary", { hasText: "Bob" }).click();
  await press(bob, "Panda");
  await ann.locator('#seat-2 [href="#panda"]').waitFor({ state: "attached" });
  await pressEscape(bob);

  const { version } = await server.table(code);
  await press(bob, "Gasp");
  await ann.locator(".reaction", { hasText: "Bob" }).waitFor();
  assert.equal(await postReaction(bob), 429, "a second reaction comes too soon");
  assert.equal((await server.table(code)).version, version, "a reaction is not stored");

  await menu(host, "Table settings");
  await host.getByLabel("Reactions").uncheck();
  await press(host, "Done");
  await bob.locator(".reactions").waitFor({ state: "detached" });
  assert.equal(await postReaction(bob), 403);
});

test("the odds stay off the felt until a screen asks for them, or they swing", async () => {
  const opened = await table(server, "blitz", { players: names(2), first: 1, target: 1000 });
  const quiet = await deviceAt(opened, "phone");
  const curious = await deviceAt(opened, "phone");
  await flipSwitch(curious, "Odds on this screen");
  await curious.locator(".seat .chance").first().waitFor();
  await quiet.locator(".seat .chance").first().waitFor({ state: "hidden" });

  const swung = await table(server, "blitz", { players: 2, first: 1 }, { rolls: "real" });
  const page = await deviceAt(swung, "phone");
  await page.locator("[data-percent]").first().waitFor({ state: "attached" });
  assert.equal(await page.locator(".chance:visible").count(), 0);
  await server.play(swung, "3000");
  await page.locator(".chance").first().waitFor();
});

/** Runs in the page, and replaces a phone's hardware with notes in `window.noted`. */
function fakeHardware() {
  window.noted = [];
  navigator.vibrate = () => window.noted.push("buzz");
  const wakeLock = { request: async () => window.noted.push("awake") };
  Object.defineProperty(navigator, "wakeLock", { value: wakeLock });
  speechSynthesis.speak = (utterance) => window.noted.push(utterance.text);
  window.DeviceMotionEvent ??= class {};
}

/** Runs in the page. */
function shake() {
  const event = new Event("devicemotion");
  event.acceleration = { x: 20, y: 3, z: 0 };
  dispatchEvent(event);
}

test("a phone buzzes on its turn, is shaken to roll, stays awake and speaks", async () => {
  const opened = await table(server, "neighbor", { players: "Ann, Bob" }, { start: false });
  const { token } = await server.api("POST", `tables/${opened.code}/seats`, { name: "Cy" });
  await server.startRound(opened);
  const page = await device("phone", { hasTouch: true });
  await page.addInitScript(fakeHardware);
  await giveToken(page, token);
  await visit(page, `/t/${opened.code}`);
  await flipSwitch(page, "Shake to roll");
  await page.getByRole("switch", { name: "Read the game aloud" }).click();
  await pressEscape(page);

  await fastForward(server, opened, (round) => round.next.seat === 3);
  await page.locator("#roll").waitFor();
  const noted = await page.evaluate(() => window.noted);
  assert.match(noted.join(), /^awake.*Your turn\. You have \d+ chips\.,buzz$/);
  await page.evaluate(shake);
  await until("the shake rolls", async () => (await server.table(opened.code)).round.moves === 3);
});

test("a beginner plays, is graded, drills a mistake and prints the card", async () => {
  const page = await device();
  await visit(page, "/train?game=blitz&target=1500");
  await learn(page);
});
