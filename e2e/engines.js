// Chromium, Firefox and WebKit behind one small interface: `go` to an address, `run` a function in
// the page, `click` on a selector, and `close`.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import puppeteer from "puppeteer-core";
import { chromiumOptions, freePort, program, until } from "./harness.js";

async function launchWithPuppeteer(options) {
  const defaultViewport = { width: 450, height: 740 };
  const browser = await puppeteer.launch({ ...options, defaultViewport });
  const page = await browser.newPage();
  return {
    go: (url) => page.goto(url),
    run: (code) => page.evaluate(code),
    click: (selector) => page.click(selector),
    close: () => browser.close(),
  };
}

function launchChromium() {
  const options = chromiumOptions();
  options.args.push("--no-sandbox");
  return launchWithPuppeteer(options);
}

function launchFirefox() {
  return launchWithPuppeteer({ browser: "firefox", executablePath: program("firefox-esr") });
}

/** Puppeteer cannot drive WebKit, so this speaks WebDriver to it. */
async function launchWebKit() {
  const port = await freePort();
  // Its sandbox needs privileges that a container lacks. It opens only our own pages.
  const env = {
    ...process.env,
    WEBKIT_DISABLE_SANDBOX_THIS_IS_DANGEROUS: "1",
    LANG: "en_US.UTF-8",
  };
  const args = ["-a", program("WebKitWebDriver"), `--port=${port}`];
  const driver = spawn(program("xvfb-run"), args, { env, detached: true, stdio: "ignore" });

  async function command(method, path, body) {
    const url = `http://127.0.0.1:${port}/${path}`;
    const response = await fetch(url, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    assert(response.ok, `${path}: ${JSON.stringify(value)}`);
    return value;
  }

  await until("the driver listens", () => command("GET", "status").catch(() => false), 60_000);
  const { sessionId } = await command("POST", "session", { capabilities: {} });
  const session = `session/${sessionId}`;

  return {
    go(url) {
      return command("POST", `${session}/url`, { url });
    },
    run(code) {
      return command("POST", `${session}/execute/sync`, { script: `return (${code})()`, args: [] });
    },
    async click(selector) {
      const query = { using: "css selector", value: selector };
      const reference = await command("POST", `${session}/element`, query);
      const [elementId] = Object.values(reference);
      // The driver would scroll it only as far as the edge, where a sticky button may lie over it.
      const script = `arguments[0].scrollIntoView({ block: "center" });
        document.querySelector("#shield")?.setAttribute("hidden", "");`;
      await command("POST", `${session}/execute/sync`, { script, args: [reference] });
      await command("POST", `${session}/element/${elementId}/click`, {});
    },
    async close() {
      try {
        await command("DELETE", session);
      } finally {
        // The minus ends the driver's whole process group, which includes its X server.
        process.kill(-driver.pid);
      }
    },
  };
}

export const ENGINES = { Chromium: launchChromium, Firefox: launchFirefox, WebKit: launchWebKit };
