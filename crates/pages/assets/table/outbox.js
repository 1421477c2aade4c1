// Sends every move that this device makes. It uses no document, network or timer of its own, so
// the tests can run it without a browser.
//
// Each move carries the version of the table that it is meant for, and the table refuses it as
// stale if the round has changed since then. So a move that is sent twice is never made twice. But
// stale does not mean that an earlier try arrived, since a correction changes the round too.
// Only the sheet tells: a total has arrived if it stands in the place that it was sent for.
//
// There are three kinds of move:
//
// - A tapped move, such as a roll, is sent once. If that fails, the player can tap again.
// - A typed move reports real dice, which may have been picked up again by then. So it is sent
//   until it is answered, and totals that are typed meanwhile wait in a queue, which
//   keeper.js keeps on the device.
// - A correction replaces an earlier move, and does not wait for the others.

/** @import { Failure, Outcome } from "../helpers/api.js" */

/**
 * What an outbox needs from the world around it.
 * @typedef {object} Surroundings
 * @property {(resource: string, body: object) => Promise<Outcome>} send Posts to the table.
 * @property {{ sleep(milliseconds: number): Promise<void> }} clock
 * @property {() => number} shownVersion Gives the version of the table that is on the screen.
 * @property {() => ShownRound} shownRound Gives the round that is on the screen.
 * @property {(reason: string) => void} report Tells the player why a move failed.
 * @property {(failure: Failure) => void} reportWaiting Tells that a typed move will be sent again.
 * @property {(why: LeftOut, totals: string[]) => void} reportLeftOut Names totals that did not go.
 * @property {() => void} showBusy Brings the screen up to date with `isSending`.
 */

/**
 * How far the round on the screen has come.
 * @typedef {object} ShownRound
 * @property {number} number Its number at the table.
 * @property {number} changedVersion The version at which it last changed.
 * @property {number} movesPlayed How many throws, choices and totals it has.
 * @property {number[]} latestTotals The latest of those moves. One that is no total is NaN.
 */

/**
 * The place on the sheet that a typed move is for: the round, as it stood before that move.
 * @typedef {Omit<ShownRound, "latestTotals">} Place
 */

/**
 * Why totals did not go. It is the key of the message that says so.
 * @typedef {"total-overtaken" | "totals-too-late"} LeftOut
 */

/** The total that stands for a turn in which nothing was scored. */
export const BUST = "0";

/** The codes with which the rules refuse a move. */
export const RULES_REFUSALS = ["bad-move", "under-opening"];

/** The wait before a typed move that got no answer is sent again. */
const RETRY_MS = 1000;

/** How often to look whether the screen has caught up with the last move. */
const POLL_MS = 20;

/** How long a screen is given to reach a version that another tab has shown already. */
const CATCH_UP_MS = 20_000;

/**
 * Tells whether `round` has `total` in the `place` that it was sent for.
 * @param {ShownRound} round
 * @param {string} total
 * @param {Place} place
 */
function hasTotal({ movesPlayed, latestTotals }, total, place) {
  const firstListed = movesPlayed - latestTotals.length;
  return latestTotals[place.movesPlayed - firstListed] === Number(total);
}

/**
 * Tells whether sending again might help: no answer came, or the table could not store the move.
 * @param {Failure} failure
 */
function isTemporary(failure) {
  return failure.code === undefined || failure.code === "storage";
}

export class Outbox {
  /**
   * Makes an empty outbox.
   * @param {Surroundings} surroundings
   */
  constructor(surroundings) {
    this.surroundings = surroundings;
    /** Whether a move is waiting for its answer. */
    this.isSending = false;
    /** Whether a typed move has been started, and the screen does not show its outcome yet. */
    this.isDelivering = false;
    this.isCorrecting = false;
    /** Whether the last typed move was refused by the rules, and for no other reason. */
    this.isOverruled = false;
    /** Whether the last total was found on the sheet, and not made by the try that was answered. */
    this.wasFound = false;
    /** The version that the last move made, or 0 if it failed. The screen may be behind it. */
    this.madeVersion = 0;
    /** The number of undos that were tapped while a move was on its way. */
    this.waitingUndos = 0;
    /**
     * The typed totals that are not on the sheet yet, in order. The first may be on its way.
     * @type {string[]}
     */
    this.totals = [];
    /**
     * The place of the first total, once it may have been sent. It is never sent for another.
     * @type {Place | null}
     */
    this.place = null;
    /**
     * The list whose first total is on its way. It is `totals`, unless that has been replaced.
     * @type {string[] | null}
     */
    this.sentFrom = null;
    /** The typed faces that are on their way, as digits. */
    this.faces = "";
  }

