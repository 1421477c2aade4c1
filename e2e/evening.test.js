// A whole evening: all four games, twelve seats at a dollar a chip, with its mishaps, and then settling up.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, test } from "node:test";
import {
  BINARY,
  launch,
  menu,
  names,
  party,
  playOut,
  press,
  sit,
  tapMove,
  until,
  visit,
} from "./harness.js";

const { server, device, close } = await party();
after(close);

test("nobody loses a chip", async () => {
  const [host, bob, late, tv] = await Promise.all(
    ["phone", "phone", "phone", "tv"].map((size) => device(size)),
  );
  await visit(host, "/new?game=lcr");
  await host.getByText("Phones and a TV").click();
  await host.locator("#names input").first().fill("Ann");
  await host.getByText("Table settings").click();
  await host.getByLabel("A chip is worth").fill("1");
  const code = await launch(host);
  const path = `tables/${code}`;
  await visit(tv, `/t/${code}?tv`);
  await sit(bob, `/t/${code}`, "Bob");
  // Ten more guests put their phones down and let the table roll for them.
  const guests = [];
  for (const name of names(12).slice(2)) {
    const guest = await server.api("POST", `${path}/seats`, { name });
    await server.api("PATCH", `${path}/seats/${guest.seat}`, { auto: true }, guest.token);
    guests.push(guest);
  }
  await host.locator("#turn").getByText("Left Center Right for 12").waitFor();
  await press(host, "Start");
  await until("Ann rolls", () => tapMove(host));

  await sit(late, `/t/${code}`, "Late Lou");
  await late.getByText("play from the next round").waitFor();
  await menu(host, "Players");
  await host.locator(".sitters summary", { hasText: "Bob" }).click();
  await press(host.locator(".sitters details[open]"), "Let a bot play");
  await press(host, "Close");
  await bob.context().setOffline(true);
  await server.kill();
  await server.start();
  await bob.context().setOffline(false);
  await host.locator("#connection:empty").waitFor({ state: "attached" });
  await playOut([host, tv, bob]);
  await press(bob, /take the seat back/);

  const phones = [host, bob, late];
  for (const [game, rules] of [
    ["Help Your Neighbor", { chips: 2 }],
    ["Blitz", { target: 500, opening: 0 }],
    ["421", { tokens: 4 }],
  ]) {
    await press(host, "Game and rules");
    await press(host, game);
    await host.locator(".picker [aria-pressed=true]", { hasText: game }).waitFor();
    await host.locator("summary", { hasText: "House rules" }).click();
    for (const [key, value] of Object.entries(rules))
      await host.locator(`[name="rules.${key}"]`).fill(String(value));
    await press(host, "Done");
    if (game === "Help Your Neighbor")
      await host.getByText("This game seats 6: some must sit out.").first().waitFor();
    for (const { seat, token } of guests.splice(0))
      await server.api("PATCH", `${path}/seats/${seat}`, { out: true }, token);
    await host.getByText(`${game} for 3`).first().waitFor();
    await press(host, "Next round");
    await Promise.all([...phones, tv].map((page) => page.locator("#felt:not(.over)").waitFor()));
    await playOut([...phones, tv]);
  }

  const { tally, debts } = await server.table(code);
  const paid = (name, side) =>
    debts.filter((debt) => debt[side] === name).reduce((sum, { amount }) => sum + amount, 0);
  assert.equal(tally.length, 13);
  assert.equal(
    tally.reduce((sum, { net }) => sum + net, 0),
    0,
  );
  for (const { name, net } of tally)
    assert.equal(paid(name, "to") - paid(name, "from"), 100 * net + 0, name);
  assert.equal(await tv.locator(".payments.owes tr").count(), debts.length);
  await host.locator("#open-tally").click();
  await press(host, "Mark as settled");
  await tv.locator(".payments.owes").waitFor({ state: "detached" });

  const input = await server.api("GET", `${path}/record`);
  assert.deepEqual(
    JSON.parse(execFileSync(BINARY, ["replay", "-", "--json"], { input })).tally,
    tally,
  );
  assert.equal(
    JSON.parse(execFileSync(BINARY, ["verify", "-", "--json"], { input })).rounds.filter(
      (round) => round.verified,
    ).length,
    4,
  );
});
