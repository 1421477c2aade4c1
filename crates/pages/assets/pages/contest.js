// Keeps the joint standings up to date.

import { fragment } from "../helpers/api.js";
import { morph, one, parse, sleep, word } from "../helpers/dom.js";
import { here } from "../link.js";

/** @param {HTMLElement} live */
async function follow(live) {
  for (;;) {
    await sleep(2000);
    if (document.hidden) continue;
    const html = await fragment(here.query);
    // The page then says why: a table has been deleted, say.
    if (html === null) return location.reload();
    if (html) morph(live, one("#live", parse(`<div>${html}</div>`)) ?? live);
    one("#connection")?.replaceChildren(...(html ? [] : [word("reconnecting")]));
  }
}

const live = one("#live");
if (live) follow(live);
