// The command as a double click starts it: on a terminal, with no arguments.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { BINARY, program, until } from "./harness.js";

test("off a terminal it prints the help", () => {
  const { status, stderr } = spawnSync(BINARY, { encoding: "utf8" });
  assert(status === 2 && stderr.includes("Usage:"));
});

test("it serves beside a busy port and opens the browser, and a second start opens the first", async (t) => {
  const [folder, busy] = [mkdtempSync(join(tmpdir(), "dicecup-")), createServer().listen(0, "127.0.0.1")];
  await once(busy, "listening");
  const [browser, opened] = ["browser", "opened"].map((name) => join(folder, name));
  writeFileSync(browser, `#!/bin/sh\necho "$1" >>${opened}\n`, { mode: 0o755 });
  const env = { ...process.env, BROWSER: browser, XDG_DATA_HOME: folder, DICECUP_PORT: busy.address().port };
  const start = () => spawn(program("script"), ["--quiet", "--return", "--command", BINARY, "/dev/null"], { env });
  const addresses = (count) =>
    until("the browser opens", () => {
      const lines = existsSync(opened) ? readFileSync(opened, "utf8").trim().split("\n") : [];
      return lines.length === count && lines;
    });

  const first = start();
  t.after(() => [first.kill(), busy.close(), rmSync(folder, { recursive: true })]);
  let said = "";
  first.stdout.on("data", (text) => (said += text));
  const [url] = await addresses(1);
  assert.notEqual(Number(new URL(url).port), busy.address().port);
  const { code } = await (await fetch(new URL("/api/tables", url), { method: "POST", body: '{"game": "lcr"}' })).json();
  const lobby = async (headers) => (await fetch(new URL(`/t/${code}/panels/invite`, url), { headers })).text();
  assert.match(await lobby({}), /Let phones join/);
  const proxied = { "x-forwarded-for": "192.0.2.4" };
  assert.doesNotMatch(await lobby(proxied), /Let phones join/);
  assert(!(await fetch(new URL("/phones", url), { method: "POST", headers: proxied })).ok);

  assert.deepEqual(await once(start(), "exit"), [0, null]);
  assert.deepEqual(await addresses(2), [url, url]);
  assert(/Ctrl.C/.test(said) && said.includes("--help"), said);
  first.stdin.write("\x03");
  assert.deepEqual(await once(first, "exit"), [0, null]);
});
