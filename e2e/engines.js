// Chromium, Firefox and WebKit behind one small interface: go, run a function, click, and close.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import puppeteer from "puppeteer-core";
import { chromiumOptions, freePort, program, until } from "./harness.js";

async function puppet(options) {
  const browser = await puppeteer.launch({
    ...options,
    defaultViewport: { width: 450, height: 740 },
  });
  const page = await browser.newPage();
  return {
    go: (url) => page.goto(url),
    run: (code) => page.evaluate(code),
    click: (selector) => page.click(selector),
    close: () => browser.close(),
  };
}

async function webkit() {
  const port = await freePort();
  // Its sandbox needs privileges that a container lacks. It opens only our own pages.
  const env = {
    ...process.env,
    WEBKIT_DISABLE_SANDBOX_THIS_IS_DANGEROUS: "1",
    LANG: "en_US.UTF-8",
  };
  const driver = spawn(program("xvfb-run"), ["-a", program("WebKitWebDriver"), `--port=${port}`], {
    env,
    detached: true,
    stdio: "ignore",
  });
  async function ask(path, body, method = "POST") {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    assert(response.ok, `${path}: ${JSON.stringify(value)}`);
    return value;
  }
  await until(
    "the driver listens",
    () => ask("status", undefined, "GET").catch(() => false),
    60_000,
  );
  const opened = await ask("session", { capabilities: {} });
  const session = `session/${opened.sessionId}`;
  return {
    go: (url) => ask(`${session}/url`, { url }),
    run: (code) => ask(`${session}/execute/sync`, { script: `return (${code})()`, args: [] }),
    async click(value) {
      const [element] = Object.values(
        await ask(`${session}/element`, { using: "css selector", value }),
      );
      await ask(`${session}/element/${element}/click`, {});
    },
    close: () => ask(session, undefined, "DELETE").finally(() => process.kill(-driver.pid)),
  };
}

export const ENGINES = {
  Chromium: () =>
    puppet({ ...chromiumOptions(), args: [...chromiumOptions().args, "--no-sandbox"] }),
  Firefox: () => puppet({ browser: "firefox", executablePath: program("firefox-esr") }),
  WebKit: webkit,
};
