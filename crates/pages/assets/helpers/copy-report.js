// The report that says what came of a copy. It stays on the page, since it takes some reading.

import { base, create, findRequired } from "./dom.js";
import { translate } from "./messages.js";

/**
 * What a report says of one table, or of one kind of the device's own data.
 * @typedef {object} Line
 * @property {string} subject It may be empty.
 * @property {string} [code] The table that the subject links to.
 * @property {string[]} sentences
 * @property {boolean} [isTrouble]
 */

/**
 * A whole report. Its `heading` is the key of a message.
 * @typedef {{ heading: string, lines: Line[] }} Report
 */

/**
 * Says each count that is not zero, after the message whose key it has.
 * @param {Record<string, number>} counts
 */
export function sayCounts(counts) {
  const notZero = Object.entries(counts).filter(([, count]) => count > 0);
  return notZero.map(([key, count]) => `${translate(key)} ${count}.`);
}

/**
 * Makes the report on a copy that was taken in, under a heading that is true of its `lines`.
 * @param {Line[]} lines
 * @returns {Report}
 */
export function reportOnTakingIn(lines) {
  const troubles = lines.filter((line) => line.isTrouble).length;
  if (troubles === 0) {
    return { heading: "copy-taken-in", lines };
  }
  return { heading: troubles < lines.length ? "copy-taken-in-part" : "copy-refused", lines };
}

/**
 * Makes the item of the list for a line.
 * @param {Line} line
 */
function createItem({ subject, code, sentences, isTrouble }) {
  const item = create("li");
  if (code) {
    item.append(create("a", { href: `${base}/t/${code}` }, subject));
  } else if (subject) {
    item.append(create("strong", {}, subject));
  }
  item.append(create("p", { className: isTrouble ? "warning" : "" }, sentences.join(" ")));
  return item;
}

/**
 * Shows `report` in place of the last one, or hides that if it is null.
 * @param {Report | null} report
 */
export function showReport(report) {
  const box = findRequired("#copy-report", HTMLElement);
  box.hidden = report === null;
  if (report) {
    findRequired("h2", HTMLElement, box).textContent = translate(report.heading);
    findRequired("ul", HTMLElement, box).replaceChildren(...report.lines.map(createItem));
    box.scrollIntoView({ block: "nearest" });
  }
}
