// A round's review: stepping through the replay, and this device's own check of the dice.

import { fragment } from "../helpers/api.js";
import "../helpers/calls.js";
import { all, base, morph, on, one, parse, toast, word } from "../helpers/dom.js";
import { check } from "../table/fair.js";
import { here, send } from "../link.js";
import { layOut } from "../table/layout.js";
import "../table/timers.js";

const slider = /** @type {HTMLInputElement} */ (one("#step"));
let [loading, shown] = [false, slider.value];

/** Draws the move that the slider is at, skipping those that it passed meanwhile. */
async function load() {
  if (loading) return;
  loading = true;
  while (shown !== slider.value) {
    const wanted = slider.value;
    const [html, replay] = [await fragment(`/replay?move=${wanted}`), one("#replay")];
    if (html && replay) {
      morph(replay, parse(html));
      shown = wanted;
      layOut();
    } else {
      // The slider must not claim a move that is not shown.
      slider.value = shown;
      toast(word("offline"));
    }
  }
  history.replaceState(null, "", `${base}${here.path}?move=${shown}`);
  const link = one("#link");
  if (link instanceof HTMLInputElement) link.value = `${link.value.split("?")[0]}?move=${shown}`;
  loading = false;
}

/** A host who is reading this is still here, and must get the chance to say so. */
async function showClaim() {
  const claim = one("#claim");
  const response = await send("GET", `/t/${claim?.dataset.code}/panels/claim`).catch(() => null);
  if (claim && response?.ok) morph(claim, parse(await response.text()));
}

if (one("#claim")) {
  setInterval(showClaim, 2000);
  document.addEventListener("called", showClaim);
}

slider.addEventListener("input", load);
on("click", "[data-step]", ({ dataset }) => {
  slider.stepUp(Number(dataset.step));
  load();
});
on("click", "[data-go]", ({ dataset }, event) => {
  event.preventDefault();
  slider.value = dataset.go ?? "0";
  slider.focus({ preventScroll: true });
  one("#replay")?.scrollIntoView({ block: "center" });
  load();
});

const proof = one("#proof");
const verdicts = proof ? check(proof.dataset) : [];
for (const line of all("[data-verdict]"))
  line.hidden = !verdicts.includes(line.dataset.verdict ?? "");
layOut();
