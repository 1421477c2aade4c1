// Nobody is stuck, and nobody is left untold.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { seatAction, seatGuests } from "./guests.js";
import {
  collectQuestions,
  fastForward,
  flipSwitch,
  follow,
  menu,
  names,
  navigate,
  party,
  playForMoney,
  press,
  sit,
  table,
  tapMove,
  typeNames,
  until,
  visit,
} from "./harness.js";

const gathering = await party("--takeover-wait", "60");
const { server, device, deviceAt, close } = gathering;
after(close);

/** A phone that is closed when the test `t` ends. */
async function phone(t, options) {
  const page = await device("phone", options);
  t.after(() => page.context().close());
  return page;
}

test("a bid shows on every page of the table, and can be refused or cancelled", async (t) => {
  const { host, ann, code, token } = await seatGuests(gathering, t, { rules: { chips: 1 } });
  await fastForward(server, { code, token });
  await host.locator("#open-rules").click();
  await menu(ann, "Take over as host");
  await press(host.locator("#panel"), "I am still here");
  await ann.locator("#toast", { hasText: "You are not taking over" }).waitFor();

  for (const page of ["records", "results/1"]) {
    await visit(host, `/t/${code}/${page}`);
    await menu(ann, "Take over as host");
    await press(host, "I am still here");
    await ann.locator("#dock .timer").waitFor({ state: "detached" });
  }

  await visit(host, `/t/${code}/rounds/1`);
  await menu(ann, "Take over as host");
  const stillHere = host.getByRole("button", { name: "I am still here" });
  await stillHere.waitFor();
  assert.match(await ann.locator("#dock .timer").textContent(), /^\d+$/);
  await press(ann, "Cancel");
  await stillHere.waitFor({ state: "detached" });
});

test("who loses a seat or the hosting is told, and no seated phone is offered it", async (t) => {
  const { host, ann, bob } = await seatGuests(gathering, t);
  await seatAction(host, "Bob", "Move to another phone");
  await bob.locator("#toast", { hasText: /seat/ }).waitFor();
  await bob.getByRole("button", { name: "I am Bob" }).waitFor();
  await ann.locator("#seat-2").waitFor();
  assert.equal(await ann.getByRole("button", { name: "I am Bob" }).count(), 0);
  const questions = collectQuestions(bob);
  await press(bob, "I am Bob");
  await bob.locator("#seat-2.mine").waitFor();
  assert.match(questions.join(), /Are you Bob/);
  await seatAction(host, "Ann", "Make host");
  await host.locator("#toast", { hasText: "no longer the host" }).waitFor();
});

test("a newcomer is asked before getting the results of a name that has played", async (t) => {
  const { code, token } = await seatGuests(gathering, t, { rules: { chips: 1 } });
  await fastForward(server, { code, token });
  await server.api("DELETE", `tables/${code}/seats/2`, undefined, token);
  const newcomer = await phone(t);
  const questions = collectQuestions(newcomer);
  await sit(newcomer, `/t/${code}`, "bob");
  assert.match(questions.join(), /bob/i);
});

test("a guest too many is told so, and plays once the game has room", async (t) => {
  const opened = await table(server, "neighbor", { players: names(6) });
  await fastForward(server, opened);
  const guest = await phone(t);
  await sit(guest, `/t/${opened.code}`, "Seventh");
  await guest.getByText("no room for you yet").waitFor();
  await server.api("PATCH", `tables/${opened.code}`, { game: "lcr" }, opened.token);
  await guest.locator("#lineup", { hasText: /Next: .*Seventh/ }).waitFor();
  assert.match(await guest.locator("#bar h1").textContent(), /Left Center Right/);
});

