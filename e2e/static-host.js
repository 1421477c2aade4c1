// A plain static host for the app, under a sub-path, which can be stopped, and can be given another edition.

import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";

export const APP = join(import.meta.dirname, "../target/app");
const PATH = "/games/dice/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
};

export class StaticHost {
  port = 0;
  /** Makes the files those of a later edition. */
  edition = "";

  async start() {
    assert(existsSync(APP), "the app is not built: run cargo xtask app");
    const [, built] = /EDITION = "(\w+)"/.exec(
      readFileSync(join(APP, "service-worker.js"), "utf8"),
    );
    this.server = createServer(({ url }, response) => {
      const [path, edition] = [new URL(url, "http://host").pathname, this.edition || built];
      const file = join(APP, path.slice(PATH.length).replace(edition, built) || "index.html");
      if (
        !path.startsWith(PATH) ||
        !existsSync(file) ||
        (edition !== built && path.includes(built))
      )
        return response.writeHead(404).end();
      const content = readFileSync(file);
      response.writeHead(200, {
        "content-type": TYPES[extname(file)] ?? "application/octet-stream",
      });
      response.end(file.includes(built) ? content : content.toString().replaceAll(built, edition));
    }).listen(this.port, "127.0.0.1");
    await once(this.server, "listening");
    this.port = this.server.address().port;
    this.url = `http://127.0.0.1:${this.port}${PATH}`;
    return this;
  }

  stop() {
    this.server.close();
    this.server.closeAllConnections();
  }
}
