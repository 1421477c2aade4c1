// Keeps the totals that wait on the device, so that they outlast the page. Like the outbox, this
// uses no document.
//
// A device has one queue for each table, and it belongs to the tab that was used last. Only that
// tab writes it. The first total is kept with its place on the sheet, so it does no harm if the tab
// before, or the page before a reload, still has a request for it on its way.

/** @import { Typing, Waiting } from "./typing.js" */

/**
 * The totals that wait, and the tab that has them.
 * @typedef {Waiting & { tab: string }} Kept
 */

/**
 * Where one table's totals are kept.
 * @typedef {object} Memory
 * @property {() => Kept | null} recall
 * @property {(kept: Kept) => boolean} remember Tells whether they were stored.
 * @property {() => void} forget
 */

export class Keeper {
  /**
   * Makes the keeper of what waits in `typing`.
   * @param {Typing} typing
   * @param {Memory} memory
   * @param {string} tab Differs from that of any other page, also from this one's before a reload.
   */
  constructor(typing, memory, tab) {
    this.typing = typing;
    this.memory = memory;
    this.tab = tab;
    /** Whether this tab has stored totals, and has not seen them go since. */
    this.hasStored = false;
  }

  /** Goes on with the totals that another page has left, if there are any. */
  takeOver() {
    this.noticeTakeover();
    const kept = this.memory.recall();
    if (!kept || kept.tab === this.tab) {
      return;
    }
    const { outbox } = this.typing;
    const shownRound = outbox.shownPlace().number;
    if (kept.place.number > shownRound) {
      // This screen is behind, and the next tap tries again.
      return;
    }
    if (kept.place.number < shownRound) {
      this.memory.forget();
      outbox.surroundings.reportLeftOut("totals-too-late", kept.totals);
      return;
    }
    this.typing.resume(kept);
    this.store();
    this.typing.update();
  }

  /** Brings what is stored up to date. This must be called before each total is sent. */
  update() {
    this.noticeTakeover();
    if (this.hasStored || this.typing.waiting()) {
      this.store();
    }
  }

  /** Tells whether any total would be lost with the page, because the browser stores nothing. */
  isAtRisk() {
    return !this.hasStored && this.typing.waiting() !== null;
  }

  /**
   * Lets go of the totals if another tab has taken them over.
   * @private
   */
  noticeTakeover() {
    if (this.hasStored && this.memory.recall()?.tab !== this.tab) {
      this.hasStored = false;
      this.typing.handOver();
    }
  }

  /**
   * Stores the totals as this tab's.
   * @private
   */
  store() {
    const waiting = this.typing.waiting();
    this.hasStored = waiting !== null && this.memory.remember({ ...waiting, tab: this.tab });
    if (!this.hasStored) {
      this.memory.forget();
    }
  }
}
