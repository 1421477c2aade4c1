// A plain static host for the app, under a sub-path. It can be stopped, and can pretend to have a
// later edition.

import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";

export const APP = join(import.meta.dirname, "../target/app");

const SUB_PATH = "/games/dice/";

/** A second app on the same host. */
const OTHER_PATH = "/games/beta/";

const CONTENT_TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
};

export class StaticHost {
  port = 0;
  /** If this is set, the files are served as those of this edition, and not of the one built. */
  edition = "";
  /** Whether the page is served as it was built, whatever the edition, as by a stale cache. */
  isPageStale = false;
  /** The app is served as if it had been built with this address of a server. */
  serverUrl = "";
  /** Gives what to send for a file in the edition's folder, from its name and its bytes. */
  alter = (_name, bytes) => bytes;

  async start() {
    assert(existsSync(APP), "the app is not built: run cargo xtask app");
    const serviceWorker = readFileSync(join(APP, "service-worker.js"), "utf8");
    this.builtEdition = /EDITION = "(\w+)"/.exec(serviceWorker)[1];

    this.server = createServer((request, response) => this.respond(request, response));
    this.server.listen(this.port, "127.0.0.1");
    await once(this.server, "listening");
    this.port = this.server.address().port;
    this.url = `http://127.0.0.1:${this.port}${SUB_PATH}`;
    this.otherUrl = new URL(OTHER_PATH, this.url).href;
    return this;
  }

  stop() {
    this.server.close();
    this.server.closeAllConnections();
  }

  respond(request, response) {
    const built = this.builtEdition;
    const served = this.edition || built;
    const path = new URL(request.url, "http://host").pathname.replace(OTHER_PATH, SUB_PATH);
    const name = path.slice(SUB_PATH.length).replace(served, built);
    const file = join(APP, name || "index.html");

    const isOfReplacedEdition = served !== built && path.includes(built);
    if (!path.startsWith(SUB_PATH) || !existsSync(file) || isOfReplacedEdition) {
      response.writeHead(404).end();
      return;
    }

    const type = CONTENT_TYPES[extname(file)] ?? "application/octet-stream";
    response.writeHead(200, { "content-type": type });
    // Only the files outside the edition's folder name the edition.
    if (file.includes(built)) {
      response.end(this.alter(name, readFileSync(file)));
    } else if (this.isPageStale && file.endsWith("index.html")) {
      response.end(readFileSync(file));
    } else {
      const text = readFileSync(file, "utf8").replaceAll(built, served);
      response.end(text.replace(/(?<=data-server=\\?")[^"\\]*/, this.serverUrl));
    }
  }
}
