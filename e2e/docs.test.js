// The examples, and the commands that the docs show.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync, existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { after, test } from "node:test";
import { BINARY, Server } from "./harness.js";

const root = join(import.meta.dirname, "..");
const read = (file) => readFileSync(join(root, file), "utf8");
const block = (file, kind) => read(file).split(`\`\`\`${kind}\n`)[1].split("```")[0];
const run = (program, args, options) =>
  execFileSync(program, args, { encoding: "utf8", cwd: root, ...options });

const server = new Server([]);
await server.start();
after(() => server.remove());
const URL = `http://127.0.0.1:${server.port}`;

test("the API's curl examples run", () => {
  const out = run("bash", ["-euo", "pipefail", "-c", block("docs/api.md", "sh")], {
    env: { ...process.env, URL },
  });
  assert.match(out, /"type":"rolled".*chips = 5.*\[0\.27825/s);
});

test("the example bots play", () => {
  assert.match(run("node", ["examples/http-bot.js", URL]), /\bw(ins|on)\b/);
  assert.match(run(join(dirname(BINARY), "examples/library_bot"), []), /^Won \d+ of \d+/);
});

test("the game file's example reads", () => {
  assert.match(
    run(BINARY, ["replay", "-"], { input: block("docs/game-file.md", "text") }),
    /Ann: 650 points\s+Bob: 500 points/,
  );
});

test("the hosting page names every flag, and the rules page every key", () => {
  const flags = [...run(BINARY, ["serve", "--help"]).matchAll(/^ +(--[a-z-]+)/gm)].map(
    ([, flag]) => flag,
  );
  assert(flags.length > 20);
  assert.deepEqual(
    flags.filter((flag) => !read("docs/hosting.md").includes(`\`${flag}`)),
    ["--lang"],
  );
  const rules = JSON.parse(run(BINARY, ["rules", "--json"])).games.flatMap(
    (game) => game.house_rules,
  );
  const rows = [
    ...read("docs/rules.md")
      .replaceAll("`", "")
      .matchAll(/^\| (.+?) \| (.+?) \|/gm),
  ];
  const documented = rows.flatMap(([, keys, value]) =>
    keys.split(", ").map((key) => `${key} = ${value}`),
  );
  for (const rule of rules) assert(documented.includes(`${rule.key} = ${rule.default}`), rule.key);
});

test("every link leads somewhere", () => {
  for (const file of [
    "README.md",
    ...readdirSync(join(root, "docs"))
      .filter((name) => name.endsWith(".md"))
      .map((name) => `docs/${name}`),
  ]) {
    for (const [, path] of read(file).matchAll(/\]\((?!https?:)([^)#]+)/g))
      assert(existsSync(join(root, dirname(file), path)), `${file}: ${path}`);
  }
});
