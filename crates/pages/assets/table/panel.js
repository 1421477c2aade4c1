// The panel that opens over the table. The server draws it, and draws it again when the table
// changes. An open panel is a step in the browser's history, so that Back closes it and does not
// leave the table.

import { tryGet } from "../helpers/api.js";
import { exists, find, findRequired, on, parseElement } from "../helpers/dom.js";
import { showEndings } from "../helpers/endings.js";
import { toast, translate } from "../helpers/messages.js";
import { morph } from "../helpers/morph.js";
import { listSavedRules } from "../helpers/saved-rules.js";
import { here } from "../link.js";
import { showSwitches } from "./switches.js";

const dialog = findRequired("#panel", HTMLDialogElement);

/** Holds the toast and the shield. Only what is inside a modal dialog can lie over it. */
const overlay = findRequired("#overlay", HTMLElement);

/** The name of the panel that was asked for last. */
let panelName = "";

/** Counts the requests and closings, so that an answer which has been overtaken is ignored. */
let latestRequest = 0;

/** Whether a closed panel's step in the history is still being taken back. */
let isGoingBack = false;

/** Tells whether the open panel has something to finish, and so stays when it is dismissed. */
let staysOpen = () => false;

/**
 * Has `listener` asked when the player dismisses a panel: by its cross, the backdrop, Escape or
 * Back. The panel stays open if it returns true.
 * @param {() => boolean} listener
 */
export function beforeDismissal(listener) {
  staysOpen = listener;
}

/** Draws the panel again, if one is open. */
export function refreshPanel() {
  if (dialog.open) {
    // The banner already says when the table cannot be reached.
    loadPanel({ reportOffline: false });
  }
}

export function closePanel() {
  ignorePendingAnswers();
  dialog.close();
  document.body.append(overlay);
}

function dismissPanel() {
  if (!dialog.open || !staysOpen()) {
    closePanel();
  }
}

function ignorePendingAnswers() {
  latestRequest += 1;
}

/**
 * Fetches the panel that was asked for last, and shows it.
 * @param {{ reportOffline: boolean }} options
 */
async function loadPanel({ reportOffline }) {
  ignorePendingAnswers();
  const request = latestRequest;
  const { answer: html, failure } = await tryGet(`${here.path}/panels/${panelName}${here.query}`);
  if (request !== latestRequest) {
    return;
  }
  if (html) {
    showPanel(parseElement(html));
  } else if (failure?.refusal) {
    closePanel();
  } else if (reportOffline) {
    toast(translate("offline"));
  }
}

/**
 * Shows `next` in the dialog. If that panel is open already, it is updated in place.
 * @param {HTMLElement} next
 */
function showPanel(next) {
  const current = dialog.firstElementChild;
  if (dialog.open && current?.id === next.id) {
    morph(current, next);
  } else {
    if (current?.id.startsWith("panel-")) {
      current.remove();
    }
    dialog.prepend(next);
    if (!dialog.open) {
      openDialog();
    }
    find("[data-close]", dialog)?.focus();
  }

  if (exists("[data-saved]:empty")) {
    listSavedRules();
  }
  showSwitches();
  showEndings();
  dialog.dispatchEvent(new Event("panel-shown", { bubbles: true }));
}

function openDialog() {
  if (!history.state?.panel) {
    history.pushState({ panel: true }, "");
  }
  dialog.showModal();
  dialog.append(overlay);
}

/**
 * Tells whether a click was on the backdrop, which the browser counts as part of the dialog.
 * @param {MouseEvent} event
 */
function isOnBackdrop({ target, clientX, clientY }) {
  const { left, right, top, bottom } = dialog.getBoundingClientRect();
  const isOutside = clientX < left || clientX > right || clientY < top || clientY > bottom;
  return target === dialog && isOutside;
}

on("click", "[data-panel]", (button) => {
  panelName = button.dataset.panel ?? "";
  loadPanel({ reportOffline: true });
});

on("click", "#panel header [data-close], #panel a[data-close]", dismissPanel);

dialog.addEventListener("click", (event) => {
  if (isOnBackdrop(event)) {
    dismissPanel();
  }
});

dialog.addEventListener("cancel", (event) => {
  if (staysOpen()) {
    event.preventDefault();
  } else {
    ignorePendingAnswers();
  }
});

dialog.addEventListener("close", () => {
  // This event comes a moment late, and another panel may have opened by then.
  if (dialog.open) {
    return;
  }
  document.body.append(overlay);
  isGoingBack = Boolean(history.state?.panel);
  if (isGoingBack) {
    history.back();
  }
});

addEventListener("popstate", () => {
  if (!isGoingBack) {
    // The player has pressed Back.
    dismissPanel();
  }
  if (dialog.open) {
    // The panel has stayed, or opened while the last one's step was being taken back. Either way it
    // needs a step of its own.
    history.pushState({ panel: true }, "");
  }
  isGoingBack = false;
});
