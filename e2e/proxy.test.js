// Behind a real nginx under /dice/, with the very configuration that docs/hosting.md gives.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import {
  HOST,
  follow,
  freePort,
  launch,
  menu,
  party,
  playOut,
  press,
  program,
  sit,
  sleep,
  until,
  visit,
} from "./harness.js";

test("links, the QR code and sockets work under a sub-path, across 90 idle seconds", async (t) => {
  const port = await freePort();
  const site = `http://${HOST}:${port}/dice`;
  const { server, device, close } = await party(
    "--public-url",
    `${site}/`,
    "--trusted-proxy",
    "127.0.0.1",
  );
  t.after(close);
  const documented = readFileSync(`${import.meta.dirname}/../docs/hosting.md`, "utf8").match(
    /```nginx\n(.*?)```/s,
  )[1];
  const folders = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
    .map((kind) => `${kind}_temp_path ${kind};`)
    .join(" ");
  const http = `access_log off; ${folders} server { listen 127.0.0.1:${port}; ${documented.replace("4210", server.port)} }`;
  writeFileSync(
    `${server.folder}/nginx.conf`,
    `daemon off; master_process off; pid pid; events {} http { ${http} }`,
  );
  const nginx = spawn(program("nginx"), ["-p", server.folder, "-c", "nginx.conf", "-e", "stderr"], {
    stdio: "inherit",
  });
  t.after(() => nginx.kill());
  await until("nginx answers", () =>
    fetch(`http://127.0.0.1:${port}/dice/healthz`).then(
      ({ ok }) => ok,
      () => false,
    ),
  );
  assert.equal((await fetch(`http://127.0.0.1:${port}/dice/metrics`)).status, 403);

  const [host, guest] = [await device(), await device()];
  await visit(host, `${site}/`);
  await follow(host, /^Left Center Right/);
  await host.getByText("Phones and a TV").click();
  await host.locator("#names input").first().fill("Ann");
  const code = await launch(host);
  await menu(host, "Invite friends");
  const link = await host.locator("#link").inputValue();
  assert.equal(link, `${site}/t/${code}`);
  await host.locator("#panel .qr").evaluate((image) => image.decode());
  await press(host, "Close");
  await sit(guest, link, "Bob");
  await sleep(500);

  let sockets = 0;
  for (const page of [host, guest]) page.on("websocket", () => sockets++);
  await sleep(90_000);
  await press(host, "Start");
  await playOut([host, guest]);
  assert.equal(sockets, 0, "the sockets stayed open");
  await follow(guest, "Review");
  await guest.locator('[data-verdict="agrees"]:not([hidden])').waitFor({ state: "attached" });
});
