// Behind a real nginx and a real Caddy, with the very configurations that docs/hosting.md and
// compose.yaml give.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import {
  HOST,
  Server,
  follow,
  freePort,
  launch,
  menu,
  party,
  playOut,
  press,
  pressClose,
  program,
  sit,
  sleep,
  typeNames,
  until,
  visit,
} from "./harness.js";

const DOCUMENTED_PORT = "4210";

/** A configuration for an nginx on `port` that writes nothing outside its own folder. */
function nginxConfiguration(port, serverPort) {
  const page = readFileSync(`${import.meta.dirname}/../docs/hosting.md`, "utf8");
  const documented = page.match(/```nginx\n(.*?)```/s)[1];
  const kinds = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
  const temporaryPaths = kinds.map((kind) => `${kind}_temp_path ${kind};`);
  return `
    daemon off;
    master_process off;
    pid pid;
    events {}
    http {
      access_log off;
      ${temporaryPaths.join("\n")}
      server {
        listen 127.0.0.1:${port};
        ${documented.replace(DOCUMENTED_PORT, serverPort)}
      }
    }`;
}

/** Starts an nginx on `port` in front of `server`, until the test `t` ends. */
async function startNginx(t, port, server) {
  writeFileSync(`${server.folder}/nginx.conf`, nginxConfiguration(port, server.port));
  const args = ["-p", server.folder, "-c", "nginx.conf", "-e", "stderr"];
  const nginx = spawn(program("nginx"), args, { stdio: "inherit" });
  t.after(() => nginx.kill());
  await until("nginx answers", async () => {
    const response = await fetch(`http://127.0.0.1:${port}/dice/healthz`).catch(() => null);
    return response?.ok;
  });
}

test("a request that names its host in no Host header, as over HTTP/3, is answered", async (t) => {
  const port = await freePort();
  const site = `http://${HOST}:${port}/dice/`;
  const server = new Server(["--public-url", site, "--trusted-proxy", "127.0.0.1"]);
  await server.start();
  t.after(() => server.remove());
  await startNginx(t, port, server);

  const connection = connect(port, "127.0.0.1");
  connection.write(`GET ${site} HTTP/1.0\r\n\r\n`);
  const [head] = (await text(connection)).split("\r\n\r\n");
  assert.match(head, /^HTTP\/1.1 200 /);
  assert(head.includes(` ws://${HOST}:${port} `), head);
});

test("links, the QR code and sockets work under a sub-path, across 90 idle seconds", async (t) => {
  const port = await freePort();
  const site = `http://${HOST}:${port}/dice`;
  const flags = ["--public-url", `${site}/`, "--trusted-proxy", "127.0.0.1"];
  const { server, device, close } = await party(...flags);
  t.after(close);
  await startNginx(t, port, server);
  const metrics = await fetch(`http://127.0.0.1:${port}/dice/metrics`);
  assert.equal(metrics.status, 403);

  const host = await device();
  const guest = await device();
  await visit(host, `${site}/`);
  await follow(host, /^Left Center Right/);
  await host.getByText("Phones and a TV").click();
  await typeNames(host, "Ann");
  const code = await launch(host);
  await menu(host, "Invite friends");
  const link = await host.locator("#link").inputValue();
  assert.equal(link, `${site}/t/${code}`);
  await host.locator("#panel .qr").evaluate((image) => image.decode());
  await pressClose(host);
  await sit(guest, link, "Bob");
  await sleep(500);

  const newSockets = [];
  for (const page of [host, guest]) {
    page.on("websocket", (socket) => newSockets.push(socket.url()));
  }
  await sleep(90_000);
  await press(host, "Start");
  await playOut([host, guest]);
  assert.deepEqual(newSockets, [], "the sockets stayed open");
  await follow(guest, "Review");
  await guest.locator('[data-verdict="agrees"]:not([hidden])').waitFor({ state: "attached" });
});

/** The Caddyfile of compose.yaml for `domain`, on loopback and with a local certificate. */
function caddyConfiguration(domain, server) {
  const compose = readFileSync(`${import.meta.dirname}/../compose.yaml`, "utf8");
  const site = compose.match(/content: \|\n(.*?)\n\n/s)[1];
  return `{
      admin off
      auto_https disable_redirects
      default_bind 127.0.0.1
      local_certs
      skip_install_trust
      storage file_system ${server.folder}/caddy
      log {
        level ERROR
      }
    }
    ${site.replace("${DOMAIN}", domain).replace("dicecup:4210", `127.0.0.1:${server.port}`)}`;
}

test("a round is played over TLS, behind the Caddy of the Compose file", async (t) => {
  const domain = `${HOST}:${await freePort()}`;
  const site = `https://${domain}`;
  const flags = ["--public-url", `${site}/`, "--trusted-proxy", "127.0.0.1"];
  const { server, device, close } = await party(...flags);
  t.after(close);
  writeFileSync(`${server.folder}/Caddyfile`, caddyConfiguration(domain, server));
  const env = { HOME: server.folder };
  const caddy = spawn(program("caddy"), ["run"], { cwd: server.folder, env, stdio: "ignore" });
  t.after(() => caddy.kill());

  const host = await device("phone", { ignoreHTTPSErrors: true });
  const guest = await device("phone", { ignoreHTTPSErrors: true });
  const probe = await host.context().newPage();
  await until("Caddy answers", () => probe.goto(`${site}/healthz`).catch(() => null));
  for (const path of ["/metrics", "//metrics", "/%6detrics", "/metrics/", "/metrics?all"]) {
    const answer = await probe.evaluate(async (url) => (await fetch(url)).status, site + path);
    assert([403, 404].includes(answer), `${path}: ${answer}`);
  }
  await probe.close();

  await visit(host, `${site}/`);
  await follow(host, /^Left Center Right/);
  await host.getByText("Phones and a TV").click();
  await typeNames(host, "Ann");
  const code = await launch(host);
  await sit(guest, `${site}/t/${code}`, "Bob");
  await host.getByText("Bob").first().waitFor();
  await press(host, "Start");
  await playOut([host, guest]);
  const cookies = await guest.context().cookies();
  assert(cookies.length > 0 && cookies.every((cookie) => cookie.secure));
});
