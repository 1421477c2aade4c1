// What every page has: the device's language and theme, and copying a link. Then the page's own module.

import { all, on, one, recall, remember, root, toast, word } from "./helpers/dom.js";
import { showEndings } from "./helpers/endings.js";
import { setLanguage } from "./link.js";
import "./helpers/taps.js";

const theme = recall("theme", "");
if (theme) root.classList.add(theme);

on("click", "[data-theme]", () => {
  const dark =
    root.matches(".dark") ||
    (!root.matches(".light") && matchMedia("(prefers-color-scheme: dark)").matches);
  root.classList.toggle("light", dark);
  root.classList.toggle("dark", !dark);
  remember("theme", dark ? "light" : "dark");
});

const typed = () => /** @type {HTMLInputElement[]} */ (all("main input, main select"));

on("change", "[data-language]", (field) => {
  setLanguage(/** @type {HTMLSelectElement} */ (field).value);
  // What has been typed waits in the history for the page in the other language.
  const changed = (/** @type {HTMLInputElement} */ field) =>
    field.value !== field.defaultValue || field.checked !== field.defaultChecked;
  history.replaceState(
    {
      typed: typed().map(
        (field) => changed(field) && { value: field.value, checked: field.checked },
      ),
    },
    "",
  );
  location.reload();
});

function retype() {
  /** @type {({ value: string, checked: boolean } | false)[]} */
  const kept = history.state?.typed ?? [];
  history.replaceState(null, "");
  // A name that is typed may add a field for the next.
  for (const [place, state] of kept.entries()) {
    const field = typed()[place];
    if (state && field && field.type !== "file")
      Object.assign(field, state).dispatchEvent(new Event("input", { bubbles: true }));
  }
}

on("click", "[data-copy]", ({ dataset }) => {
  const field = one(`#${dataset.copy}`);
  if (!(field instanceof HTMLInputElement)) return;
  field.select();
  // The clipboard API needs https, which a home network does not have.
  if (document.execCommand("copy")) toast(word("copied"));
});

import(`./pages/${root.dataset.page}.js`).then(() => {
  retype();
  showEndings();
  root.dataset.ready = "";
});
