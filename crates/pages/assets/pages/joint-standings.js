// The joint standings of several tables, which keep themselves up to date.

import { tryGet } from "../helpers/api.js";
import { find, parsePage } from "../helpers/dom.js";
import { showConnection, translate } from "../helpers/messages.js";
import { morph } from "../helpers/morph.js";
import { sleep } from "../helpers/time.js";
import { here } from "../link.js";

const POLL_MS = 2000;

/**
 * Fetches the page again and again, and updates `standings` from it.
 * @param {HTMLElement} standings
 */
async function keepUpToDate(standings) {
  while (true) {
    await sleep(POLL_MS);
    if (document.hidden) {
      continue;
    }
    const { answer: html, failure } = await tryGet(here.path + here.query);
    if (failure?.refusal) {
      // The page that is loaded then says why, such as that a table has been deleted.
      location.reload();
      return;
    }
    if (!html) {
      showConnection(translate("reconnecting"));
      continue;
    }
    const next = find("#live", parsePage(html));
    if (next) {
      morph(standings, next);
    }
    showConnection("");
  }
}

const live = find("#live");
if (live) {
  keepUpToDate(live);
}
