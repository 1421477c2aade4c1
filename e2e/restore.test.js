// Backing up and restoring, with the very commands that docs/hosting.md gives.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, chownSync, copyFileSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { BINARY, temporaryFolder } from "./harness.js";

/** The service has a user of its own, as under systemd. Only root can give it one. */
const SERVICE_USER =
  process.getuid() === 0
    ? { uid: 61234, gid: 61234 }
    : { uid: process.getuid(), gid: process.getgid() };

/** The documented service, with its program and its files in `folder`. */
class Service {
  constructor(folder) {
    this.folder = folder;
    this.state = join(folder, "state");
    chmodSync(folder, 0o755);
    copyFileSync(BINARY, join(folder, "dicecup"));
    mkdirSync(this.state);
    chownSync(this.state, SERVICE_USER.uid, SERVICE_USER.gid);
  }

  async start() {
    const database = join(this.state, "dicecup.db");
    const args = ["serve", "--port", "0", "--database", database, "--log", "warn"];
    const options = { ...SERVICE_USER, cwd: this.state, stdio: ["ignore", "pipe", "inherit"] };
    this.process = spawn(join(this.folder, "dicecup"), args, options);
    this.exited = once(this.process, "exit");
    const firstLine = once(createInterface(this.process.stdout), "line");
    const [url] = await Promise.race([firstLine, this.exited]);
    assert.equal(this.process.exitCode, null, "the service has stopped");
    this.url = url;
  }

  /** Ends the server as a crash would, which leaves its write-ahead log behind. */
  async kill() {
    this.process.kill("SIGKILL");
    await this.exited;
  }

  /** Opens a table, and returns its path. */
  async openTable() {
    const body = JSON.stringify({ game: "lcr" });
    const response = await fetch(`${this.url}/api/tables`, { method: "POST", body });
    return `/api/tables/${(await response.json()).code}`;
  }

  /** Runs the page's block of commands that begins with `start`. The test stands in for systemd. */
  runDocumented(start) {
    const page = readFileSync(`${import.meta.dirname}/../docs/hosting.md`, "utf8");
    const blocks = Array.from(page.matchAll(/```sh\n(.*?)```/gs), (match) => match[1]);
    const commands = blocks
      .find((block) => block.startsWith(start))
      .replaceAll(/^systemctl .*$/gm, "")
      .replaceAll("/var/lib/dicecup", this.state)
      .replaceAll("/var/backups", this.folder);
    const env = { ...process.env, PATH: `${this.folder}:${process.env.PATH}` };
    execFileSync("bash", ["-euc", commands], { env, cwd: this.folder });
  }
}

test("the service starts again from a restored backup", async (t) => {
  const service = new Service(temporaryFolder());
  t.after(async () => {
    await service.kill();
    rmSync(service.folder, { recursive: true });
  });
  await service.start();
  const earlier = await service.openTable();
  service.runDocumented("dicecup backup");
  const later = await service.openTable();
  await service.kill();

  service.runDocumented("systemctl stop");
  await service.start();
  assert.equal((await fetch(service.url + earlier)).status, 200);
  assert.equal((await fetch(service.url + later)).status, 404);
  const added = await service.openTable();
  assert.equal((await fetch(service.url + added)).status, 200);
});