  /**
   * Sends a tapped move. While another move is on its way, a tap is taken for a double tap and is
   * dropped. Only an undo is kept for afterwards, because undo is tapped several times on purpose.
   * @param {string} move
   * @param {number} seenVersion The version of the table that the player tapped on.
   * @param {{ thenRoll?: boolean }} options `thenRoll` follows the move with a roll.
   * @returns {Promise<boolean>} Whether the move was made, with everything that followed it.
   */
  async tap(move, seenVersion, { thenRoll = false } = {}) {
    const isUndo = move === "undo";
    if (this.isSending) {
      if (isUndo) {
        this.waitingUndos += 1;
      }
      return false;
    }
    this.isSending = true;
    this.surroundings.showBusy();

    // An undo takes back what the last move left, which may not be on the screen yet.
    const meantFor = isUndo ? Math.max(seenVersion, this.madeVersion) : seenVersion;
    let version = await this.sendOnce(move, meantFor);
    if (version !== null && thenRoll) {
      version = await this.sendOnce("roll", version);
    }
    while (version !== null && this.waitingUndos > 0) {
      this.waitingUndos -= 1;
      version = await this.sendOnce("undo", version);
    }

    this.waitingUndos = 0;
    this.madeVersion = version ?? 0;
    this.isSending = false;
    this.surroundings.showBusy();
    return version !== null;
  }

  /**
   * Sends a correction. A second one while the first is on its way is a double tap, and is dropped.
   * @param {{ version: number, number: number, move: string, end_earlier?: boolean }} correction
   * @param {(failure: Failure) => void} report Is told why the correction failed, if it does.
   * @returns {Promise<boolean>} Whether the correction was made.
   */
  async correct(correction, report) {
    if (this.isCorrecting) {
      return false;
    }
    this.isCorrecting = true;
    const outcome = await this.surroundings.send("corrections", correction);
    this.isCorrecting = false;
    if (!outcome.ok) {
      report(outcome.failure);
    }
    return outcome.ok;
  }

  /**
   * Adds `total` to the back of the queue.
   * @param {string} total
   */
  queueTotal(total) {
    this.totals.push(total);
  }

  /**
   * Adds `total` to the front of the queue, in the place of one that was refused. Nothing may be
   * on its way.
   * @param {string} total
   */
  queueTotalFirst(total) {
    this.totals.unshift(total);
  }

  /** Tells whether any total in the queue has not been sent, and so can still be taken back. */
  hasUnsentTotals() {
    return this.totals.length > this.firstUnsentIndex();
  }

  /** Takes the first unsent total out of the queue and returns it, or "" if there is none. */
  takeFirstUnsentTotal() {
    const [total = ""] = this.totals.splice(this.firstUnsentIndex(), 1);
    return total;
  }

  /** Takes the last unsent total out of the queue and returns it, or "" if there is none. */
  takeLastUnsentTotal() {
    if (!this.hasUnsentTotals()) {
      return "";
    }
    return this.totals.pop() ?? "";
  }

  /** Takes every unsent total out of the queue, and returns them. */
  takeUnsentTotals() {
    return this.totals.splice(this.firstUnsentIndex());
  }

  /**
   * Replaces the queue with `totals`. A total of the old one that is on its way is not tried again.
   * @param {string[]} totals
   * @param {Place | null} place That of the first, if it may have been sent.
   */
  replaceQueue(totals, place) {
    this.totals = totals;
    this.place = place;
  }

  /**
   * The place that a move would be for, if it were sent now.
   * @returns {Place}
   */
  shownPlace() {
    const { number, changedVersion, movesPlayed } = this.surroundings.shownRound();
    return { number, changedVersion, movesPlayed };
  }

  /**
   * Sends the first total in the queue. No typed move may be on its way.
   * @returns {Promise<string | null>} The total if it was refused, and null once it is dealt with.
   */
  async sendNextTotal() {
    const queue = this.totals;
    this.sentFrom = queue;
    this.isDelivering = true;
    const isMade = await this.deliver(() => this.sendFirstOf(queue));
    this.sentFrom = null;
    this.isDelivering = false;
    if (queue !== this.totals || !this.place) {
      return null;
    }

    const { place } = this;
    const total = queue.shift() ?? "";
    this.place = null;
    const shown = this.shownPlace();
    if (!isMade && shown.number !== place.number) {
      this.surroundings.reportLeftOut("totals-too-late", [total, ...queue.splice(0)]);
      return null;
    }
    // If it was found on a sheet that has gone further, the next may be there too. That one is
    // sent for a version that is past, which can only find out.
    const nextPlace = { ...place, movesPlayed: place.movesPlayed + 1 };
    if (isMade && this.wasFound && queue.length > 0 && shown.movesPlayed > nextPlace.movesPlayed) {
      this.place = nextPlace;
    }
    return isMade ? null : total;
  }

  /**
   * Sends the faces of one throw of real dice. No typed move may be on its way.
   * @param {string} faces
   * @returns {Promise<boolean>} False if they were refused, and true once they are shown.
   */
  async sendFaces(faces) {
    this.faces = faces;
    this.isDelivering = true;
    const isMade = await this.deliver(() => this.sendThrow(faces));
    this.faces = "";
    this.isDelivering = false;
    return isMade;
  }

  /**
   * The index in `totals` of the first one that is not on its way.
   * @private
   */
  firstUnsentIndex() {
    return this.place || this.sentFrom === this.totals ? 1 : 0;
  }

