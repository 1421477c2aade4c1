// People pass on whatever stands in the address bar, so that gets the link which only reads.

import { find } from "./dom.js";

/** Puts the page's reading link in the address bar, if that leads this device back to the page. */
export function showReadingAddress() {
  const address = find(".sharing")?.dataset.address;
  if (address) {
    const path = address.split("?")[0];
    history.replaceState(history.state, "", path + location.search + location.hash);
  }
}
