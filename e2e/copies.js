// What a person does with copies, which is the same on a server and in the app.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { bringFile, downloadedText, tapKeepCopy, visit } from "./harness.js";

/** Makes a file to pick from `copy`, which is text or what is written as JSON. */
export function asFile(copy) {
  const text = typeof copy === "string" ? copy : JSON.stringify(copy);
  return { name: "copy.json", mimeType: "application/json", buffer: Buffer.from(text) };
}

/** Waits until the work on a copy is done, and reads its report. */
export async function report(page) {
  await page.locator("#copy-report li").first().waitFor();
  return page.locator("#copy-report").evaluate((box) => ({
    heading: box.querySelector("h2").textContent,
    lines: [...box.querySelectorAll("li p")].map((line) => line.textContent),
    codes: [...box.querySelectorAll("a")].map((link) => link.href.split("/").pop()),
  }));
}

/** Taps "Download everything" on the home page at `home`, and returns the file's text. */
export async function downloadEverything(page, home) {
  await visit(page, home);
  return downloadedText(page, () => tapKeepCopy(page));
}

/** Picks `copy` on the home page at `home`. */
export async function pickCopy(page, home, copy) {
  await visit(page, home);
  await bringFile(page, asFile(copy));
}

/** Takes `copy` in on the home page at `home`, and returns the report. */
export async function takeIn(page, home, copy) {
  await pickCopy(page, home, copy);
  return report(page);
}

/** Calls the API through the page's own link to its tables. The call must succeed. */
export function api(page, method, path, body) {
  async function sendFromPage([method, path, text]) {
    const script = document.querySelector("script[type=module]");
    const link = await import(new URL("link.js", script.src));
    const response = await link.send(method, `/api/${path}`, text);
    const answer = await response.text();
    if (!response.ok) {
      throw new Error(`${method} ${path}: ${answer}`);
    }
    const isJson = response.headers.get("content-type")?.includes("json");
    return isJson ? JSON.parse(answer) : answer;
  }
  const text = typeof body === "object" ? JSON.stringify(body) : body;
  return page.evaluate(sendFromPage, [method, path, text]);
}

/** A copy that has only the device's own `lists`. */
export function copyOf(lists) {
  return { dicecup: 2, tables: [], ...lists };
}

/** A copy that the release wrote. */
export const RELEASED_COPY = readFileSync(
  join(import.meta.dirname, "released/app-2-copy.json"),
  "utf8",
);
