// How long the Records page takes, and what it does to the table's moves: `DICECUP=target/release/dicecup node benches/records.js`.

import { Server, table } from "../e2e/harness.js";

/** @param {number[]} times @returns {string} */
const median = (times) => times.sort((a, b) => a - b)[times.length >> 1].toFixed(1);

/** @param {() => Promise<unknown>} work @returns {Promise<number>} milliseconds */
async function timed(work) {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

const server = new Server(["--changes-per-minute", "1000000"]);
await server.start();
try {
  const { code, token } = await table(
    server,
    "farkle",
    { players: 6, first: 1 },
    { rolls: "real", odds: false },
  );
  let { version } = await server.table(code);
  /** @param {string} path @param {object} body */
  const post = async (path, body) =>
    ({ version } = await server.api("POST", `tables/${code}/${path}`, body, token));
  const page = () =>
    fetch(`http://127.0.0.1:${server.port}/t/${code}/records`).then((response) => response.text());
  let played = 0;
  async function playRound() {
    await post("moves", {
      version,
      move: `result ${[0, 1, 2, 3, 4, 5].map((seat) => 1000 + 500 * ((seat + played) % 6)).join(" ")}`,
    });
    await post("rounds", {});
    played++;
  }
  for (const rounds of [1000, 10_000]) {
    while (played < rounds) await playRound();
    const [first, again, alone, beside] = [[], [], [], []];
    for (let run = 0; run < 9; run++) {
      // A new round makes the server read the book afresh.
      await playRound();
      first.push(await timed(page));
      again.push(await timed(page));
      alone.push(await timed(() => post("moves", { version, move: "skip" })));
      await playRound();
      beside.push(
        (await Promise.all([page(), timed(() => post("moves", { version, move: "skip" }))]))[1],
      );
    }
    console.log(
      `${rounds} rounds: ${median(first)} ms, and ${median(again)} ms again. A move: ${median(alone)} ms, and ${median(beside)} ms meanwhile.`,
    );
  }
} finally {
  await server.remove();
}
