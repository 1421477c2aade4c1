// The panel that opens over the table. The server draws it, and draws it again when the table changes.

import { fragment } from "./api.js";
import { morph, on, one, parse, toast, word } from "./dom.js";
import { here } from "./link.js";
import { list } from "./saved.js";
import { showSwitch } from "./sound.js";

const dialog = /** @type {HTMLDialogElement} */ (one("#panel"));
let [name, asked] = ["", 0];

/** @param {boolean} opening */
async function load(opening) {
  const number = ++asked;
  const html = await fragment(`/panels/${name}${here.query}`);
  if (number !== asked) return;
  if (!html) {
    if (html === null) close();
    else if (opening) toast(word("offline"));
    return;
  }
  const [old, next] = [dialog.firstElementChild, parse(html)];
  if (dialog.open && old?.id === next.id) morph(old, next);
  else {
    if (old?.id.startsWith("panel-")) old.remove();
    dialog.prepend(next);
    if (!dialog.open) dialog.showModal();
    one("[data-close]", dialog)?.focus();
  }
  if (one("[data-saved]:empty")) list();
  showSwitch();
}

export function refresh() {
  if (dialog.open) load(false);
}

export function close() {
  asked++;
  dialog.close();
}

on("click", "[data-panel]", ({ dataset }) => {
  name = dataset.panel ?? "";
  load(true);
});
on("click", "#panel header [data-close], #panel a[data-close]", close);
dialog.addEventListener("click", ({ target, clientX, clientY }) => {
  const { left, right, top, bottom } = dialog.getBoundingClientRect();
  if (target === dialog && (clientX < left || clientX > right || clientY < top || clientY > bottom)) close();
});
dialog.addEventListener("close", () => {
  asked++;
  document.body.append(one("#toast") ?? "");
});
