// A round's review: stepping through the replay, and this device's own check of the dice.

import { fragment } from "./api.js";
import { all, base, morph, on, one, parse } from "./dom.js";
import { check } from "./fair.js";
import { here } from "./link.js";
import { layOut } from "./seating.js";

const slider = /** @type {HTMLInputElement} */ (one("#step"));
let loading = false;

/** Draws the move that the slider is at, skipping those that it passed meanwhile. */
async function load() {
  if (loading) return;
  loading = true;
  for (let shown; shown !== slider.value;) {
    shown = slider.value;
    const [html, replay] = [await fragment(`/replay?move=${shown}`), one("#replay")];
    if (html && replay) morph(replay, parse(html));
    layOut();
  }
  history.replaceState(null, "", `${base}${here.path}?move=${slider.value}`);
  one("#link")?.setAttribute("value", `${one("#link")?.dataset.link}?move=${slider.value}`);
  loading = false;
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
for (const line of all("[data-verdict]")) line.hidden = !verdicts.includes(line.dataset.verdict ?? "");
layOut();
