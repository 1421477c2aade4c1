// Plays one round of Blitz against the server's `casual` bot, over the HTTP API.
// Usage: node examples/http-bot.js http://127.0.0.1:4210

import process from "node:process";
import { setTimeout as sleep } from "node:timers/promises";

const MY_NAME = "Example";

/** How often to look at the table while it is the other player's turn. */
const POLL_MS = 250;

/**
 * Reads an answer of the API. Any refusal throws, except that of a stale move.
 * @param {Response} response
 * @returns {Promise<any>} The answer, or null for a stale move.
 */
async function readAnswer(response) {
  const answer = await response.json();
  if (response.ok) {
    return answer;
  }
  // The table has changed since it was last read, so it only needs reading again.
  if (answer.code === "stale") {
    return null;
  }
  throw new Error(`${response.status} ${answer.title}: ${answer.detail}`);
}

/**
 * Reads from the API.
 * @param {string} url
 */
async function get(url) {
  return readAnswer(await fetch(url));
}

/**
 * Posts `body` to the API, as the holder of `token` if there is one.
 * @param {string} url
 * @param {object} body
 * @param {string} [token]
 */
async function post(url, body, token) {
  const headers = token ? { Authorization: `Bearer ${token}` } : {};
  return readAnswer(await fetch(url, { method: "POST", headers, body: JSON.stringify(body) }));
}

/**
 * Sets aside all that scores, and banks when that would leave only one or two dice to throw.
 * @param {{ dice: number[], next: { choices?: string[] } }} round
 * @returns {string} The move.
 */
function decide(round) {
  const { choices } = round.next;
  if (!choices) {
    return "roll";
  }
  // A choice reads like `keep 1 1 5`, so the longest sets aside the most dice.
  const longest = choices.reduce((best, choice) => (choice.length > best.length ? choice : best));
  const faces = longest.split(" ").slice(1);
  const diceLeft = round.dice.length - faces.length;

  const bank = `bank ${faces.join(" ")}`;
  const isRisky = diceLeft === 1 || diceLeft === 2;
  if (isRisky && choices.includes(bank)) {
    return bank;
  }
  return `keep ${faces.join(" ")}`;
}

/**
 * Says how a finished round ended. The API numbers the seats from 1.
 * @param {{ players: string[], holdings: number[], winner: number }} round
 */
function describeResult({ players, holdings, winner }) {
  const scores = players.map((name, index) => `${name} ${holdings[index]}`);
  return `${players[winner - 1] ?? "Nobody"} wins: ${scores.join(", ")}`;
}

/**
 * Opens a table at `server`, plays a round there, and returns the result.
 * @param {string} server
 */
async function play(server) {
  const tables = new URL("/api/tables", server).href;
  // The target is low, because the server's bots pause before each move.
  const host = await post(tables, { game: "blitz", rules: { target: 2000 } });
  const table = `${tables}/${host.code}`;
  const me = await post(`${table}/seats`, { name: MY_NAME });
  await post(`${table}/seats`, { name: "Casual", bot: "casual" }, host.token);
  await post(`${table}/rounds`, {}, host.token);

  while (true) {
    const { version, round } = await get(table);
    if (!round.next) {
      return describeResult(round);
    }
    const isMyTurn = round.players[round.next.seat - 1] === MY_NAME;
    if (isMyTurn) {
      await post(`${table}/moves`, { version, move: decide(round) }, me.token);
    } else {
      await sleep(POLL_MS);
    }
  }
}

try {
  const server = process.argv[2];
  if (!server) {
    throw new Error("usage: node examples/http-bot.js URL");
  }
  console.log(await play(server));
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
