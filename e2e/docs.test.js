// The examples, and the commands that the docs show.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { after, test } from "node:test";
import { BINARY, Server } from "./harness.js";

const ROOT = join(import.meta.dirname, "..");

const server = new Server([]);
await server.start();
after(() => server.remove());

function read(file) {
  return readFileSync(join(ROOT, file), "utf8");
}

/** The first block of code in `file` that is marked as `language`. */
function codeBlock(file, language) {
  const fence = "```";
  const fromStart = read(file).split(`${fence}${language}\n`)[1];
  return fromStart.split(fence)[0];
}

function run(program, args, options) {
  return execFileSync(program, args, { encoding: "utf8", cwd: ROOT, ...options });
}

test("the API's curl examples run", () => {
  const env = { ...process.env, URL: server.localUrl };
  const output = run("bash", ["-euo", "pipefail", "-c", codeBlock("docs/api.md", "sh")], { env });
  assert.match(output, /"type":"rolled".*chips = 5.*\[0\.27825/s);
});

test("the example bots play", () => {
  assert.match(run("node", ["examples/http-bot.js", server.localUrl]), /\bw(ins|on)\b/);
  assert.match(run(join(dirname(BINARY), "examples/library_bot"), []), /^Won \d+ of \d+/);
});

test("the game file's example reads", () => {
  const input = codeBlock("docs/game-file.md", "text");
  assert.match(run(BINARY, ["replay", "-"], { input }), /Ann: 650 points\s+Bob: 500 points/);
});

test("the hosting page names every flag", () => {
  const help = run(BINARY, ["serve", "--help"]);
  const flags = Array.from(help.matchAll(/^ +(--[a-z-]+)/gm), (match) => match[1]);
  assert(flags.length > 20);
  const page = read("docs/hosting.md");
  const undocumented = flags.filter((flag) => !page.includes(`\`${flag}`));
  assert.deepEqual(undocumented, ["--lang"]);
});

test("the rules page names every key, with its default", () => {
  // The first cell of a row lists keys, and the second is their default.
  const page = read("docs/rules.md").replaceAll("`", "");
  const documented = [];
  for (const [, keys, value] of page.matchAll(/^\| (.+?) \| (.+?) \|/gm)) {
    for (const key of keys.split(", ")) {
      documented.push(`${key} = ${value}`);
    }
  }

  const { games } = JSON.parse(run(BINARY, ["rules", "--json"]));
  for (const rule of games.flatMap((game) => game.house_rules)) {
    assert(documented.includes(`${rule.key} = ${rule.default}`), rule.key);
  }
});

test("every link leads somewhere", () => {
  const pages = readdirSync(join(ROOT, "docs")).filter((name) => name.endsWith(".md"));
  const files = ["README.md", "CHANGELOG.md", ...pages.map((name) => `docs/${name}`)];
  for (const file of files) {
    for (const [, path] of read(file).matchAll(/\]\((?!https?:)([^)#]+)/g)) {
      assert(existsSync(join(ROOT, dirname(file), path)), `${file}: ${path}`);
    }
  }
});
