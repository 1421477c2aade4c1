// The command as a double click starts it: on a terminal, with no arguments.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { delimiter, join } from "node:path";
import { test } from "node:test";
import { chromium } from "playwright-core";
import {
  BINARY,
  chromiumOptions,
  menu,
  navigate,
  program,
  temporaryFolder,
  until,
  visit,
} from "./harness.js";

const CTRL_C = "\x03";

/**
 * Puts an `xdg-open` into `folder` that logs the address it is given. Like a real browser, it then
 * stays open. When told to leave it logs a last line, which a killed one could not.
 */
function installFakeBrowser(folder) {
  const log = join(folder, "opened");
  const leaveFlag = join(folder, "leave");
  const script = `#!/bin/sh
    echo "$1" >>${log}
    while [ -e ${log} ]; do
      [ -e ${leaveFlag} ] && exec echo left >>${log}
      sleep 0.05
    done`;
  writeFileSync(join(folder, "xdg-open"), script, { mode: 0o755 });

  const readLog = () => (existsSync(log) ? readFileSync(log, "utf8").trim().split("\n") : []);
  return {
    async waitForLines(count) {
      await until(`the browsers write ${count} lines`, () => readLog().length === count);
      return readLog();
    },
    leave: () => writeFileSync(leaveFlag, ""),
  };
}

/** Starts the command on a terminal, with its data and its browser in `folder`. */
function startOnTerminal(folder, port) {
  const env = {
    PATH: folder + delimiter + process.env.PATH,
    SHELL: "/bin/sh",
    DICECUP: BINARY,
    XDG_DATA_HOME: folder,
    DICECUP_PORT: port,
  };
  // Without `exec`, some shells stay between the test and the command, and report Ctrl-C as their
  // own death.
  const args = ["--quiet", "--return", "--command", 'exec "$DICECUP"', "/dev/null"];
  return spawn(program("script"), args, { env });
}

/** Checks that only a visitor at the server's own computer can let phones join. */
async function checkPhonesOffer(site) {
  const body = '{"game": "lcr"}';
  const opened = await fetch(new URL("/api/tables", site), { method: "POST", body });
  const { code } = await opened.json();
  async function invitation(headers) {
    const response = await fetch(new URL(`/t/${code}/panels/invite`, site), { headers });
    return response.text();
  }

  assert.match(await invitation({}), /Let phones join/);
  const proxied = { "x-forwarded-for": "192.0.2.4" };
  assert.doesNotMatch(await invitation(proxied), /Let phones join/);
  const response = await fetch(new URL("/phones", site), { method: "POST", headers: proxied });
  assert(!response.ok);
}

/** Checks that the address with the key, and no other, lists a table and gives it back. */
async function checkKeeper(address) {
  const browser = await chromium.launch(chromiumOptions());
  try {
    const stranger = await browser.newPage();
    await visit(stranger, `${address}0`);
    assert.equal((await stranger.request.get(new URL("/api/tables", address).href)).status(), 405);

    const keeper = await browser.newPage({ locale: "en-US" });
    await visit(keeper, address);
    assert.equal(keeper.url(), new URL("/", address).href);
    await keeper.locator("#recent summary").click();
    await navigate(keeper, () => keeper.locator("#recent a").click());
    assert(!(await keeper.content()).includes(new URL(address).search.slice(1)));
    const owner = keeper.url().replace("/t/", "/api/tables/") + "/owner";
    assert.equal((await stranger.request.post(owner)).status(), 404);
    await menu(keeper, "Become its owner again");
    await keeper.locator("#table[data-owner]").waitFor();
  } finally {
    await browser.close();
  }
}

test("off a terminal it prints the help", () => {
  const { status, stderr } = spawnSync(BINARY, { encoding: "utf8" });
  assert.equal(status, 2);
  assert.match(stderr, /Usage:/);
});

test("it avoids a busy port, a second start opens the first, and browsers stay open", async (t) => {
  const folder = temporaryFolder();
  const browser = installFakeBrowser(folder);
  const occupant = createServer().listen(0, "127.0.0.1");
  await once(occupant, "listening");
  const busyPort = occupant.address().port;

  const first = startOnTerminal(folder, busyPort);
  t.after(() => {
    first.kill();
    occupant.close();
    rmSync(folder, { recursive: true });
  });
  let output = "";
  first.stdout.on("data", (text) => {
    output += text;
  });
  const [url] = await browser.waitForLines(1);
  assert.notEqual(Number(new URL(url).port), busyPort);
  await checkPhonesOffer(url);
  await checkKeeper(url);

  const second = startOnTerminal(folder, busyPort);
  assert.deepEqual(await once(second, "exit"), [0, null]);
  assert.deepEqual(await browser.waitForLines(2), [url, url]);

  assert.match(output, /Ctrl.C/);
  assert.match(output, /--help/);
  first.stdin.write(CTRL_C);
  assert.deepEqual(await once(first, "exit"), [0, null]);
  browser.leave();
  assert.deepEqual(await browser.waitForLines(4), [url, url, "left", "left"]);
});
