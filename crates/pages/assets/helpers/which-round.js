// Asking which round goes on, where a table and its copy each have one in play.

import { findRequired, root } from "./dom.js";
import { translate } from "./messages.js";
import { ask } from "./question.js";

/**
 * What tells one round from another.
 * @typedef {object} RoundOutline
 * @property {string} game The name of its game or preset.
 * @property {string} date As 2026-03-08, if it has one.
 * @property {string} players
 * @property {number} moves
 */

/**
 * Outlines a round as the API gives it.
 * @param {any} round
 * @returns {RoundOutline}
 */
function outlineAtTable(round) {
  /** @type {string[]} */
  const names = round.players;
  const scores = names.map((name, seat) => `${name} ${round.holdings[seat]}`);
  return {
    game: round.preset ?? round.game,
    date: round.date ?? "",
    players: scores.join(", "),
    moves: round.moves,
  };
}

/**
 * Outlines the last round of `gameFile`, which dicecup wrote: a header, a blank line, and a move on
 * each line. Its scores are not there, since they follow from the rules.
 * @param {string} gameFile
 * @returns {RoundOutline}
 */
function outlineInCopy(gameFile) {
  const lastRound = gameFile.slice(gameFile.lastIndexOf("\ngame = ") + 1);
  const [header, moves = ""] = lastRound.split("\n\n");
  /** @type {(key: string) => string} */
  const setting = (key) => new RegExp(`^${key} = (.*)`, "m").exec(header)?.[1] ?? "";
  return {
    game: setting("game"),
    date: setting("date"),
    players: setting("players"),
    moves: moves.split("\n").filter((line) => line !== "").length,
  };
}

/**
 * Describes a round in a few lines.
 * @param {RoundOutline} outline
 */
function describe({ game, date, players, moves }) {
  const heading = [translate(CSS.escape(`game-${game}`))];
  const day = new Date(`${date}T12:00`);
  if (!Number.isNaN(day.getTime())) {
    heading.push(day.toLocaleDateString(root.lang, { dateStyle: "medium" }));
  }
  return [heading.join(" · "), players, `${translate("moves-so-far")} ${moves}`].join("\n");
}

/**
 * Asks whether the table's `round` goes on, or the last one of the copy's `gameFile`.
 * @param {string} label The table's.
 * @param {unknown} round As the API gives it.
 * @param {string} gameFile
 * @returns {Promise<string>} `table` or `copy`, or empty if the player cancels.
 */
export function askWhichRound(label, round, gameFile) {
  const dialog = findRequired("#which-round", HTMLDialogElement);
  const texts = {
    ".subject": label,
    '[value="table"] span': describe(outlineAtTable(round)),
    '[value="copy"] span': describe(outlineInCopy(gameFile)),
  };
  for (const [selector, text] of Object.entries(texts)) {
    findRequired(selector, HTMLElement, dialog).textContent = text;
  }
  return ask(dialog);
}
