// The command as a double click starts it: on a terminal, with no arguments.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { test } from "node:test";
import { BINARY, program, until } from "./harness.js";

test("off a terminal it prints the help", () => {
  const { status, stderr } = spawnSync(BINARY, { encoding: "utf8" });
  assert(status === 2 && stderr.includes("Usage:"));
});

test("it serves beside a busy port, a second start opens the first, and the browser outlives both", async (t) => {
  const [folder, busy] = [
    mkdtempSync(join(tmpdir(), "dicecup-")),
    createServer().listen(0, "127.0.0.1"),
  ];
  await once(busy, "listening");
  const [browser, opened, leave] = ["xdg-open", "opened", "leave"].map((name) =>
    join(folder, name),
  );
  // Like a real browser, it stays open. Told to leave, it writes a last line, which a killed one cannot.
  const stay = `while [ -e ${opened} ]; do [ -e ${leave} ] && exec echo left >>${opened}; sleep 0.05; done`;
  writeFileSync(browser, `#!/bin/sh\necho "$1" >>${opened}\n${stay}\n`, { mode: 0o755 });
  const PATH = folder + delimiter + process.env.PATH;
  const env = {
    PATH,
    SHELL: "/bin/sh",
    DICECUP: BINARY,
    XDG_DATA_HOME: folder,
    DICECUP_PORT: busy.address().port,
  };
  // Without `exec`, some shells stay between us and the command, and report Ctrl-C as their own death.
  const onTerminal = ["--quiet", "--return", "--command", 'exec "$DICECUP"', "/dev/null"];
  const start = () => spawn(program("script"), onTerminal, { env });
  const heard = (count) =>
    until(`the browsers write ${count} lines`, () => {
      const lines = existsSync(opened) ? readFileSync(opened, "utf8").trim().split("\n") : [];
      return lines.length === count && lines;
    });

  const first = start();
  t.after(() => [first.kill(), busy.close(), rmSync(folder, { recursive: true })]);
  let said = "";
  first.stdout.on("data", (text) => (said += text));
  const [url] = await heard(1);
  assert.notEqual(Number(new URL(url).port), busy.address().port);
  const { code } = await (
    await fetch(new URL("/api/tables", url), { method: "POST", body: '{"game": "lcr"}' })
  ).json();
  const lobby = async (headers) =>
    (await fetch(new URL(`/t/${code}/panels/invite`, url), { headers })).text();
  assert.match(await lobby({}), /Let phones join/);
  const proxied = { "x-forwarded-for": "192.0.2.4" };
  assert.doesNotMatch(await lobby(proxied), /Let phones join/);
  assert(!(await fetch(new URL("/phones", url), { method: "POST", headers: proxied })).ok);

  assert.deepEqual(await once(start(), "exit"), [0, null]);
  assert.deepEqual(await heard(2), [url, url]);
  assert(/Ctrl.C/.test(said) && said.includes("--help"), said);
  first.stdin.write("\x03");
  assert.deepEqual(await once(first, "exit"), [0, null]);
  writeFileSync(leave, "");
  assert.deepEqual(await heard(4), [url, url, "left", "left"]);
});
