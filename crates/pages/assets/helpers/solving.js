// Replaces a page's estimates with the closer answer, once the rules are solved.

import { waitForCloserAnswer } from "../link.js";
import { findAll } from "./dom.js";

/**
 * Reloads the page when a closer answer is there for one of its notes that promise one.
 * @param {() => boolean} mayReload Whether reloading at that moment would lose nothing.
 */
export function reloadWhenSolved(mayReload = () => true) {
  findAll("[data-solving]").forEach(async (note) => {
    const isCloser = await waitForCloserAnswer(note.dataset.solving ?? "");
    if (isCloser && mayReload()) {
      location.reload();
    } else {
      note.remove();
    }
  });
}