test("sitting down works when its answer is lost, and before any script has loaded", async (t) => {
  const { code } = await table(server, "lcr", {}, { start: false });
  const unlucky = await phone(t);
  // The request reaches the server, and the page gets no answer.
  await unlucky.route("**/seats", async (route) => {
    const headers = await route.request().allHeaders();
    await fetch(`${server.localUrl}/api/tables/${code}/seats`, {
      method: "POST",
      headers: { cookie: headers.cookie },
      body: route.request().postData(),
    });
    await route.abort();
  });
  await sit(unlucky, `/t/${code}`, "Ann");

  const early = await phone(t, { javaScriptEnabled: false });
  await early.goto(`/t/${code}`);
  await early.locator("#join [name=name]").fill("Bob");
  await early.keyboard.press("Enter");
  await early.waitForSelector("#table[data-member]", { state: "attached" });
});

test("a locked table whose only device is lost goes on as a copy", async (t) => {
  const opened = await table(server, "lcr", { players: "Ann, Bob" }, { locked: true });
  await fastForward(server, opened);
  const page = await phone(t);
  await visit(page, `/t/${opened.code}`);
  await page.locator("#copy-table").click();
  await page.waitForSelector("#table[data-host]");
  const copy = await server.table(page.url().split("/").pop());
  const original = await server.table(opened.code);
  assert.deepEqual(copy.tally, original.tally);
  assert.deepEqual(copy.debts, original.debts);
});

test("rolling for me can be switched off in any game", async (t) => {
  const options = { game: "blitz", rules: { first: 1 } };
  const { ann, code, token } = await seatGuests(gathering, t, options);
  await server.api("PATCH", `tables/${code}/seats/1`, { auto: true }, token);
  await flipSwitch(ann, "Always roll for me");
  await until("it is off", async () => !(await server.table(code)).seats[0].auto);
});

test("a chip's worth may have a decimal comma, and can be set after the round", async (t) => {
  const options = { game: "lcr", rules: { chips: 1 } };
  const { host, code, token } = await seatGuests(gathering, t, options);
  await fastForward(server, { code, token });
  await menu(host, "Table settings");
  await playForMoney(host, "0,50");
  await host.getByLabel("For earlier rounds too").check();
  await press(host.locator("#panel"), "Done");
  await until("a debt shows", async () => (await server.table(code)).debts[0]?.amount === 50);
});

test("the review's stepper shows only what it has, and its link keeps the move", async (t) => {
  const opened = await table(server, "neighbor", { players: "Ann, Bob" });
  await fastForward(server, opened);
  const page = await phone(t);
  await visit(page, `/t/${opened.code}/rounds/1?move=2`);
  await press(page, "The next move");
  await until("the link follows", async () => {
    const link = await page.locator("#shared-link").inputValue();
    return link.endsWith("?move=3");
  });
  await page.route("**/replay*", (route) => route.abort());
  await press(page, "The next move");
  await page.locator("#toast", { hasText: "cannot be reached" }).waitFor();
  assert.equal(await page.locator("#step").inputValue(), "3");
});

test("a wrong upload gets a short reason that stays, with an example", async (t) => {
  const page = await phone(t);
  await visit(page, "/");
  const buffer = Buffer.from("{\\rtf1\\ansi x = 1 game = lcr}");
  await page.locator("#upload").setInputFiles({ name: "sheet.rtf", mimeType: "text/rtf", buffer });
  await page.locator("#example").waitFor();
  assert.match(await page.locator("#trouble .warning").textContent(), /^.{20,200}$/);
});

test("Back closes a panel, and a deleted table leaves the list", async (t) => {
  const opened = await table(server, "lcr", { players: "Ann, Bob" });
  const page = await deviceAt(opened, "phone");
  t.after(() => page.context().close());
  await menu(page, "Players");
  await page.goBack();
  await page.locator("#panel").waitFor({ state: "hidden" });
  await server.api("DELETE", `tables/${opened.code}`, undefined, opened.token);
  await page.locator("#connection", { hasText: "has been deleted" }).waitFor();
  await visit(page, "/");
  assert.equal(await page.locator("#recent li").count(), 0);
});

