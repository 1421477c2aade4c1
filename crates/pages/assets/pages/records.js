// The Records page and the page of one result, where the table's owner can change its book.

import { tryGet } from "../helpers/api.js";
import { afterCall } from "../helpers/calls.js";
import { handleCopyTools, takeCopyIntoBook } from "../helpers/copy-tools.js";
import { find, parsePage } from "../helpers/dom.js";
import { toast, translate } from "../helpers/messages.js";
import { morph } from "../helpers/morph.js";
import { handleFiles } from "../helpers/preview.js";
import { handleResultForms } from "../helpers/result-form.js";
import { showReadingAddress } from "../helpers/sharing.js";
import { here } from "../link.js";
import { lookOutForBids } from "../table/bids.js";

lookOutForBids();
showReadingAddress();

async function refreshRecords() {
  const { answer: html } = await tryGet(here.path + here.query);
  if (!html) {
    return;
  }
  const current = find("#records");
  const next = find("#records", parsePage(html));
  if (current && next) {
    morph(current, next);
  }
}

/**
 * Says what became of the past games that were sent.
 * @param {Record<string, number>} counts The number of games with each outcome.
 */
function reportPastGames(counts) {
  const sentences = [];
  for (const outcome of ["added", "known", "unfinished"]) {
    if (counts[outcome]) {
      const label = translate(`past-${outcome}`);
      sentences.push(`${label} ${counts[outcome]}.`);
    }
  }
  toast(sentences.join(" "));
}

/**
 * Shows a new private host link. The table tells its key only once, so no drawing holds it.
 * @param {string} key
 */
function showHostLink(key) {
  const field = find("#link");
  if (field instanceof HTMLInputElement) {
    field.value = field.defaultValue + key;
    find("#host-link")?.removeAttribute("hidden");
  }
}

const code = find("[data-code]")?.dataset.code;

handleFiles({
  previewPath: `/t/${code}/preview`,
  apiPath: `tables/${code}/past-games`,
  onAdded: async (counts) => {
    await refreshRecords();
    reportPastGames(counts);
  },
  takeCopyIn: (file) => takeCopyIntoBook(file, refreshRecords),
  showFailure: (failure) => find("#upload-warning")?.replaceChildren(failure?.reason ?? ""),
});

handleResultForms(async (answer) => {
  await refreshRecords();
  if ("added" in answer) {
    reportPastGames(answer);
  } else {
    find("#correct")?.removeAttribute("open");
    toast(translate("correction-saved"));
  }
}, refreshRecords);

handleCopyTools(refreshRecords);

afterCall(async (_element, answer) => {
  await refreshRecords();
  if (answer.key) {
    showHostLink(answer.key);
  }
});
