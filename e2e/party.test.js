// Moments, the podium, waiting, quiet odds, what a phone can do, and the trainer.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { seatGuests } from "./guests.js";
import { fastForward, menu, names, party, press, table, until, visit } from "./harness.js";
import { learn } from "./lessons.js";

const gathering = await party();
const { server, device, deviceAt, close } = gathering;
after(close);

async function play({ code, token }, ...moves) {
  for (const move of moves)
    await server.api(
      "POST",
      `tables/${code}/moves`,
      { version: (await server.table(code)).version, move },
      token,
    );
}

test("a moment is the same on every screen, is announced once, and gets its fanfare unless motion is reduced", async () => {
  const opened = await table(server, "lcr", { players: names(4) }, { rolls: "real" });
  const [phone, tv] = [
    await deviceAt(opened, "phone"),
    await deviceAt(opened, "tv", { reducedMotion: "no-preference" }, "?tv"),
  ];
  await play(opened, "C C C");
  await tv.locator(".fanfare", { hasText: "Last chip gone!" }).waitFor();
  await phone.locator("#sentence .moment").waitFor();
  const [own, shared] = await Promise.all(
    [phone, tv].map((page) => page.locator("#sentence").textContent()),
  );
  assert.equal(own, shared);
  assert.deepEqual(await phone.locator("#announcer p").allTextContents(), [
    own.replace("Last chip gone!", ""),
    "Bob's turn",
  ]);
  assert.equal(await phone.locator(".fanfare").count(), 0);

  await play(opened, "C C .");
  await tv.locator(".seat.trouble", { hasText: "Bob" }).getByText("last chip!").waitFor();
  await play(opened, "C C C", "C C C");
  await tv.locator("#award-luckiest", { hasText: "Bob" }).waitFor();
  assert.deepEqual(
    await tv.locator("#podium .name").allTextContents(),
    [1, 3, 2, 0].map((seat) => names(4)[seat]),
  );
  await tv.locator("#podium").click();
  await until("the confetti is gone", async () => !(await tv.locator(".confetti").count()), 1000);
});

test("whoever waits sees how soon they are up, picks a picture and reacts, until the host switches that off", async (t) => {
  const { code, host, ann, bob } = await seatGuests(gathering, t);
  await bob.getByText("You're next!").waitFor();
  await menu(bob, "Players");
  await bob.locator(".sitters summary", { hasText: "Bob" }).click();
  await press(bob, "Panda");
  await ann.locator('#seat-2 [href="#panda"]').waitFor({ state: "attached" });
  await bob.keyboard.press("Escape");

  const { version } = await server.table(code);
  const react = () =>
    bob.evaluate(() =>
      fetch(`${location.pathname}/reactions/laugh`, { method: "POST" }).then(
        ({ status }) => status,
      ),
    );
  await press(bob, "Gasp");
  await ann.locator(".reaction", { hasText: "Bob" }).waitFor();
  assert.deepEqual([await react(), (await server.table(code)).version], [429, version]);
  await menu(host, "Table settings");
  await host.getByLabel("Reactions").uncheck();
  await press(host, "Done");
  await bob.locator(".reactions").waitFor({ state: "detached" });
  assert.equal(await react(), 403);
});

test("the odds stay off the felt until a screen asks for them, or they swing", async () => {
  const opened = await table(server, "blitz", { players: names(2), first: 1, target: 1000 }, {});
  const [quiet, curious] = [await deviceAt(opened, "phone"), await deviceAt(opened, "phone")];
  await menu(curious, "Odds on this screen");
  await curious.locator(".seat .chance").first().waitFor();
  await quiet.locator(".seat .chance").first().waitFor({ state: "hidden" });

  const swung = await table(server, "blitz", { players: 2, first: 1 }, { rolls: "real" });
  const page = await deviceAt(swung, "phone");
  await page.locator("[data-percent]").first().waitFor({ state: "attached" });
  assert.equal(await page.locator(".chance:visible").count(), 0);
  await play(swung, "3000");
  await page.locator(".chance").first().waitFor();
});

test("a phone buzzes on its turn, is shaken to roll, stays awake and speaks", async () => {
  const opened = await table(server, "neighbor", { players: "Ann, Bob" }, { start: false });
  const { token } = await server.api("POST", `tables/${opened.code}/seats`, { name: "Cy" });
  await server.api("POST", `tables/${opened.code}/rounds`, {}, opened.token);
  const page = await device("phone", { hasTouch: true });
  await page.addInitScript(() => {
    const note = (what) => async (value) => (window.noted ??= []).push(value.text ?? what);
    Object.assign(navigator, { vibrate: note("buzz") });
    Object.defineProperty(navigator, "wakeLock", { value: { request: note("awake") } });
    speechSynthesis.speak = note();
    window.DeviceMotionEvent ??= class {};
  });
  await page.context().addCookies([{ name: "dicecup", value: token, url: server.url }]);
  await visit(page, `/t/${opened.code}`);
  await menu(page, "Shake to roll");
  await press(page, "Read the game aloud");
  await page.keyboard.press("Escape");
  await fastForward(server, opened, (round) => round.next.seat === 3);
  await page.locator("#roll").waitFor();
  assert.match(String(await page.evaluate(() => window.noted)), /^awake.*Your turn,buzz$/);
  await page.evaluate(() =>
    dispatchEvent(
      Object.assign(new Event("devicemotion"), { acceleration: { x: 20, y: 3, z: 0 } }),
    ),
  );
  await until("the shake rolls", async () => (await server.table(opened.code)).round.moves === 3);
});

test("a beginner plays, is graded, drills a mistake and prints the card", async () => {
  const page = await device();
  await visit(page, "/train?game=blitz&target=1500");
  await learn(page);
});
