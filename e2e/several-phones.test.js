// An app that was built with the address of a server leads to the same setup there.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { fillHouseRules, follow, launch, party, typeNames, visit } from "./harness.js";
import { StaticHost } from "./static-host.js";

const app = await new StaticHost().start();
const { server, device, close } = await party();
after(() => app.stop());
after(close);

async function setupPage(serverUrl) {
  app.serverUrl = serverUrl;
  const page = await device();
  await visit(page, app.url);
  await follow(page, /^Farkle/);
  return page;
}

test("the game, its house rules and the host's name go along", async () => {
  const page = await setupPage(server.localUrl);
  await typeNames(page, "Zoé & Co", "Bob");
  await fillHouseRules(page, { target: "4000" });
  await follow(page, "Play on several phones");
  assert(page.url().startsWith(server.localUrl));

  const table = await server.table(await launch(page));
  assert.equal(table.round, null);
  assert.equal(table.next_round.rules.dice, 6);
  assert.equal(table.next_round.rules.target, 4000);
  assert.deepEqual(
    table.seats.map((seat) => seat.name),
    ["Zoé & Co"],
  );
});

test("an app that knows no server offers none", async () => {
  const page = await setupPage("");
  assert.equal(await page.getByText("Play on several phones").isVisible(), false);
});
