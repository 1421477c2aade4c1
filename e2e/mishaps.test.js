// What goes wrong at real tables. Faults of storage, and watchers that stall, are tested in
// tests/server/faults.rs.

import assert from "node:assert/strict";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { after, test } from "node:test";
import { seatAction, seatGuests } from "./guests.js";
import {
  HOST,
  catchUp,
  flipSwitch,
  follow,
  has,
  idle,
  listenToAnnouncer,
  menu,
  moveShows,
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
after(close);

/** A network between a phone and the server. Like a real one, it can go silent without closing. */
class Network {
  sockets = [];
  /** While this is set, new connections fail. */
  isDown = false;

  /** Starts a network that lasts until the test `t` ends. */
  static async start(t) {
    const network = new Network();
    const relay = createServer((phone) => network.connect(phone)).listen(0, "127.0.0.1");
    await once(relay, "listening");
    network.url = `http://${HOST}:${relay.address().port}`;
    t.after(() => {
      relay.close();
      for (const socket of network.sockets) {
        socket.destroy();
      }
    });
    return network;
  }

  connect(phone) {
    const upstream = connect(server.port, "127.0.0.1");
    this.forward(phone, upstream);
    this.forward(upstream, phone);
  }

  forward(from, to) {
    this.sockets.push(from);
    from.on("error", () => {
      // These tests break connections on purpose.
    });
    if (this.isDown) {
      from.destroy();
    } else {
      from.pipe(to);
    }
  }

  /** Stops passing data on the connections that are open. */
  silence() {
    for (const socket of this.sockets) {
      socket.unpipe();
    }
  }
}

test("a phone that slept has its seat and the current state as it wakes", async (t) => {
  const network = await Network.start(t);
  const { ann, rollAsHost } = await seatGuests(gathering, t, { annsUrl: network.url });
  network.silence();
  await rollAsHost();
  const latest = await rollAsHost();
  assert((await version(ann)) < latest.version);
  // With its timers stopped the page cannot notice the silence, so waking alone must do it.
  await ann.evaluate(() => {
    for (let timer = 0; timer < 1000; timer++) {
      clearInterval(timer);
    }
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await catchUp(ann, latest);
  await ann.locator("#roll").waitFor();
});

test("a dropped network is noticed, and the page recovers by itself", async (t) => {
  const network = await Network.start(t);
  const { ann, rollAsHost } = await seatGuests(gathering, t, { annsUrl: network.url });
  network.silence();
  network.isDown = true;
  await ann.getByText("Reconnecting").first().waitFor({ timeout: 10_000 });
  const latest = await rollAsHost();
  network.isDown = false;
  await catchUp(ann, latest);
  assert.equal(await ann.locator("#connection").textContent(), "");
});

test("a double tap makes one move, and a late one is told why not", async (t) => {
  const opened = await table(server, "neighbor", { players: 2 });
  const shared = await deviceAt(opened, "phone");
  await shared.evaluate(() => {
    window.guarded = true;
  });
  await shared.locator("#roll").dblclick({ delay: 20 });
  await idle(shared);
  assert.equal(await shared.locator("#felt").getAttribute("data-beat"), "1");

  const { ann, moveCount, rollAsHost } = await seatGuests(gathering, t);
  await ann.route("**/moves", async (route) => {
    await rollAsHost();
    await route.continue();
  });
  await ann.locator("#roll").click();
  await ann.locator("#toast", { hasText: "The round has moved on" }).waitFor();
  assert.equal(await moveCount(), 1);
});

test("the host, a bot or the timer moves for a player who is away, who can return", async (t) => {
  const { code, token, host, ann, bob } = await seatGuests(gathering, t);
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
  const options = { game: "lcr", rules: { chips: 20 } };
  const { ann, bob, moveCount } = await seatGuests(gathering, t, options);
  await flipSwitch(ann, "Always roll for me");
  await bob.locator("#roll").waitFor();
  await tapMove(bob);
  await until("Ann rolls again", async () => (await moveCount()) === 3);
});

test("the host gives a seat to its player's new phone", async (t) => {
  const { code, host, ann } = await seatGuests(gathering, t);
  const newPhone = await deviceAt({ code }, "phone");
  await newPhone.getByLabel("Your name").fill("ann");
  await press(newPhone, "Sit down");
  await newPhone.getByText("ask the host to give it back").waitFor();
  await seatAction(host, "Ann", "Move to another phone");
  await press(newPhone, "I am Ann");
  await newPhone.locator("#roll").waitFor();
  await ann.locator("#join").waitFor();
  assert(await tapMove(newPhone));
});

test("a player takes over from a host who left, and a removed player is shut out", async (t) => {
  const { code, host, ann, bob } = await seatGuests(gathering, t);
  await host.close();
  await menu(bob, "Take over as host");
  await bob.locator("#proxy").waitFor();
  await seatAction(bob, "Ann", "Remove");
  await ann.locator("#join").waitFor();
  const status = await ann.evaluate(async (path) => {
    const response = await fetch(path, { method: "POST" });
    return response.status;
  }, `/api/tables/${code}/host`);
  assert.equal(status, 401);
  await bob.locator("#roll").waitFor();
});

test("after the server is killed, the pages come back to the same game", async (t) => {
  const { ann, bob, moveCount } = await seatGuests(gathering, t);
  await tapMove(ann);
  await server.kill();
  await bob.getByText("Reconnecting").first().waitFor();
  await server.start();
  await bob.locator("#connection:empty").waitFor({ state: "attached" });
  assert(await tapMove(bob));
  await ann.locator("#roll").waitFor();
  assert.equal(await moveCount(), 2);
});

test("on plain http the page plays and copies, and no script can read its token", async (t) => {
  const { ann } = await seatGuests(gathering, t);
  assert.equal(await ann.evaluate(() => isSecureContext), false);
  assert.equal(await ann.evaluate(() => Boolean(crypto.subtle)), false);

  const [cookie] = await ann.context().cookies();
  const readable = await ann.evaluate(
    () => document.cookie + JSON.stringify(localStorage) + document.body.innerHTML,
  );
  assert.equal(cookie.value.length, 32);
  assert(!readable.includes(cookie.value));

  await menu(ann, "Invite friends");
  await press(ann, "Copy");
  await ann.getByRole("alert").getByText("Copied.").waitFor();
});

test("a name that looks like markup stays text", async () => {
  const name = "<img src onerror>&lt";
  const rules = { players: [name, "Bob"], chips: 1 };
  const opened = await table(server, "lcr", rules, { rolls: "real" });
  const page = await deviceAt(opened, "tv");
  async function expectAsText(selector) {
    await page.locator(selector, { hasText: name }).first().waitFor({ state: "attached" });
    assert.equal(await page.locator("img").count(), 0);
  }

  await press(page, "C");
  await expectAsText("#announcer p");
  await follow(page, "Review");
  await expectAsText(".chart svg");
  await visit(page, "/");
  await expectAsText("#recent");
});

test("ten tabs of one browser sit at one table", async (t) => {
  const { code, ann } = await seatGuests(gathering, t);
  const tabs = [ann];
  while (tabs.length < 10) {
    const tab = await ann.context().newPage();
    await visit(tab, `/t/${code}`);
    tabs.push(tab);
  }
  assert(await tapMove(tabs.at(-1)));
  for (const tab of tabs) {
    await tab.locator("#turn", { hasText: "Bob's turn" }).waitFor();
  }
});

/** The move that the focused element makes, or else its id. */
function focusedName(page) {
  return page.evaluate(() => document.activeElement.dataset.move ?? document.activeElement.id);
}

async function tabTo(page, pattern) {
  for (let presses = 0; !pattern.test(await focusedName(page)); presses++) {
    assert(presses < 20, `${pattern} cannot be reached`);
    await page.keyboard.press("Tab");
  }
}

/** Rolls, or picks the dice that score and banks them. */
async function moveByKeyboard(page) {
  const before = await version(page);
  const focused = await focusedName(page);
  if (focused.startsWith("die")) {
    await tabTo(page, /pick-all/);
    await page.keyboard.press("Enter");
    await tabTo(page, /^bank/);
  }
  await page.keyboard.press("Enter");
  await moveShows(page, before);
  await idle(page);
}

test("a game is played by keyboard: each move is announced once, and focus is kept", async () => {
  const rules = { players: ["Ann", "Bob"], target: 600, opening: 0, first: 1 };
  const opened = await table(server, "blitz", rules);
  const page = await deviceAt(opened, "phone");
  await page.evaluate(listenToAnnouncer);
  const turnLine = page.locator("#turn > span:last-child");

  await tabTo(page, /roll/);
  while (!(await has(page, "#felt.over"))) {
    const turnBefore = await turnLine.textContent();
    await moveByKeyboard(page);
    assert.match(await focusedName(page), /^(roll|die-\d|start)$/);

    const { round } = await server.table(opened.code);
    const told = await page.locator(`#log li[data-number="${round.moves}"]`).textContent();
    const heard = await page.evaluate(() => window.heard.splice(0));
    assert.equal(heard.filter((line) => line === told).length, 1);
    const turn = await turnLine.textContent();
    const turnsHeard = heard.filter((line) => line.startsWith(turn));
    assert.equal(turnsHeard.length, turn === turnBefore ? 0 : 1);
  }
});
