// What the keys of the keypad do. A whole total or throw goes to the outbox, and typing goes on
// meanwhile, so no tap is lost however slow the table is. Like the outbox, this uses no document.

import { BUST } from "./outbox.js";

/** @import { Outbox, Place } from "./outbox.js" */

/**
 * The keypad that is on the screen. It takes either a turn's total, or the faces of `count` dice.
 * A total `isFree` where there is no referee.
 * @typedef {{ takes: "total", isFree?: boolean } | { takes: "faces", count: number }} Keypad
 */

/**
 * A total that has been put back for the player to change, because the table refused it or moved
 * on. The queue waits until it is confirmed or erased, so that later totals keep their players.
 * @typedef {object} Retry
 * @property {boolean} isUntouched Whether no key has been pressed since it was put back.
 * @property {string} interrupted The start of a later total, which was being typed at the time.
 */

/**
 * The totals that are not known to be on the sheet.
 * @typedef {object} Waiting
 * @property {string[]} totals
 * @property {Place} place That of the first.
 * @property {boolean} isDue Whether the first may have been sent. If not, it must be confirmed.
 */

/** The most digits that a total can have. */
const LONGEST_TOTAL = 6;

/** Without a referee, a total can be a million. */
const LONGEST_FREE_TOTAL = 7;

const MINUS = "-";

/**
 * Gives `total` without the digits for which there is no room.
 * @param {string} total
 * @param {{ isFree?: boolean }} keypad
 */
export function shortenTotal(total, { isFree }) {
  const digits = isFree ? LONGEST_FREE_TOTAL : LONGEST_TOTAL;
  return total.slice(0, total.startsWith(MINUS) ? digits + 1 : digits);
}

/**
 * Gives `total` with the other sign, so that the minus key works before the digits and after them.
 * @param {string} total
 */
export function flipSign(total) {
  return total.startsWith(MINUS) ? total.slice(1) : MINUS + total;
}

/**
 * Tells whether `total` can be entered. A minus alone cannot.
 * @param {string} total
 */
export function hasDigits(total) {
  return /\d/.test(total);
}

/**
 * Tells whether `key` types digits. Some keys type two, such as `50`.
 * @param {string} key
 */
export function isDigitKey(key) {
  return /^\d/.test(key);
}

/**
 * Gives the keypad's name for a key of the keyboard, or null if the key is the browser's to handle.
 * @param {KeyboardEvent} event
 * @param {string} typed What has been typed. With nothing, Enter is left to press a button.
 */
export function keypadKey(event, typed) {
  if (event.ctrlKey || event.metaKey) {
    return null;
  }
  if (event.key === "Backspace") {
    return "erase";
  }
  if (event.key === MINUS) {
    return "minus";
  }
  if (event.key === "Enter" && typed) {
    return "enter";
  }
  return /^\d$/.test(event.key) ? event.key : null;
}

export class Typing {
  /**
   * Starts with nothing typed.
   * @param {Outbox} outbox
   * @param {() => Keypad | null} shownKeypad Gives the keypad that is on the screen, if any is.
   * @param {() => void} draw Shows what has been typed, and what is in the outbox.
   */
  constructor(outbox, shownKeypad, draw) {
    this.outbox = outbox;
    this.shownKeypad = shownKeypad;
    this.draw = draw;
    /** The digits that have not gone to the outbox yet. */
    this.typed = "";
    /**
     * This is set while `typed` is a total that has been put back.
     * @type {Retry | null}
     */
    this.retry = null;
    /** What the keypad took that was shown last, and so what `typed` is meant as. */
    this.typedAs = "";
  }

  /**
   * Handles a key.
   * @param {string} key Digits, or one of `minus`, `erase`, `enter` and `blitz`.
   */
  press(key) {
    this.followKeypad();
    if (this.retry?.isUntouched) {
      this.retry.isUntouched = false;
      // A digit starts the total afresh, as it would replace selected text.
      if (isDigitKey(key)) {
        this.typed = "";
      }
    }

    if (key === "erase") {
      this.erase();
    } else if (key === "blitz") {
      this.finishTotal(BUST);
    } else if (key === "minus") {
      this.typed = flipSign(this.typed);
    } else if (key !== "enter") {
      this.addDigits(key);
    } else if (hasDigits(this.typed)) {
      this.finishTotal(this.typed);
    }
    this.update();
  }

  /** Draws what has been typed, and sends the next move if it is whole and its keypad is shown. */
  update() {
    this.followKeypad();
    this.draw();
    const keypad = this.shownKeypad();
    if (this.retry || this.outbox.isDelivering) {
      return;
    }
    if (this.outbox.place) {
      // Its turn was fixed while a keypad was shown, and it may be what has taken that away.
      this.sendTotal();
    } else if (keypad?.takes === "faces" && this.typed.length >= keypad.count) {
      this.sendFaces(keypad.count);
    } else if (keypad?.takes === "total" && this.outbox.hasUnsentTotals()) {
      this.sendTotal();
    }
  }

