// Bids to take over as host, on a table's pages that do not follow it. A host who is reading one of
// those is still here, and must get the chance to say so.

import { afterCall } from "../helpers/calls.js";
import { find, parseElement } from "../helpers/dom.js";
import { morph } from "../helpers/morph.js";
import { send } from "../link.js";
import "./timers.js";

const POLL_MS = 2000;

/**
 * Shows in `box` whether somebody is bidding.
 * @param {HTMLElement} box
 */
async function refresh(box) {
  const response = await send("GET", `/t/${box.dataset.code}/panels/claim`).catch(() => null);
  if (response?.ok) {
    morph(box, parseElement(await response.text()));
  }
}

/** Keeps the notice of a bid up to date. Only a host's page has a place for it. */
export function lookOutForBids() {
  const box = find("#claim");
  if (box) {
    setInterval(() => refresh(box), POLL_MS);
    afterCall(() => refresh(box));
  }
}