  /**
   * Sends a typed move, and waits until the screen shows what came of it, because the next typed
   * move must be for the table that this one leaves.
   * @private
   * @param {() => Promise<number | null>} send Gives the version that the move made, if any.
   * @returns {Promise<boolean>} Whether the move was made.
   */
  async deliver(send) {
    await this.waitForScreen();
    this.isSending = true;
    const version = await send();
    this.madeVersion = version ?? 0;
    this.isSending = false;
    await this.waitForScreen();

    if (version !== null && this.waitingUndos > 0) {
      // This sends the first of the waiting undos, and `tap` goes on to send the rest.
      this.waitingUndos -= 1;
      await this.tap("undo", this.surroundings.shownVersion());
    }
    this.waitingUndos = 0;
    await this.waitForScreen();
    this.surroundings.showBusy();
    return version !== null;
  }

  /**
   * Waits until no move is on its way, and the screen shows the last one that was made.
   */
  async waitForScreen() {
    while (this.isSending || this.surroundings.shownVersion() < this.madeVersion) {
      await this.surroundings.clock.sleep(POLL_MS);
    }
  }

  /**
   * Waits until the screen shows a round that has changed since `version`, and returns it.
   * @private
   * @param {number} version
   */
  async roundChangedSince(version) {
    for (let waited = 0; ; waited += POLL_MS) {
      const round = this.surroundings.shownRound();
      // A table that was restored from a backup may never get to that version.
      const isGivenUp = round.changedVersion < version && waited > CATCH_UP_MS;
      if (round.changedVersion > version || isGivenUp) {
        return round;
      }
      await this.surroundings.clock.sleep(POLL_MS);
    }
  }

  /**
   * Sends `move` once, and reports a failure.
   * @private
   * @param {string} move
   * @param {number} version
   * @returns {Promise<number | null>} The version that the move made, or null if it failed.
   */
  async sendOnce(move, version) {
    const outcome = await this.surroundings.send("moves", { version, move });
    if (outcome.ok) {
      return outcome.answer.version;
    }
    this.surroundings.report(outcome.failure.reason);
    return null;
  }

  /**
   * Sends the first total of `queue`, unless that is replaced meanwhile.
   * @private
   * @param {string[]} queue
   * @returns {Promise<number | null>} A version that has the total, or null if there is none.
   */
  async sendFirstOf(queue) {
    const isWanted = () => queue === this.totals;
    if (!isWanted()) {
      return null;
    }
    const [total] = queue;
    const place = this.place ?? this.shownPlace();
    this.place = place;
    this.wasFound = false;
    const outcome = await this.sendUntilAnswered(`score ${total}`, place, isWanted);
    if (outcome.ok) {
      return outcome.answer.version;
    }
    if (!isWanted()) {
      return null;
    }
    if (outcome.failure.code !== "stale") {
      this.reportRefusal(outcome.failure);
      return null;
    }

    const round = await this.roundChangedSince(place.changedVersion);
    if (round.number !== place.number) {
      return null;
    }
    this.wasFound = hasTotal(round, total, place);
    if (this.wasFound) {
      return round.changedVersion;
    }
    this.surroundings.reportLeftOut("total-overtaken", [total]);
    return null;
  }

  /**
   * Sends the `faces` of one throw.
   * @private
   * @param {string} faces
   * @returns {Promise<number | null>} A version that has the throw, or null if there is none.
   */
  async sendThrow(faces) {
    const place = this.shownPlace();
    const outcome = await this.sendUntilAnswered(faces, place, () => true);
    if (outcome.ok) {
      return outcome.answer.version;
    }
    if (outcome.wasRetried && outcome.failure.code === "stale") {
      const round = await this.roundChangedSince(place.changedVersion);
      // Either an earlier try was made and its answer lost, or somebody else has typed this throw.
      if (round.movesPlayed > place.movesPlayed) {
        return round.changedVersion;
      }
    }
    this.reportRefusal(outcome.failure);
    return null;
  }

  /**
   * Tells the player why a typed move was refused.
   * @private
   * @param {Failure} failure
   */
  reportRefusal({ code = "", reason }) {
    this.isOverruled = RULES_REFUSALS.includes(code);
    this.surroundings.report(reason);
  }

  /**
   * Sends `move` again and again, until the table either makes it or refuses it.
   * @private
   * @param {string} move
   * @param {Place} place
   * @param {() => boolean} isWanted Tells whether to go on trying.
   * @returns {Promise<Outcome & { wasRetried: boolean }>} What came of the last try.
   */
  async sendUntilAnswered(move, place, isWanted) {
    const { send, clock, reportWaiting } = this.surroundings;
    this.isOverruled = false;
    let wasRetried = false;
    while (true) {
      const outcome = await send("moves", { version: place.changedVersion, move });
      if (outcome.ok || !isTemporary(outcome.failure)) {
        return { ...outcome, wasRetried };
      }
      // The player is told once, and not at every try.
      if (!wasRetried) {
        reportWaiting(outcome.failure);
      }
      wasRetried = true;
      await clock.sleep(RETRY_MS);
      if (!isWanted()) {
        return { ...outcome, wasRetried };
      }
    }
  }
}
