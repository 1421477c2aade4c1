// How long the Records page takes, and what it does to the table's moves.
// Usage: DICECUP=target/release/dicecup node benches/records.js

import { Server, table } from "../e2e/harness.js";

const PLAYERS = 6;
const RUNS = 9;

function median(times) {
  const sorted = times.toSorted((a, b) => a - b);
  return sorted[Math.floor(times.length / 2)].toFixed(1);
}

/** Does `work`, and returns the milliseconds that it took. */
async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** A table of Farkle with real dice, at which rounds are played quickly by giving their results. */
class BusyTable {
  roundsPlayed = 0;

  async open(server) {
    const rules = { players: PLAYERS, first: 1 };
    const { code, token } = await table(server, "farkle", rules, { rolls: "real", odds: false });
    this.server = server;
    this.code = code;
    this.token = token;
    this.version = (await server.table(code)).version;
  }

  async post(path, body) {
    const answer = await this.server.api("POST", `tables/${this.code}/${path}`, body, this.token);
    this.version = answer.version;
  }

  move(move) {
    return this.post("moves", { version: this.version, move });
  }

  /** Ends the round with a result in which the places rotate, and starts the next. */
  async playRound() {
    const totals = [];
    for (let seat = 0; seat < PLAYERS; seat++) {
      totals.push(1000 + 500 * ((seat + this.roundsPlayed) % PLAYERS));
    }
    await this.move(`result ${totals.join(" ")}`);
    await this.post("rounds", {});
    this.roundsPlayed += 1;
  }

  async loadRecords() {
    const response = await fetch(`${this.server.localUrl}/t/${this.code}/records`);
    await response.text();
  }
}

async function measure(busy, rounds) {
  while (busy.roundsPlayed < rounds) {
    await busy.playRound();
  }

  const firstLoads = [];
  const repeatLoads = [];
  const movesAlone = [];
  const movesDuringLoad = [];
  for (let run = 0; run < RUNS; run++) {
    // A new round makes the server read the book afresh.
    await busy.playRound();
    firstLoads.push(await timed(() => busy.loadRecords()));
    repeatLoads.push(await timed(() => busy.loadRecords()));
    movesAlone.push(await timed(() => busy.move("skip")));

    await busy.playRound();
    const loading = busy.loadRecords();
    movesDuringLoad.push(await timed(() => busy.move("skip")));
    await loading;
  }
  console.log(
    `${rounds} rounds: ${median(firstLoads)} ms, and ${median(repeatLoads)} ms again. ` +
      `A move: ${median(movesAlone)} ms, and ${median(movesDuringLoad)} ms meanwhile.`,
  );
}

const server = new Server(["--changes-per-minute", "1000000"]);
await server.start();
try {
  const busy = new BusyTable();
  await busy.open(server);
  await measure(busy, 1000);
  await measure(busy, 10_000);
} finally {
  await server.remove();
}
