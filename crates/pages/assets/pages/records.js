// The Records page: what the host does to the book.

import { fragment } from "../helpers/api.js";
import "../helpers/calls.js";
import { morph, one, parse, toast, word } from "../helpers/dom.js";
import { here } from "../link.js";
import { takePaper } from "../helpers/paper.js";

async function refresh() {
  const [html, page] = [await fragment(here.query), one("#records")];
  if (html && page) morph(page, one("#records", parse(`<div>${html}</div>`)) ?? page);
}

takePaper(async (counts) => {
  await refresh();
  const said = ["added", "known", "unfinished"].filter((kind) => counts[kind]);
  toast(said.map((kind) => `${word(`past-${kind}`)} ${counts[kind]}.`).join(" "));
});

document.addEventListener("called", async (event) => {
  const { key } = /** @type {CustomEvent} */ (event).detail.answer;
  await refresh();
  const link = one("#link");
  if (!key || !(link instanceof HTMLInputElement)) return;
  link.value = link.defaultValue + key;
  one("#host-link")?.removeAttribute("hidden");
});
