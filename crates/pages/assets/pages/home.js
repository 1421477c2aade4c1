// The home page: this device's tables, and files in and out.

import { call } from "../helpers/api.js";
import { downloadCopy, readCopy, takeIn } from "../helpers/copy.js";
import { all, base, isApp, make, on, one, toast, word } from "../helpers/dom.js";
import { takePaper } from "../helpers/paper.js";
import { recentTables } from "../memory/recent.js";

/** So many tables are in sight, and the rest are folded away. */
const SHOWN = 8;

/** It stays until the next try, since it may take some reading. @param {string} reason @param {string} [code] */
function complain(reason, code) {
  const box = one("#trouble");
  one("#trouble p")?.replaceChildren(reason);
  one("#example")?.toggleAttribute("hidden", !["bad-file", "too-large"].includes(code ?? ""));
  box?.toggleAttribute("hidden", !reason);
  if (reason) box?.scrollIntoView({ block: "center" });
}

async function listTables() {
  /** @type {import("../memory/recent.js").Recent[]} */
  const tables = isApp
    ? ((await call("GET", "tables", undefined, complain)) ?? [])
    : recentTables();
  const lines = tables.map(({ code, title, names }) => {
    const parts = [make("strong", {}, title), make("span", {}, names), make("code", {}, code)];
    return make("li", {}, make("a", { href: `${base}/t/${code}` }, ...parts));
  });
  const [latest, earlier] = all("#recent ul");
  latest.replaceChildren(...lines.slice(0, SHOWN));
  earlier.replaceChildren(...lines.slice(SHOWN));
  one("#recent")?.toggleAttribute("hidden", lines.length === 0);
  one("#recent details")?.toggleAttribute("hidden", lines.length <= SHOWN);
}

on("change", "#upload", async (field) => {
  const file = field instanceof HTMLInputElement && field.files?.[0];
  if (!file) return;
  complain("");
  const copy = await readCopy(file);
  const table = !copy && (await call("POST", "imports", file, complain));
  field.value = "";
  if (table) location.href = `${base}/t/${table.code}`;
  if (!copy) return;
  const trouble = await takeIn(copy);
  await listTables();
  if (trouble) return complain(trouble);
  one("#recent")?.scrollIntoView();
  toast(word("taken-in"));
});
takePaper(({ code }) => (location.href = `${base}/t/${code}`));
on("click", "#keep-copy", downloadCopy);

listTables();
