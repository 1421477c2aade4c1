// What a phone can do besides showing the table: vibrate, stay awake, and roll when it is shaken.

import { exists } from "../helpers/dom.js";
import { toast, translate } from "../helpers/messages.js";
import { tapRoll } from "./moves.js";
import { isSwitchOn, setSwitch } from "./switches.js";

/** Two pulses and the pause between them, in milliseconds. */
const VIBRATION = [90, 60, 90];

/** The acceleration that counts as a shake, in metres a second squared and without gravity. */
const SHAKE_ACCELERATION = 14;

/** Jolts with shorter pauses than this between them are one long shake, and so one roll. */
const SHAKE_PAUSE_MS = 800;

let hasBeenTouched = false;
let hasAskedForMotion = false;
let lastJoltAt = -Infinity;

export function vibrate() {
  // A browser allows it only once the page has been touched.
  if (hasBeenTouched) {
    navigator.vibrate?.(VIBRATION);
  }
}

/** Asks for the screen to stay on. The lock needs https, and lapses when the page is hidden. */
function stayAwake() {
  // The oldest browsers have no wake lock.
  const { wakeLock } = /** @type {any} */ (navigator);
  wakeLock?.request("screen").catch(() => {
    // The browser may refuse, to save the battery. The screen then dims as usual.
  });
}

/**
 * Rolls the dice if `event` is the start of a shake.
 * @param {DeviceMotionEvent} event
 */
function rollOnShake({ acceleration, timeStamp }) {
  const strength = Math.hypot(acceleration?.x ?? 0, acceleration?.y ?? 0, acceleration?.z ?? 0);
  if (strength < SHAKE_ACCELERATION || !isSwitchOn("shake")) {
    return;
  }
  const isNewShake = timeStamp - lastJoltAt > SHAKE_PAUSE_MS;
  lastJoltAt = timeStamp;
  if (isNewShake && !exists("dialog[open]")) {
    tapRoll();
  }
}

function handleFirstTouch() {
  hasBeenTouched = true;
  stayAwake();
}

/**
 * Asks to be told of motion, if shaking is switched on. An iPhone asks its owner only in answer to
 * a tap, and their consent lasts for one visit.
 */
async function askForMotion() {
  if (hasAskedForMotion || !isSwitchOn("shake")) {
    return;
  }
  const motion = /** @type {any} */ (DeviceMotionEvent);
  hasAskedForMotion = true;
  // It fails for a click that no finger made, and the next tap then asks again.
  const answer = await motion.requestPermission?.().catch(() => "unasked");
  if (answer === "denied") {
    setSwitch("shake", false);
    toast(translate("shake-denied"));
  }
  hasAskedForMotion = answer !== "denied" && answer !== "unasked";
}

// On the window this comes after the switch's own handler, so the tap that switches it on counts.
addEventListener("click", askForMotion);
addEventListener("devicemotion", rollOnShake);
addEventListener("pointerup", handleFirstTouch, { once: true });
document.addEventListener("visibilitychange", () => {
  if (!document.hidden) {
    stayAwake();
  }
});
stayAwake();
