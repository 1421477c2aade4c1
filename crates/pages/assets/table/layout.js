// Fits what is on the felt to the screen. The results go to the styles as custom properties, and
// the felt's `data-laid` says that it has been laid out.

import { exists, find, findAll, root, setLengths } from "../helpers/dom.js";
import { fillCentre } from "./centre.js";
import { showCubes } from "./dice.js";
import { tellNamesApart } from "./names.js";
import { placeSeats } from "./seats.js";

const NARROWEST_COLUMN_EMS = 3.2;

/** Print that does not fit shrinks by this step, but stays above this share of its full size. */
const SHRINK_STEP = 0.06;
const SMALLEST_SCALE = 0.3;

/**
 * Makes the print in `box` smaller until all of it is in sight.
 * @param {HTMLElement} box
 */
function shrinkToFit(box) {
  // What is still flying in would count at the size that it has just now.
  box.classList.add("measuring");
  for (let scale = 1; scale > SMALLEST_SCALE; scale -= SHRINK_STEP) {
    box.style.setProperty("--fit", String(scale));
    if (box.scrollHeight <= box.clientHeight + 1 && box.scrollWidth <= box.clientWidth + 1) {
      break;
    }
  }
  box.classList.remove("measuring");
}

/** Lays the felt out, if the page has one. */
export function layOut() {
  const felt = find("#felt");
  if (!felt) {
    return;
  }
  for (const box of findAll("#turn, #sentence")) {
    shrinkToFit(box);
  }
  if (exists(".seats", felt)) {
    fillCentre(felt, placeSeats(felt));
  } else {
    layOutWithoutSeats(felt);
  }
  showCubes();
  tellNamesApart(findAll(".name", felt));
}

/**
 * Sizes a podium or a score sheet, which the styles then arrange.
 * @param {HTMLElement} felt
 */
function layOutWithoutSeats(felt) {
  const podium = find("#podium");
  felt.dataset.laid = "";
  const width = (podium ?? felt).clientWidth;
  const unit = Math.min(width / 21, felt.clientHeight / 17);
  setLengths(felt, { "least-height": 150, "felt-unit": unit });
  for (const sheet of findAll(":scope > .scroll", felt)) {
    fitWholeColumns(sheet);
  }
  if (podium) {
    // The headline fits at the podium's full size first, so that a long name shrinks nothing else.
    podium.style.removeProperty("--fit");
    findAll("h2", podium).forEach(shrinkToFit);
    shrinkToFit(podium);
  }
}

/**
 * Sizes a sheet's columns so that only whole ones are in sight, since a score that is cut off
 * reads as another.
 * @param {HTMLElement} sheet
 */
function fitWholeColumns(sheet) {
  // The first column holds the turns' numbers, and does not scroll.
  const margin = find("tr > *", sheet)?.offsetWidth ?? 0;
  const room = sheet.clientWidth - margin;
  const font = parseFloat(getComputedStyle(sheet).fontSize);
  const mostThatFit = Math.floor(room / (NARROWEST_COLUMN_EMS * font));
  const columns = Math.min(findAll("thead th", sheet).length, mostThatFit);
  // A little is taken off, so that rounding up cannot make the sheet scroll.
  setLengths(sheet, { margin, column: room / columns - 0.05 });
}

const resizeObserver = new ResizeObserver(() => requestAnimationFrame(layOut));
for (const element of [root, ...findAll("#felt")]) {
  resizeObserver.observe(element);
}
