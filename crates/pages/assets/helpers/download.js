// Saving a file that the page has made.

import { create } from "./dom.js";
import { translate } from "./messages.js";
import { ask } from "./question.js";

/**
 * The parts of `navigator` that not every browser has. `standalone` is true in an app that was
 * opened from an iPhone's Home Screen, where a link to a file may save nothing.
 * @type {{
 *   standalone?: boolean,
 *   canShare?: (data: ShareData) => boolean,
 *   share: (data: ShareData) => Promise<void>,
 * }}
 */
const browser = navigator;

/** Asks for one more tap, and tells whether it was one to save the file. */
async function askToSave() {
  const form = create(
    "form",
    { method: "dialog" },
    create("p", {}, translate("file-ready")),
    create("button", { className: "primary", value: "save" }, translate("save-file")),
    create("button", { value: "" }, translate("cancel")),
  );
  const dialog = create("dialog", { className: "panel question" }, form);
  document.body.append(dialog);
  const answer = await ask(dialog);
  dialog.remove();
  return answer === "save";
}

/**
 * Offers `file` on the system's share sheet.
 * @param {File} file
 * @returns {Promise<boolean>} Whether the player sent it anywhere.
 */
async function share(file) {
  try {
    await browser.share({ files: [file] });
    return true;
  } catch (error) {
    const name = error instanceof Error ? error.name : "";
    if (name === "AbortError") {
      return false;
    }
    // The sheet opens only just after a tap, and making the file may have taken longer than that.
    console.warn(error);
    return (await askToSave()) && share(file);
  }
}

/**
 * Saves `content` as a file with `name`.
 * @param {Blob} content
 * @param {string} name
 * @returns {Promise<boolean>} False if it is known not to have been saved.
 */
export async function download(content, name) {
  const file = new File([content], name, { type: content.type });
  if (browser.standalone && browser.canShare?.({ files: [file] })) {
    return share(file);
  }
  create("a", { href: URL.createObjectURL(file), download: name }).click();
  return true;
}
