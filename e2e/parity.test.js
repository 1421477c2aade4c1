// The same requests get the same answers from a server and from the app.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { party, visit } from "./harness.js";
import { StaticHost } from "./static-host.js";

const { server, device, close } = await party();
const host = await new StaticHost().start();
after(async () => {
  host.stop();
  await close();
});

const TABLE = "/api/tables/CODE";
const PAST_GAME = "game = farkle; date = 2026-01-04; players = Ann, Robert; result 10200 8350";

const RELEASED = JSON.parse(readFileSync(join(import.meta.dirname, "released/app-2-copy.json")));
const COPY = { dicecup: 1, tables: RELEASED.tables.filter(({ code }) => code === "WH3KX3") };

/** The id of a result, or of a record book. */
const IDS = /\b[0-9a-f]{16}\b/g;

/** A request that makes a move in answer to `version`. */
function move(version, text, status = 200) {
  return [status, "POST", `${TABLE}/moves`, { version, move: text }];
}

/**
 * Each request, after the status that it must get. `CODE` stands for the table that was opened
 * last, and `ID` for the first result in the latest `results.csv`. The dice are real, so that
 * nothing is left to chance. The pages that are meant to differ, because the app has nobody to
 * invite, are left out.
 */
const REQUESTS = [
  [422, "POST", "/api/tables", { game: "chess" }],
  [400, "POST", "/api/tables", "{"],
  [422, "POST", "/api/tables", { game: "lcr", colour: "red" }],
  [201, "POST", "/api/tables", { game: "blitz", rolls: "real", hints: true }],
  [201, "POST", `${TABLE}/seats`, { name: "Ann" }],
  [201, "POST", `${TABLE}/seats`, { name: "Bob" }],
  [422, "POST", `${TABLE}/seats`, { name: "ann" }],
  [200, "PATCH", TABLE, { rules: { target: 1000, first: "Ann" }, name: "Sundays" }],
  [422, "PATCH", `${TABLE}?version=soon`, { timer: 30 }],
  [422, "DELETE", `${TABLE}/seats/2?version=-1`],
  [409, "DELETE", `${TABLE}/seats/2?version=2`],
  [404, "PATCH", `${TABLE}/seats/9`, {}],
  [405, "PUT", TABLE, {}],
  [200, "GET", "/t/CODE/panels/game"],
  [422, "GET", `${TABLE}/odds`],
  [200, "POST", `${TABLE}/rounds`, { date: "2026-03-08" }],
  move(5, "1 5 3 5 2"),
  move(5, "1 5 3 5 2", 409),
  move(6, "keep 2", 422),
  [200, "GET", `${TABLE}/odds`],
  [200, "GET", `${TABLE}/advice`],
  move(6, "keep 1 5 5"),
  move(7, "2 3"),
  move(8, "score 500"),
  [200, "POST", `${TABLE}/corrections`, { version: 9, number: 4, move: "score 600" }],
  [404, "GET", `${TABLE}/rounds/1/review`],
  move(10, "score 1000"),
  [200, "GET", `${TABLE}/rounds/1/review`],
  [200, "GET", "/t/CODE/rounds/1/replay?move=2"],
  [200, "POST", `${TABLE}/past-games`, PAST_GAME],
  [200, "POST", `${TABLE}/past-games`, PAST_GAME],
  [422, "POST", `${TABLE}/past-games`, "Ann,Bob\n500,600\n100,fifty"],
  [422, "POST", `${TABLE}/merges`, { from: "Robert", to: "Ann" }],
  [200, "POST", `${TABLE}/merges`, { from: "Robert", to: "Bob" }],
  [200, "GET", "/api/standings?tables=CODE"],
  [200, "GET", "/api/results.csv?tables=CODE"],
  [200, "GET", "/standings.csv?tables=CODE"],
  [422, "GET", "/api/standings"],
  [200, "GET", `${TABLE}/record`],
  [200, "DELETE", `${TABLE}/past-games/ID`],
  [404, "DELETE", `${TABLE}/past-games/ID`],
  [200, "PATCH", TABLE, { game: "lcr", rules: { chips: 1, first: "Ann" }, chip_value: 50 }],
  [200, "POST", `${TABLE}/rounds`, { date: "2026-03-08" }],
  move(16, "C"),
  [200, "GET", "/t/CODE/panels/tally"],
  [422, "POST", `${TABLE}/settlements`, { all: true }],
  [200, "POST", `${TABLE}/settlements`],
  [404, "GET", "/t/CODE/panels/nothing"],
  [204, "DELETE", TABLE],
  [201, "POST", "/api/imports?rolls=real", "game = 421; date = 2026-03-08; players = Cy, Di; 421"],
  move(2, "2 2 1"),
  [422, "POST", "/api/imports?rolls=loaded", "game = lcr"],
  [422, "POST", `${TABLE}/copies`, COPY],
  [422, "POST", "/api/copies", RELEASED],
  [422, "POST", "/api/copies", '{"dicecup": 2, "tables": ['],
  [422, "POST", "/api/copies", { dicecup: 3 }],
  [201, "POST", "/api/copies", COPY],
  [200, "POST", `${TABLE}/copies`, COPY],
  [200, "GET", `${TABLE}/results`],
  [200, "GET", "/api/odds.csv?game=neighbor&players=3"],
  [200, "GET", "/odds.csv?game=lcr&players=3"],
  [422, "GET", "/api/odds?game=lcr&players=1"],
  [200, "GET", "/train/drill?game=blitz&target=1000&start=0,0&moves=1+5+3+5+2"],
  [200, "GET", "/puzzle/step?date=2027-01-01"],
  [200, "GET", "/puzzle/step?date=2031-07-19&marks=1011"],
  [422, "GET", "/puzzle/step?date=soon"],
  [200, "GET", "/profile/cards?likes=level-2,best"],
  [404, "GET", "/api/nothing"],
  [404, "GET", "/nothing"],
];

