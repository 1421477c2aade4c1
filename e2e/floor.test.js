// The oldest browsers that the pages and the app must work in.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { inScripts, inStyles } from "./floor.js";

const PAGES = { safari_ios: 15.4, chrome: 88, firefox: 115 };
/** Chrome 97 is the first whose content security policy has `wasm-unsafe-eval`. */
const APP = { safari_ios: 16.4, chrome: 97, firefox: 115 };

/** A browser that lacks one of these, or a prefixed feature, only looks a little plainer. */
const ORNAMENTS = [
  "accent-color",
  "text-wrap",
  "balance",
  "overscroll-behavior",
  "contain",
  "pointer",
  "ui-monospace",
];

function isOrnament(feature) {
  return /^-(moz|webkit)-/.test(feature) || ORNAMENTS.includes(feature);
}

/** Lists the files with `extension` in `folder` and its subfolders. */
function files(folder, extension) {
  const path = join(import.meta.dirname, "..", folder);
  const names = readdirSync(path, { recursive: true }).filter((name) => name.endsWith(extension));
  assert(names.length > 0, `${folder} has no ${extension} file`);
  return names.map((name) => join(path, name));
}

test("the styles keep to the floor", () => {
  const sheets = files("crates/pages/assets", ".css").map((file) => readFileSync(file, "utf8"));
  const needed = inStyles(PAGES, sheets.join("\n")).filter((feature) => !isOrnament(feature));
  assert.deepEqual(needed, []);
});

test("the scripts keep to the floor", () => {
  assert.deepEqual(inScripts(PAGES, files("crates/pages/assets", ".js")), []);
  assert.deepEqual(inScripts(APP, files("crates/app/web", ".js")), []);
});

test("what is past the floor is found", () => {
  const style = `a:has(b) {
    --ink: light-dark(red, blue);
    color: color-mix(in srgb, red, blue);
    height: 1dvh;
    translate: 0;
  }`;
  assert.deepEqual(inStyles(PAGES, style), ["has", "light-dark", "color-mix", "dvh", "translate"]);

  const script = `
    AbortSignal.timeout(1);
    document.body.ariaPressed = "";
    [1].at(0);
    structuredClone(1);
    [1].map(String);`;
  const found = inScripts(PAGES, ["sample.js"], () => script);
  assert.deepEqual(found, ["timeout", "ariaPressed", "at", "structuredClone"]);
});
