// A whole evening: all four games, twelve seats at a dollar a chip, some mishaps, and settling up.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, test } from "node:test";
import { pressForPlayer } from "./guests.js";
import {
  BINARY,
  fillHouseRules,
  launch,
  names,
  party,
  playForMoney,
  playOut,
  press,
  pressClose,
  sit,
  tapMove,
  typeNames,
  until,
  visit,
} from "./harness.js";

const CENTS_PER_CHIP = 100;

const { server, device, close } = await party();
after(close);

function sum(numbers) {
  return numbers.reduce((total, number) => total + number, 0);
}

async function openTable(host) {
  await visit(host, "/new?game=lcr");
  await host.getByText("Phones and a TV").click();
  await typeNames(host, "Ann");
  await host.getByText("Table settings").click();
  await playForMoney(host, "1");
  return launch(host);
}

/** Seats guests who put their phones down, and let the table roll for them. */
async function seatIdleGuests(code, guestNames) {
  const guests = [];
  for (const name of guestNames) {
    const guest = await server.api("POST", `tables/${code}/seats`, { name });
    await server.api("PATCH", `tables/${code}/seats/${guest.seat}`, { auto: true }, guest.token);
    guests.push(guest);
  }
  return guests;
}

async function changeGame(host, game, rules) {
  await press(host, "Game and rules");
  await press(host, game);
  await host.locator(".picker [aria-pressed=true]", { hasText: game }).waitFor();
  await fillHouseRules(host, rules);
  await press(host, "Done");
}

async function playRoundForThree(host, game, screens) {
  await host.getByText(`${game} for 3`).first().waitFor();
  await press(host, "Next round");
  await Promise.all(screens.map((page) => page.locator("#felt:not(.over)").waitFor()));
  await playOut(screens);
}

/** Checks that no chip was made or lost, and that the debts pay each player's net exactly. */
function checkAccounts(tally, debts) {
  assert.equal(tally.length, 13);
  assert.equal(sum(tally.map((row) => row.net)), 0);
  for (const { name, net } of tally) {
    const received = sum(debts.filter((debt) => debt.to === name).map((debt) => debt.amount));
    const paid = sum(debts.filter((debt) => debt.from === name).map((debt) => debt.amount));
    assert.equal(received, paid + CENTS_PER_CHIP * net, name);
  }
}

function runOnFile(subcommand, input) {
  return JSON.parse(execFileSync(BINARY, [subcommand, "-", "--json"], { input }));
}

test("nobody loses a chip", async () => {
  const host = await device();
  const bob = await device();
  const latecomer = await device();
  const tv = await device("tv");

  const code = await openTable(host);
  await visit(tv, `/t/${code}?tv`);
  await sit(bob, `/t/${code}`, "Bob");
  const guests = await seatIdleGuests(code, names(12).slice(2));
  await host.locator("#turn").getByText("Left Center Right for 12").waitFor();
  await press(host, "Start");
  await until("Ann rolls", () => tapMove(host));
  // A round counts for him only if he has made one of its moves.
  await until("Bob rolls", () => tapMove(bob));

  // In the first round somebody comes late, Bob walks off, and the server is killed.
  await sit(latecomer, `/t/${code}`, "Late Lou");
  await latecomer.getByText("play from the next round").waitFor();
  await pressForPlayer(host, "Bob", "Let a bot play");
  await pressClose(host);
  await bob.context().setOffline(true);
  await server.kill();
  await server.start();
  await bob.context().setOffline(false);
  await host.locator("#connection:empty").waitFor({ state: "attached" });
  await playOut([host, tv, bob]);
  await press(bob, /take the seat back/);

  // The idle guests sit the other games out.
  const screens = [host, bob, latecomer, tv];
  await changeGame(host, "Help Your Neighbor", { chips: 2 });
  await host.getByText("This game seats 6: some must sit out.").first().waitFor();
  for (const { seat, token } of guests) {
    await server.api("PATCH", `tables/${code}/seats/${seat}`, { out: true }, token);
  }
  await playRoundForThree(host, "Help Your Neighbor", screens);
  await changeGame(host, "Blitz", { target: 500, opening: 0 });
  await playRoundForThree(host, "Blitz", screens);
  await changeGame(host, "421", { tokens: 4 });
  await playRoundForThree(host, "421", screens);

  const { tally, debts } = await server.table(code);
  checkAccounts(tally, debts);
  await press(tv, "Scores");
  await tv.locator("#panel-tally").waitFor();
  assert.equal(await tv.locator("#panel .payments.owes tr").count(), debts.length);
  await host.locator("#open-tally").click();
  await press(host, "Mark as settled");
  await tv.locator("#panel .payments.owes").waitFor({ state: "detached" });

  const gameFile = await server.api("GET", `tables/${code}/record`);
  const replayed = runOnFile("replay", gameFile).tally.map((row) => ({ ...row, bot: false }));
  assert.deepEqual(replayed, tally);
  const { rounds } = runOnFile("verify", gameFile);
  assert.equal(rounds.filter((round) => round.verified).length, 4);
});
