// The home page: this device's recent tables, and opening a game file.

import { call } from "./api.js";
import { base, make, on, one, recall } from "./dom.js";

/** @typedef {{ code: string, title: string, names: string }} Recent */

/** @type {Recent[]} */
const recent = recall("recent", []);
for (const { code, title, names } of recent) {
  const link = make(
    "a",
    { href: `${base}/t/${code}` },
    make("strong", {}, title),
    make("span", {}, names),
    make("code", {}, code),
  );
  one("#recent ul")?.append(make("li", {}, link));
}
one("#recent")?.toggleAttribute("hidden", recent.length === 0);

on("change", "#upload", async (field) => {
  if (!(field instanceof HTMLInputElement && field.files?.[0])) return;
  const table = await call("POST", "imports", field.files[0]);
  field.value = "";
  if (table) location.href = `${base}/t/${table.code}`;
});
