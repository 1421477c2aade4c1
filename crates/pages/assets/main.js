// What every page has: the device's language and theme, and copying a link. Then the page's own module.

import { on, one, recall, remember, root, toast, word } from "./dom.js";
import { setLanguage } from "./link.js";

const theme = recall("theme", "");
if (theme) root.classList.add(theme);

on("click", "[data-theme]", () => {
  const dark = root.matches(".dark") || (!root.matches(".light") && matchMedia("(prefers-color-scheme: dark)").matches);
  root.classList.toggle("light", dark);
  root.classList.toggle("dark", !dark);
  remember("theme", dark ? "light" : "dark");
});

on("click", "[data-language]", ({ dataset }) => {
  setLanguage(dataset.language ?? "");
  location.reload();
});

on("click", "[data-copy]", ({ dataset }) => {
  const field = one(`#${dataset.copy}`);
  if (!(field instanceof HTMLInputElement)) return;
  field.select();
  // The clipboard API needs https, which a home network does not have.
  if (document.execCommand("copy")) toast(word("copied"));
});

if (root.dataset.page !== "notice") await import(`./${root.dataset.page}.js`);
root.dataset.ready = "";