/** Sends a request as a page's script does, through the page's own link to its tables. */
async function sendFromPage([method, path, body]) {
  const script = document.querySelector("script[type=module]");
  const link = await import(new URL("link.js", script.src));
  const response = await link.send(method, path, body);
  const disposition = response.headers.get("content-disposition") ?? "";
  return {
    status: response.status,
    type: response.headers.get("content-type"),
    file: response.headers.get("file") ?? /filename="(.*)"/.exec(disposition)?.[1],
    text: await response.text(),
  };
}

/**
 * Blanks what is random, and what says where the site is. Long decimals are rounded, since
 * WebAssembly and native code can differ in the last digit.
 */
function withoutChance(text, code) {
  return text
    ?.replaceAll(code, "CODE")
    .replace(/"token":"\w+"/, "TOKEN")
    .replace(/\b[0-9a-f]{64}\b/g, "HASH")
    .replace(IDS, "ID")
    .replace(/\d\.\d{12,}/g, (decimal) => Number(decimal).toPrecision(9))
    .replaceAll('="./?/', '="/');
}

async function answersAt(url) {
  const page = await device();
  await visit(page, url);
  const answers = [];
  let code = "CODE";
  let id = "ID";
  for (const [, method, path, body] of REQUESTS) {
    const text = typeof body === "object" ? JSON.stringify(body) : body;
    const filledPath = path.replace(/ID$/, id).replace("CODE", code);
    const answer = await page.evaluate(sendFromPage, [method, filledPath, text]);
    if (answer.file === "results.csv") {
      id = answer.text.match(IDS)[0];
    }
    if (answer.status === 201) {
      code = JSON.parse(answer.text).code ?? code;
    }
    answers.push({
      ...answer,
      file: withoutChance(answer.file, code),
      text: withoutChance(answer.text, code),
    });
  }
  return answers;
}

test("a server and the app answer the same requests alike", async (t) => {
  const fromServer = await answersAt(server.url);
  const fromApp = await answersAt(host.url);
  for (const [index, [status, method, path]] of REQUESTS.entries()) {
    await t.test(`${method} ${path} gets ${status}`, () => {
      assert.equal(fromServer[index].status, status, fromServer[index].text);
      assert.deepEqual(fromApp[index], fromServer[index]);
    });
  }
});
