// Keeps the grades that the table gives this device's player, for the trainer and the profile.

import { findAll, splitList } from "../helpers/dom.js";
import { forgetOutdatedGrade, rememberGrade } from "../memory/progress.js";
import { code } from "./current.js";

/** The elements as they were last recorded. Most drawings change none, and storage is slow. */
let lastRecorded = "";

/** Records what the drawing on the screen says of the grades of this round and the one before. */
export function recordGrades() {
  const elements = findAll("#earlier-grade, #grade, #revised");
  const summary = elements.map((element) => element.outerHTML).join();
  if (summary === lastRecorded) {
    return;
  }
  lastRecorded = summary;

  for (const { dataset } of elements) {
    const round = `${code}:${dataset.ofRound}`;
    const revisions = Number(dataset.revisions);
    forgetOutdatedGrade(round, revisions);

    const { game, cost, unit, like, mistakes } = dataset;
    if (game) {
      const isEstimate = "estimated" in dataset;
      const grade = { round, revisions, game, cost: Number(cost), unit, isEstimate, like };
      rememberGrade(grade, splitList(mistakes));
    }
  }
}