  /**
   * Drops the last total that waits to be sent. That is what an undo means while there is one:
   * taking back an earlier move would give every waiting total to the wrong player.
   * @returns {boolean} Whether there was one.
   */
  undoUnsentTotal() {
    if (this.retry || !this.outbox.hasUnsentTotals()) {
      return false;
    }
    this.outbox.takeLastUnsentTotal();
    this.update();
    return true;
  }

  /**
   * Forgets everything that has not been sent, as when its round is over.
   * @returns {string[]} The whole totals among that.
   */
  clear() {
    this.typed = "";
    this.retry = null;
    return this.outbox.takeUnsentTotals();
  }

  /**
   * Lists the totals that wait, in a form from which another page can go on with them.
   * @returns {Waiting | null} Null if there are none.
   */
  waiting() {
    const { outbox } = this;
    const putBack = this.retry && hasDigits(this.typed) ? [this.typed] : [];
    const totals = [...putBack, ...outbox.totals];
    if (totals.length === 0) {
      return null;
    }
    const goesNow = !this.retry && !outbox.faces && this.shownKeypad()?.takes === "total";
    const isDue = outbox.place !== null || goesNow;
    return { totals, place: outbox.place ?? outbox.shownPlace(), isDue };
  }

  /**
   * Goes on with the totals that were `waiting` on another page.
   * @param {Waiting} waiting
   */
  resume({ totals, place, isDue }) {
    if (isDue) {
      this.outbox.replaceQueue([...totals], place);
      return;
    }
    const [first, ...rest] = totals;
    this.outbox.replaceQueue(rest, null);
    this.putBack(first);
  }

  /** Leaves the totals that wait to another page. */
  handOver() {
    this.outbox.replaceQueue([], null);
    if (this.retry) {
      this.startNextTotal();
    }
  }

  /**
   * Handles a change of turn. If somebody else caused it, what is typed may have been meant for the
   * turn before. So faces are dropped, and a total is put back to be confirmed.
   * @returns {boolean} Whether that happened, in which case the player should be told.
   */
  handleNewTurn() {
    if (this.outbox.isDelivering || !this.typed) {
      return false;
    }
    if (this.shownKeypad()?.takes === "faces") {
      this.typed = "";
      this.retry = null;
    } else {
      this.retry = { isUntouched: true, interrupted: this.retry?.interrupted ?? "" };
    }
    return true;
  }

  /**
   * Drops what was typed on one keypad once the other is shown, as it is after "Pick up". The
   * digits of a total must never pass for faces, nor faces for a total.
   * @private
   */
  followKeypad() {
    const takes = this.shownKeypad()?.takes;
    if (!takes) {
      return;
    }
    if (this.typedAs && takes !== this.typedAs) {
      this.typed = "";
      this.retry = null;
    }
    this.typedAs = takes;
  }

  /**
   * Adds `digits` to what is typed.
   * @private
   * @param {string} digits
   */
  addDigits(digits) {
    this.typed += digits;
    // Faces have no limit, because those beyond one throw are the start of the next.
    const keypad = this.shownKeypad();
    if (keypad?.takes !== "faces") {
      this.typed = shortenTotal(this.typed, keypad ?? {});
    }
  }

  /**
   * Erases a digit. With none left, it takes the neighbouring total back from the queue.
   * @private
   */
  erase() {
    if (this.typed) {
      this.typed = this.typed.slice(0, -1);
    } else if (!this.retry) {
      this.typed = this.outbox.takeLastUnsentTotal();
    } else if (this.outbox.hasUnsentTotals()) {
      this.typed = this.outbox.takeFirstUnsentTotal();
    } else {
      this.startNextTotal();
    }
  }

  /**
   * Puts `total` in the queue: at the front if it replaces one that was put back, else at the back.
   * @private
   * @param {string} total
   */
  finishTotal(total) {
    if (this.retry) {
      this.outbox.queueTotalFirst(total);
    } else {
      this.outbox.queueTotal(total);
    }
    this.startNextTotal();
  }

  /**
   * Ends any retry, and goes back to the total that it interrupted.
   * @private
   */
  startNextTotal() {
    this.typed = this.retry?.interrupted ?? "";
    this.retry = null;
  }

  /**
   * Sends the first total in the queue, and puts it back if it is refused.
   * @private
   */
  async sendTotal() {
    const refused = await this.outbox.sendNextTotal();
    if (refused !== null) {
      this.putBack(refused);
    }
    this.update();
  }

  /**
   * Puts `total` back on the keypad, for the player to confirm or change.
   * @private
   * @param {string} total
   */
  putBack(total) {
    const interrupted = this.typedAs === "total" ? this.typed : "";
    this.retry = { isUntouched: true, interrupted };
    this.typed = total;
    this.typedAs = "total";
  }

  /**
   * Sends the first `count` faces that are typed.
   * @private
   * @param {number} count
   */
  async sendFaces(count) {
    const faces = this.typed.slice(0, count);
    this.typed = this.typed.slice(count);
    const isMade = await this.outbox.sendFaces(faces);
    if (!isMade) {
      // They come back without the last, since a whole throw would be sent again at once.
      this.typed = faces.slice(0, -1);
      this.typedAs = "faces";
    }
    this.update();
  }
}
