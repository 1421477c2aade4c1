// Saved house rules and the trainer's data, as copies carry and merge them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { copyOf, RELEASED_COPY } from "./copies.js";
import { press } from "./harness.js";
import { BASES, Phone, server } from "./two-places.js";

function lcrRules(name, chips, at) {
  return { name, game: "lcr", preset: "lcr", rules: { chips }, at };
}

/** Runs in the page, and has its browser refuse to store anything. */
function fillStorage() {
  Storage.prototype.setItem = () => {
    throw new DOMException("", "QuotaExceededError");
  };
}

test("of two versions of saved rules the later edit wins, and forgetting is an edit", async () => {
  const phone = await Phone.at(BASES["the app"]);
  const other = await Phone.at(server.url);
  await phone.saveChips("Long", 7);
  await phone.saveChips("Short", 1);
  const older = await phone.download();
  assert.deepEqual((await other.takeIn(older)).lines, ["Sets added: 2."]);

  await other.saveChips("Long", 9);
  await press(other.page, "Forget: Short");
  assert.deepEqual((await other.takeIn(older)).lines, ["Nothing new."]);
  assert.deepEqual(await other.savedChips(), { Long: "9" });
  const { lines } = await phone.takeIn(await other.download());
  assert.deepEqual(lines, ["Sets changed or forgotten: 2."]);
  assert.deepEqual(await phone.savedChips(), { Long: "9" });
});

test("equal, future and missing times of saved rules end the same everywhere", async () => {
  const copies = [
    copyOf({ rules: [lcrRules("Equal", "4", 1000), lcrRules("Untimed", "9")] }),
    copyOf({ rules: [lcrRules("Equal", "5", 1000), lcrRules("Untimed", "2", 1)] }),
  ];
  for (const inOrder of [copies, copies.toReversed()]) {
    const phone = await Phone.at(server.url);
    for (const copy of inOrder) {
      await phone.takeIn(copy);
    }
    assert.deepEqual(await phone.savedChips(), { Equal: "5", Untimed: "2" });
  }

  const phone = await Phone.at(server.url);
  await phone.takeIn(copyOf({ rules: [lcrRules("Future", "6", Date.UTC(2999, 0))] }));
  await phone.takeIn(copyOf({ rules: [lcrRules("Future", "8", Date.now())] }));
  assert.deepEqual(await phone.savedChips(), { Future: "8" });

  await phone.store("rules", [lcrRules("Released", "2")]);
  await phone.takeIn({ dicecup: 1, tables: [], rules: [lcrRules("Released", "9")] });
  assert.deepEqual(await phone.savedChips(), { Released: "2" });
});

test("rules that are saved twice without a name are both kept", async () => {
  const phone = await Phone.at(server.url);
  await phone.page.clock.setFixedTime("2026-03-08T12:00");
  await phone.saveChips("", 4);
  await phone.saveChips("", 5);
  assert.deepEqual(Object.values(await phone.savedChips()), ["4", "5"]);
});

test("grades merge without doubles, and a mistake that was put right stays so", async () => {
  const drill = "game=blitz&target=1000&start=0,0&moves=1+5+3+5+2";
  const grade = { round: "K7M3QX:1", game: "blitz", cost: 0.0125 };
  const phone = await Phone.at(BASES["the app"]);
  await phone.store("grades", [grade]);
  await phone.store("mistakes", [{ game: "blitz", drill }]);
  const older = await phone.download();

  const other = await Phone.at(server.url);
  await other.store("grades", [{ ...grade, cost: 0.5 }]);
  const { lines } = await other.takeIn(older);
  assert.deepEqual(lines, ["Grades added: 1. Mistakes to practise: 1."]);
  const { page } = other;
  await other.visit("/train?game=blitz&target=1000");
  const right = await page.locator("[data-answer][data-right]").first().getAttribute("data-answer");
  await page.locator(`#drill [data-move="${right}"]`).dispatchEvent("click");
  assert.deepEqual((await other.takeIn(older)).lines, ["Nothing new."]);
  const underAnotherCode = copyOf({ grades: [{ ...grade, round: "WH3KX3:1" }] });
  assert.deepEqual((await other.takeIn(underAnotherCode)).lines, ["Nothing new."]);

  const back = await phone.takeIn(await other.download());
  assert.deepEqual(back.lines, ["Grades added: 1. Mistakes put right: 1."]);
  for (const each of [phone, other]) {
    assert.equal((await each.stored("grades")).length, 2);
    await each.visit("/train?game=blitz&target=1000");
    assert.equal(await each.page.locator("#due").textContent(), "");
  }
});

test("items of the wrong form are left out, and counted", async () => {
  const phone = await Phone.at(server.url);
  const rules = [null, lcrRules("Late", "4", "soon"), lcrRules("Odd", {}), lcrRules("<b>", "4")];
  const { lines } = await phone.takeIn(copyOf({ rules, grades: [{ cost: "1" }], mistakes: [7] }));
  assert.deepEqual(lines, [
    "Sets added: 1. Damaged, and left out: 3.",
    "Damaged, and left out: 2.",
  ]);
  assert.deepEqual(await phone.savedChips(), { "<b>": "4" });
});

test("what the browser refuses to store is not said to be kept", async () => {
  const phone = await Phone.at(server.url);
  await phone.page.addInitScript(fillStorage);
  const released = JSON.parse(RELEASED_COPY);
  const grades = [{ round: "K7M3QX:1", game: "blitz", cost: 0.5 }];
  const copy = { ...released, tables: released.tables.slice(0, 1), grades };
  const { heading, lines } = await phone.takeIn(copy);
  assert.equal(heading, "Not all of the copy was taken in");
  assert.match(lines[0], /keep its link/);
  assert.match(lines[1], /^That was not kept/);
  assert.match(lines[2], /^That was not kept/);

  await phone.saveChips("Long", 7);
  await phone.page.locator("#toast", { hasText: "That was not kept" }).waitFor();
});
