// The home page's notices about this device: an update, installing, and how safe its games are.

import { whenUpdateWaits } from "./editions.js";
import { find, findRequired, on, root } from "./helpers/dom.js";
import { deviceTables } from "./helpers/tables.js";
import { calculatesRightly } from "./link.js";
import { recallLastCopy } from "./memory/device.js";

/** Only Apple's browsers have this. It is true in an app that was opened from the Home Screen. */
const { standalone } = /** @type {{ standalone?: boolean }} */ (navigator);

/** On an iPhone or an iPad, the installed app and the browser each have a store of their own. */
const hasTwoStores = standalone !== undefined && navigator.maxTouchPoints > 0;

const isInstalled = standalone === true;

/**
 * Shows or hides the notice with `id`.
 * @param {string} id
 * @param {boolean} isShown
 */
function showNotice(id, isShown) {
  findRequired(`#${id}`, HTMLElement).hidden = !isShown;
}

function showLastCopy() {
  const line = findRequired("#last-copy", HTMLElement);
  const { dated = "", never = "" } = line.dataset;
  const time = recallLastCopy();
  const date = new Date(time).toLocaleDateString(root.lang, { dateStyle: "long" });
  line.textContent = time === 0 ? never : dated.replace("{date}", date);
}

async function showSafety() {
  // The home page's own list says so if the store cannot be read.
  const tables = await deviceTables(() => {});
  if (!tables) {
    return;
  }
  const hasTables = tables.length > 0;
  const shouldInstall = hasTwoStores && !isInstalled;
  // Without https a browser has no way to promise anything.
  const isPersisted = await navigator.storage?.persisted?.();

  showNotice("install-first", shouldInstall && !hasTables);
  showNotice("starts-empty", hasTwoStores && isInstalled && !hasTables);
  showNotice("safety", hasTables);
  showNotice("move-to-installed", shouldInstall);
  showNotice("at-risk", !isPersisted && !shouldInstall);
  showLastCopy();
}

on("click", "[data-presses]", (button) => find(`#${button.dataset.presses}`)?.click());
document.addEventListener("copy-saved", showLastCopy);
document.addEventListener("copy-taken-in", showSafety);

whenUpdateWaits((accept) => {
  findRequired("#update-waits button", HTMLElement).onclick = accept;
  showNotice("update-waits", true);
});
showNotice("miscalculates", !(await calculatesRightly));
await showSafety();
