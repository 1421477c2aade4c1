// A contest's page, which keeps itself up to date. On a hall's screen its slides take turns.

import { tryGet } from "../helpers/api.js";
import { afterCall } from "../helpers/calls.js";
import { showDrafts } from "../helpers/contest-drafts.js";
import { handleContestForms } from "../helpers/contest-forms.js";
import { exists, find, findAll, findRequired, on, parsePage } from "../helpers/dom.js";
import { handleHostLink } from "../helpers/host-link.js";
import { showConnection, translate } from "../helpers/messages.js";
import { morph } from "../helpers/morph.js";
import { showReadingAddress } from "../helpers/sharing.js";
import { readTablePage } from "../helpers/tables.js";
import { sleep } from "../helpers/time.js";
import { here } from "../link.js";
import { rememberTable } from "../memory/recent.js";
import { showTimers } from "../table/timers.js";

const POLL_MS = 2000;
/** A request that takes longer has probably gone down a connection that died unnoticed. */
const PATIENCE_MS = 5000;
const SLIDE_MS = 9000;

const page = findRequired("#contest", HTMLElement);
const { code } = page.dataset;

/** The slides that take turns, and how many turns they have had. */
let turns = { slidesId: "", count: 0 };

function showSlide() {
  const slidesId = find(".slides")?.id ?? "";
  if (slidesId !== turns.slidesId) {
    turns = { slidesId, count: 0 };
  }
  const slides = findAll(".slide");
  for (const [index, slide] of slides.entries()) {
    slide.hidden = index !== turns.count % slides.length;
  }
}

/** Adds what only this device knows to the page, and notes what the device should remember. */
function addLocalState() {
  showSlide();
  showDrafts();
  showTimers();
  if ("owner" in page.dataset) {
    const { table, part } = readTablePage(document);
    rememberTable({ ...table, ...part });
  }
}

/**
 * Shows the contest that the page `html` has, unless a later one is shown already.
 * @param {string} html
 */
function show(html) {
  const next = findRequired("#contest", HTMLElement, parsePage(html));
  if (Number(next.dataset.version) < Number(page.dataset.version)) {
    return;
  }
  // A box that has been tapped no longer follows the page by itself.
  const boxes = /** @type {HTMLInputElement[]} */ (findAll(".attendance input"));
  const settled = boxes.filter((box) => box.checked === box.defaultChecked);
  morph(page, next);
  for (const box of settled) {
    box.checked = box.defaultChecked;
  }
  addLocalState();
}

async function refresh() {
  const query = `${here.query || "?"}&shown=${page.dataset.version}`;
  const { answer: html, failure } = await tryGet(here.path + query);
  if (failure?.refusal) {
    // The page that is loaded then says why, such as that the table has been deleted.
    location.reload();
    return;
  }
  showConnection(failure ? translate("reconnecting") : "");
  if (html) {
    show(html);
  }
}

async function keepUpToDate() {
  while (true) {
    await sleep(POLL_MS);
    const isLate = sleep(PATIENCE_MS).then(() => true);
    if (!document.hidden && (await Promise.race([refresh(), isLate]))) {
      showConnection(translate("reconnecting"));
    }
  }
}

if (code) {
  handleContestForms(code, refresh);
  handleHostLink(code, () => location.reload());
}
if (exists(".slides")) {
  setInterval(() => {
    turns.count += 1;
    showSlide();
  }, SLIDE_MS);
}
afterCall((element) => {
  // A new round is what the organiser wants to see, whichever they had asked for.
  if (element.dataset.call === "POST contest/rounds" && here.query.includes("round=")) {
    location.href = location.href.replace(/[?&]round=\d+/, "");
  } else {
    refresh().then(() => element.id.startsWith("draw-") && find("#round")?.scrollIntoView());
  }
});
on("click", "#print", () => print());
document.addEventListener("visibilitychange", refresh);
addLocalState();
if (!location.hash) {
  showReadingAddress();
}
keepUpToDate();
