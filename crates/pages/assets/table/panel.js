// The panel that opens over the table. The server draws it, and draws it again when the table changes.

import { fragment } from "../helpers/api.js";
import { morph, on, one, parse, toast, word } from "../helpers/dom.js";
import { showEndings } from "../helpers/endings.js";
import { here } from "../link.js";
import { list } from "../helpers/saved-rules.js";
import { showSwitches } from "./switches.js";

const dialog = /** @type {HTMLDialogElement} */ (one("#panel"));
/** What must lie over the panel, and so inside it. */
const overlay = one("#overlay") ?? "";
let [name, asked, goingBack] = ["", 0, false];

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
    if (!dialog.open) show();
    one("[data-close]", dialog)?.focus();
  }
  if (one("[data-saved]:empty")) list();
  showSwitches();
  showEndings();
}

/** An open panel is a step in the history, so that Back closes it and does not leave the table. */
function show() {
  if (!history.state?.panel) history.pushState({ panel: true }, "");
  dialog.showModal();
  dialog.append(overlay);
}

addEventListener("popstate", () => {
  // A panel may have opened while the last one's step was still being taken back.
  if (goingBack && dialog.open) history.pushState({ panel: true }, "");
  else if (!goingBack) close();
  goingBack = false;
});

export function refresh() {
  if (dialog.open) load(false);
}

export function close() {
  asked++;
  dialog.close();
  document.body.append(overlay);
}

on("click", "[data-panel]", ({ dataset }) => {
  name = dataset.panel ?? "";
  load(true);
});
on("click", "#panel header [data-close], #panel a[data-close]", close);
dialog.addEventListener("click", ({ target, clientX, clientY }) => {
  const { left, right, top, bottom } = dialog.getBoundingClientRect();
  if (target === dialog && (clientX < left || clientX > right || clientY < top || clientY > bottom))
    close();
});
dialog.addEventListener("cancel", () => asked++);
dialog.addEventListener("close", () => {
  if (dialog.open) return;
  document.body.append(overlay);
  goingBack = Boolean(history.state?.panel);
  if (goingBack) history.back();
});
