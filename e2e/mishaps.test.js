// What goes wrong at real tables. Faults of storage and stalled watchers are in tests/server/faults.rs.

import assert from "node:assert/strict";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { after, test } from "node:test";
import { seatAction, seatGuests } from "./guests.js";
import {
  HOST,
  follow,
  idle,
  menu,
  party,
  press,
  table,
  tapMove,
  until,
  version,
  visit,
} from "./harness.js";

const gathering = await party("--takeover-wait", "1");
const { server, deviceAt, close } = gathering;
const evening = (t, options) => seatGuests(gathering, t, options);
after(close);

/** A network between a phone and the server that can go silent, as a real one does, without closing anything. */
async function network(t) {
  const sockets = new Set();
  let down = false;
  const relay = createServer((phone) => {
    const upstream = connect(server.port, "127.0.0.1");
    for (const [from, to] of [
      [phone, upstream],
      [upstream, phone],
    ]) {
      sockets.add(from.on("error", () => {}));
      if (down) from.destroy();
      else from.pipe(to);
    }
  }).listen(0, "127.0.0.1");
  await once(relay, "listening");
  t.after(() => [relay.close(), ...[...sockets].map((socket) => socket.destroy())]);
  const silence = () => sockets.forEach((socket) => socket.unpipe());
  return {
    url: `http://${HOST}:${relay.address().port}`,
    silence,
    setDown: (value) => (down = value),
  };
}

