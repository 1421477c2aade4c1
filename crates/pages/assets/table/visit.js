// Keeps what this device remembers of the table up to date, and tells the player what they have
// lost since the device last looked.

import { millisecondsSinceSeatChange } from "../helpers/calls.js";
import { find } from "../helpers/dom.js";
import { toast, translate } from "../helpers/messages.js";
import { readTablePage } from "../helpers/tables.js";
import { rememberOpponent } from "../memory/preferences.js";
import { recentTables, rememberTable } from "../memory/recent.js";
import { code, isMember, table } from "./current.js";
import { contradictsMemory, prepareRound } from "./fair.js";
import { recordGrades } from "./grades.js";

/** A seat that goes within this time of a change that this page asked for was not taken from it. */
const OWN_CHANGE_MS = 5000;

/** What was last recorded, as JSON. Most drawings change none of it, and storage is slow. */
let lastRecorded = "";

/** Whether the drawing before this one showed this device's own bid to take over. */
let wasBidding = false;

function reportFailedBid() {
  const isBidding = "bidding" in table.dataset;
  if (wasBidding && !isBidding && !("host" in table.dataset)) {
    toast(translate("bid-over"));
  }
  wasBidding = isBidding;
}

/** Makes the opponent to whom the drawing invites the one for the next game, here or later. */
function noteInvitation() {
  const level = find("#invitation")?.dataset.invites;
  if (level) {
    rememberOpponent(level);
  }
}

/** Records what the drawing on the screen says about the table and this device's part in it. */
export function recordVisit() {
  recordGrades();
  noteInvitation();
  reportFailedBid();

  const { nextCommit = "", commit } = find("#bar")?.dataset ?? {};
  const visit = readTablePage(document);
  const summary = JSON.stringify({ visit, nextCommit, isMember: isMember() });
  if (summary === lastRecorded) {
    return;
  }
  lastRecorded = summary;

  document.title = `${visit.table.title} · dicecup`;
  const round = Number(table.dataset.round ?? 0);
  prepareRound({ code, round: round + 1, commit: nextCommit, isMember: isMember() });
  if (commit && contradictsMemory(code, round, commit)) {
    toast(translate("device-disagrees"), { sticky: true });
  }
  updateRecentTables(visit);
}

/**
 * Stores `visit` among the recent tables, and says if the device has lost a seat or the hosting.
 * @param {ReturnType<typeof readTablePage>} visit
 */
function updateRecentTables(visit) {
  const before = recentTables().find((recent) => recent.code === code);
  if (table.matches(".tv")) {
    // A TV view shows no seats as its own, even in the browser that holds them.
    rememberTable(visit.table);
    return;
  }
  rememberTable({ ...visit.table, ...visit.part });

  const hasLostSeat = visit.part.seats < (before?.seats ?? 0);
  if (before?.host && !visit.part.host) {
    toast(translate("no-longer-host"), { sticky: true });
  } else if (hasLostSeat && millisecondsSinceSeatChange() > OWN_CHANGE_MS) {
    toast(translate("seat-gone"), { sticky: true });
  }
}