test("a table that was deleted by mistake is brought back, and can be erased", async (t) => {
  const opened = await table(server, "lcr", { players: "Ann, Bob" });
  const page = await deviceAt(opened, "phone");
  t.after(() => page.context().close());
  await tapMove(page);
  const { round } = await server.table(opened.code);
  async function deleteAndFind() {
    await menu(page, "Table settings");
    await navigate(page, () => press(page, "Delete this table"));
    await page.getByText("Deleted tables").click();
    await follow(page, /Ann/);
  }

  await deleteAndFind();
  await navigate(page, () => press(page, "Bring it back"));
  await page.locator("#felt").waitFor();
  assert.deepEqual((await server.table(opened.code)).round, round);

  await deleteAndFind();
  await navigate(page, () => press(page, "Erase it now"));
  assert.equal(await page.locator("#recent li, #deleted li").count(), 0);
  const restoring = server.api("POST", `tables/${opened.code}/restoration`, {}, opened.token);
  await assert.rejects(restoring, /no-table/);
});

test("whoever types one name twice is not sent to the host", async (t) => {
  const page = await phone(t);
  await visit(page, "/new?game=lcr");
  await typeNames(page, "Ann", "ann");
  await page.locator(".launch button").click();
  await page.locator("#toast", { hasText: "Two players cannot both be named Ann" }).waitFor();
});

test("a round is abandoned although a move is made while the question is open", async (t) => {
  const opened = await table(server, "lcr", { players: "Ann, Bob", chips: 20 });
  const page = await deviceAt(opened, "phone");
  t.after(() => page.context().close());
  page.on("dialog", async (question) => {
    await server.play(opened, "roll");
    await question.accept();
  });
  await menu(page, "Abandon this round");
  await until("it is abandoned", async () => (await server.table(opened.code)).round.abandoned);
});

test("typed names outlast a change of language", async (t) => {
  const page = await phone(t);
  await visit(page, "/new?game=lcr");
  await typeNames(page, ...names(3));
  await navigate(page, () => page.locator("[data-language]").selectOption("fr"));
  const fields = page.locator("#names input");
  const typed = await fields.evaluateAll((inputs) => inputs.map((input) => input.value));
  assert.deepEqual(typed, [...names(3), ""]);
});

/** Answers the requests of `page` that match `pattern` with `status`, until its result is run. */
async function answerWith(page, pattern, status) {
  await page.route(pattern, (route) => route.fulfill({ status, body: "not now" }));
  return () => page.unroute(pattern);
}

test("the trainer keeps a mistake while the server is busy or down", async (t) => {
  const page = await phone(t);
  await visit(page, "/train?game=farkle");
  const wrong = page.locator("[data-answer]:not([data-right])").first();
  const move = await wrong.getAttribute("data-answer");
  await page.locator(`#drill [data-move="${move}"]`).evaluate((button) => button.click());
  await page.locator("#due", { hasText: "1" }).waitFor();

  const askForDrill = async (status) => {
    const stop = await answerWith(page, /\/drill\?/, status);
    await page.reload();
    await page.locator("#next-drill:visible").waitFor();
    await stop();
  };
  for (const status of [429, 500, 502, 404]) {
    await askForDrill(status);
  }
  await page.reload();
  await page.locator("#due", { hasText: "1" }).waitFor();

  await askForDrill(422);
  await page.reload();
  await page.locator("#drill [data-move]").first().waitFor({ state: "attached" });
  assert.equal(await page.locator("#due").textContent(), "");
});

test("joint standings wait for a server that is restarting", async (t) => {
  const { code, host } = await seatGuests(gathering, t);
  await visit(host, `/standings?tables=${code}`);
  const stop = await answerWith(host, /\/standings\?/, 502);
  const notice = host.locator("#connection", { hasText: "Reconnecting" });
  await notice.waitFor();
  await stop();
  await notice.waitFor({ state: "hidden" });
  await host.locator("#live").waitFor();
});
