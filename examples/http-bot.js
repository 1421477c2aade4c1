// Plays one round of Blitz against the server's `casual` bot, over the HTTP API.
// Usage: node examples/http-bot.js http://127.0.0.1:4210

import process from "node:process";
import { setTimeout as sleep } from "node:timers/promises";

/**
 * GETs `url`, or POSTs `body` to it. A stale move gives null, and any other refusal throws.
 * @param {string} url
 * @param {object} [body]
 * @param {string} [token]
 * @returns {Promise<any>}
 */
async function call(url, body, token) {
  const headers = new Headers(token ? { Authorization: `Bearer ${token}` } : {});
  const response = await fetch(
    url,
    body ? { method: "POST", headers, body: JSON.stringify(body) } : {},
  );
  /** @type {any} */
  const answer = await response.json();
  if (response.ok) return answer;
  if (answer.code === "stale") return null;
  throw new Error(`${response.status} ${answer.title}: ${answer.detail}`);
}

/**
 * Sets aside all that scores, and banks when that would leave only one or two dice to throw.
 * @param {{dice: number[], next: {choices?: string[]}}} round
 * @returns {string}
 */
function decide({ dice, next: { choices } }) {
  if (!choices) return "roll";
  const longest = choices.reduce((a, b) => (b.length > a.length ? b : a));
  const aside = longest.split(" ").slice(1);
  const left = dice.length - aside.length;
  const bank = `bank ${aside.join(" ")}`;
  return (left === 1 || left === 2) && choices.includes(bank) ? bank : `keep ${aside.join(" ")}`;
}

/** @param {string} server */
async function play(server) {
  const tables = new URL("/api/tables", server).href;
  // A low target, because the server's bots pause before each move.
  const host = await call(tables, { game: "blitz", rules: { target: 2000 } });
  const table = `${tables}/${host.code}`;
  const me = await call(`${table}/seats`, { name: "Example" });
  await call(`${table}/seats`, { name: "Casual", bot: "casual" }, host.token);
  await call(`${table}/rounds`, {}, host.token);

  for (;;) {
    const { version, round } = await call(table);
    /** @type {string[]} */
    const players = round.players;
    if (!round.next) {
      const scores = players.map((name, index) => `${name} ${round.holdings[index]}`).join(", ");
      return `${players[round.winner - 1] ?? "Nobody"} wins: ${scores}`;
    }
    if (players[round.next.seat - 1] !== "Example") await sleep(250);
    else await call(`${table}/moves`, { version, move: decide(round) }, me.token);
  }
}

try {
  if (!process.argv[2]) throw new Error("usage: node examples/http-bot.js URL");
  console.log(await play(process.argv[2]));
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
