// A copy of all that the app keeps: making one, and taking one in, whether in the app or at a server.

import { call } from "./api.js";
import { isApp, save, today, word } from "./dom.js";
import { replaceRecent } from "../memory/recent.js";
import { keep, saved } from "./saved-rules.js";

/**
 * @typedef {{ code: string, file: string | null, options: object | null }} TableCopy
 * @typedef {{ dicecup: number, tables: TableCopy[], rules: import("./saved-rules.js").Saved[] }} Copy
 */

export async function downloadCopy() {
  const tables = await call("GET", "copies");
  const file = new Blob([JSON.stringify({ dicecup: 1, tables, rules: saved() })], {
    type: "application/json",
  });
  if (tables) save(file, `dicecup-${today()}.json`);
}

/** @param {Blob} file @returns {Promise<Copy | undefined>} what it holds, if it is a copy */
export async function readCopy(file) {
  const copy = await new Response(file).json().catch(() => undefined);
  return copy?.dicecup === 1 && Array.isArray(copy.tables) && Array.isArray(copy.rules)
    ? copy
    : undefined;
}

/** A server opens each table from its game file. @param {TableCopy} table @param {(reason: string) => void} refused */
async function openAtServer({ file, options }, refused) {
  const opened = await call("POST", "imports", new Blob([file ?? ""]), refused);
  const table = opened && (await call("PATCH", `tables/${opened.code}`, options, refused));
  if (!table) return;
  const names = table.seats.map((/** @type {{ name: string }} */ { name }) => name).join(", ");
  replaceRecent(table.code, {
    code: table.code,
    title: table.options.name || word(`game-${table.next_round.game}`),
    names,
  });
}

/** @param {Copy} copy @returns {Promise<string>} what could not be taken in and why, or nothing */
export async function takeIn({ tables, rules }) {
  rules.filter((entry) => typeof entry?.name === "string" && entry.rules).forEach(keep);
  /** @type {string[]} */
  const reasons = [];
  for (const table of tables) {
    const refused = (/** @type {string} */ reason) =>
      void reasons.push(`${table?.code}: ${reason}`);
    await (isApp ? call("POST", "copies", table, refused) : openAtServer(table ?? {}, refused));
  }
  return reasons.length
    ? `${word("not-taken-in")} ${reasons.slice(0, 5).join(" ")} (${reasons.length}/${tables.length})`
    : "";
}