test("a phone that slept has its seat and the current state as it wakes", async (t) => {
  const net = await network(t);
  const { ann, rollAsHost } = await evening(t, { annsUrl: net.url });
  net.silence();
  await rollAsHost();
  const now = await rollAsHost();
  assert((await version(ann)) < now.version);
  // Stopping the page's timers shows that waking alone does it, without waiting for the silence to be noticed.
  await ann.evaluate(() => {
    for (let timer = 0; timer < 1000; timer++) clearInterval(timer);
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await until("the phone catches up", async () => (await version(ann)) >= now.version);
  await ann.locator("#roll").waitFor();
});

test("a dropped network is noticed, and the page recovers by itself", async (t) => {
  const net = await network(t);
  const { ann, rollAsHost } = await evening(t, { annsUrl: net.url });
  net.silence();
  net.setDown(true);
  await ann.getByText("Reconnecting").first().waitFor({ timeout: 10_000 });
  const now = await rollAsHost();
  net.setDown(false);
  await until("the phone catches up", async () => (await version(ann)) >= now.version);
  assert.equal(await ann.locator("#connection").textContent(), "");
});

test("a double tap makes one move, and a late one is told why not", async (t) => {
  const shared = await deviceAt(await table(server, "neighbor", { players: 2 }), "phone");
  await shared.locator("#roll").dblclick({ delay: 20 });
  await idle(shared);
  assert.equal(await shared.locator("#felt").getAttribute("data-beat"), "1");

  const { ann, moves, rollAsHost } = await evening(t);
  await ann.route("**/moves", (route) => rollAsHost().then(() => route.continue()));
  await ann.locator("#roll").click();
  await ann.locator("#toast", { hasText: "The round has moved on" }).waitFor();
  assert.equal(await moves(), 1);
});

test("the host, a bot or the timer moves for somebody who walks off, who can take the seat back", async (t) => {
  const { code, token, host, ann, bob } = await evening(t);
  await press(host, "Move for Ann");
  await host.locator("#roll").click();
  await bob.locator("#sentence", { hasText: "Moved by the host" }).waitFor();
  await seatAction(host, "Bob", "Let a bot play");
  await ann.locator("#roll").waitFor();
  await press(bob, /take the seat back/);
  await bob.getByText("take the seat back").waitFor({ state: "detached" });
  await tapMove(ann);
  await bob.locator("#roll").waitFor();
  await server.api("PATCH", `tables/${code}`, { timer: 1 }, token);
  await ann.locator("#sentence", { hasText: "Time ran out" }).waitFor();
});

test("the table rolls for a player who asks it to", async (t) => {
  const { ann, bob, moves } = await evening(t, { game: "lcr", rules: { chips: 20 } });
  await press(ann, "Roll for me");
  await bob.locator("#roll").waitFor();
  await tapMove(bob);
  await until("Ann rolls again", async () => (await moves()) === 3);
});

test("the host gives a seat to its player's new phone", async (t) => {
  const { code, host, ann } = await evening(t);
  const fresh = await deviceAt({ code }, "phone");
  await fresh.getByLabel("Your name").fill("ann");
  await press(fresh, "Sit down");
  await fresh.getByText("ask the host to give it back").waitFor();
  await seatAction(host, "Ann", "Move to another phone");
  await press(fresh, "I am Ann");
  await fresh.locator("#roll").waitFor();
  await ann.locator("#join").waitFor();
  assert(await tapMove(fresh));
});

test("a player takes over from a host who left, and a removed player is shut out", async (t) => {
  const { code, host, ann, bob } = await evening(t);
  await host.close();
  await menu(bob, "Take over as host");
  await bob.locator("#proxy").waitFor();
  await seatAction(bob, "Ann", "Remove");
  await ann.locator("#join").waitFor();
  const status = await ann.evaluate(
    (path) => fetch(path, { method: "POST" }).then(({ status }) => status),
    `/api/tables/${code}/host`,
  );
  assert.equal(status, 401);
  await bob.locator("#roll").waitFor();
});

test("after the server is killed, the pages come back to the same game", async (t) => {
  const { ann, bob, moves } = await evening(t);
  await tapMove(ann);
  await server.kill();
  await bob.getByText("Reconnecting").first().waitFor();
  await server.start();
  await bob.locator("#connection:empty").waitFor({ state: "attached" });
  assert(await tapMove(bob));
  await ann.locator("#roll").waitFor();
  assert.equal(await moves(), 2);
});

test("on plain http the page plays and copies, and no script can read its token", async (t) => {
  const { ann } = await evening(t);
  const [{ value: token }] = await ann.context().cookies();
  const reach = await ann.evaluate(() => [
    isSecureContext,
    Boolean(crypto.subtle),
    document.cookie + JSON.stringify(localStorage) + document.body.innerHTML,
  ]);
  assert.deepEqual(
    [reach[0], reach[1], token.length, reach[2].includes(token)],
    [false, false, 32, false],
  );
  await menu(ann, "Invite friends");
  await press(ann, "Copy");
  await ann.getByRole("alert").getByText("Copied.").waitFor();
});

test("a name that looks like markup stays text", async () => {
  const name = "<img src onerror>&lt";
  const opened = await table(
    server,
    "lcr",
    { players: [name, "Bob"], chips: 1 },
    { rolls: "real" },
  );
  const page = await deviceAt(opened, "tv");
  const stayedText = async (selector) => {
    await page.locator(selector, { hasText: name }).first().waitFor({ state: "attached" });
    assert.equal(await page.locator("img").count(), 0);
  };
  await press(page, "C");
  await stayedText("#announcer p");
  await follow(page, "Review");
  await stayedText(".chart svg");
  await visit(page, "/");
  await stayedText("#recent");
});

test("ten tabs of one browser sit at one table", async (t) => {
  const { code, ann } = await evening(t);
  const tabs = [ann];
  while (tabs.length < 10)
    await visit(tabs[tabs.push(await ann.context().newPage()) - 1], `/t/${code}`);
  assert(await tapMove(tabs[9]));
  for (const tab of tabs) await tab.locator("#turn", { hasText: "Bob's turn" }).waitFor();
});

test("a game is played by keyboard, with each move announced once and focus never lost", async () => {
  const opened = await table(server, "blitz", {
    players: ["Ann", "Bob"],
    target: 600,
    opening: 0,
    first: 1,
  });
  const page = await deviceAt(opened, "phone");
  await page.evaluate(() => {
    window.heard = [];
    const hear = (changes) =>
      window.heard.push(
        ...changes.flatMap((change) => [...change.addedNodes].map((line) => line.textContent)),
      );
    new MutationObserver(hear).observe(document.querySelector("#announcer"), { childList: true });
  });
  const focused = () =>
    page.evaluate(() => document.activeElement.dataset.move ?? document.activeElement.id);
  const tabTo = async (wanted) => {
    for (let tabs = 0; !wanted.test(await focused()); tabs++) {
      assert(tabs < 20, `${wanted} cannot be reached`);
      await page.keyboard.press("Tab");
    }
  };
  const turn = () => page.locator("#turn > span:last-child").textContent();
  await tabTo(/roll/);
  while (!(await page.locator("#felt.over").count())) {
    const [before, turnBefore] = [await version(page), await turn()];
    if (/^die/.test(await focused())) {
      await tabTo(/pick-all/);
      await page.keyboard.press("Enter");
      await tabTo(/^bank/);
    }
    await page.keyboard.press("Enter");
    await until("the move shows", async () => (await version(page)) > before);
    await idle(page);
    assert.match(await focused(), /^(roll|die-\d|start)$/);
    const { moves } = (await server.table(opened.code)).round;
    const news = [
      await page.locator(`#log li[data-number="${moves}"]`).textContent(),
      await turn(),
    ];
    assert.deepEqual(
      await page.evaluate(() => window.heard.splice(0)),
      news.slice(0, news[1] === turnBefore ? 1 : 2),
    );
  }
});
