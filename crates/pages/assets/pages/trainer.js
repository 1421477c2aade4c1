// The trainer: one's own mistakes by turns with close decisions, and the chart of progress.

import { fragment } from "../helpers/api.js";
import { showChoice } from "../table/choosing.js";
import { all, make, on, one, parse, toast, word } from "../helpers/dom.js";
import { here } from "../link.js";
import { costs, drilled, mistakes } from "../memory/progress.js";
import { layOut } from "../table/layout.js";

const { game = "", rules = "" } = one("#trainer")?.dataset ?? {};
const next = /** @type {HTMLElement} */ (one("#next-drill"));

let [drill, count] = ["", 0];

const due = () => mistakes().filter((mistake) => mistake.game === game);
const showDue = () =>
  one("#due")?.replaceChildren(due().length ? `${one("#due")?.dataset.text} ${due().length}` : "");

/** @param {string} [asked] a drill's query */
async function load(asked) {
  const own = count % 2 === 0 ? due()[0]?.drill : undefined;
  const query = asked ?? own ?? `${rules}&seed=${Math.random()}`;
  next.hidden = true;
  const html = await fragment(`/drill?${query}`);
  // One that is refused would be refused for ever.
  if (html === null && own) drilled({ game, drill: own }, true);
  if (!html) {
    next.hidden = false;
    return toast(word("offline"));
  }
  drill = query;
  one("#drill")?.replaceWith(parse(html));
  showChoice(String(++count));
  layOut();
  if (count > 1)
    all("#drill button")
      .find((button) => button.offsetParent)
      ?.focus({ preventScroll: true });
}

on("click", "#drill [data-move]", ({ dataset }) => {
  const answer = all("[data-answer]").find((line) => line.dataset.answer === dataset.move);
  if (!answer || !next.hidden) return;
  drilled({ game, drill }, "right" in answer.dataset);
  [answer.hidden, next.hidden] = [false, false];
  one("#controls")?.remove();
  next.focus();
  showDue();
});

next.addEventListener("click", () => load());
on("change", "#trainer select", (field) =>
  field
    .closest("form")
    ?.appendChild(make("button", { hidden: true }))
    .click(),
);

showDue();
load(new URLSearchParams(here.query).has("moves") ? here.query.slice(1) : undefined);
fragment(`/progress?costs=${costs(game).map((cost) => cost.toFixed(5))}`).then(
  (html) => html && one("#progress")?.replaceWith(parse(html)),
);
