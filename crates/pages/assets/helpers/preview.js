// The dialog that shows a file before anything is stored. The service reads a sheet or a game file
// afresh after each choice, so the page keeps only the file and the choices.

import { tryCall, tryPost } from "./api.js";
import { looksLikeCopy, readCopy } from "./copy-file.js";
import { create, find, findAll, findRequired, on, parseElement } from "./dom.js";
import { onSubmit } from "./forms.js";
import { translate } from "./messages.js";
import { morph } from "./morph.js";
import { labelOf } from "./tables.js";
import { today } from "./time.js";

/** @import { Failure } from "./api.js" */

/**
 * What a page does with the files that are brought to it.
 * @typedef {object} Destination
 * @property {string} previewPath The path of the page that shows a sheet or a game file.
 * @property {string} apiPath The call that stores one.
 * @property {(answer: any) => unknown} onAdded Is given the answer to that call.
 * @property {(file: Blob) => unknown} takeCopyIn
 * @property {(failure: Failure | null) => void} showFailure Says why there is nothing to show.
 */

/**
 * The pairs of the query by which a file is read.
 * @typedef {[string, string][]} Choices
 */

/**
 * The file that the dialog is about.
 * @typedef {object} Brought
 * @property {Blob} file
 * @property {boolean} isCopy
 * @property {Choices[]} history The choices after each change. The last are the present ones.
 * @property {Choices | null} shown The choices that the dialog shows.
 */

/** @type {Destination} */
let destination;

/** @type {Brought | null} */
let brought = null;

/**
 * Resolves once the latest choices have been drawn or refused.
 * @type {Promise<unknown>}
 */
let drawing = Promise.resolve();

/**
 * Resolves once the browser has left the entry of its history that the dialog made.
 * @type {Promise<unknown>}
 */
let goingBack = Promise.resolve();

let isAdding = false;

function dialog() {
  return findRequired("#preview", HTMLDialogElement);
}

function content() {
  return findRequired("#preview-content", HTMLElement, dialog());
}

/**
 * The present choices about a file.
 * @param {Brought} about
 */
function choicesOf(about) {
  return about.history[about.history.length - 1];
}

/**
 * Shows `reason` at the top of the dialog, or clears that place if it is empty.
 * @param {string} reason
 */
function warn(reason) {
  findRequired(".warning", HTMLElement, dialog()).textContent = reason;
}

/**
 * Marks the dialog as waiting for an answer, during which its buttons do nothing.
 * @param {boolean} isWaiting
 */
function showWaiting(isWaiting) {
  if (isWaiting) {
    dialog().setAttribute("aria-busy", "true");
  } else {
    dialog().removeAttribute("aria-busy");
  }
}

function isWaiting() {
  return dialog().hasAttribute("aria-busy");
}

/** Makes each field show what was drawn for it, but for one in which somebody is typing. */
function resetFields() {
  for (const field of findAll("input, option", content())) {
    if (field instanceof HTMLOptionElement) {
      field.selected = field.defaultSelected;
    } else if (field instanceof HTMLInputElement && field !== document.activeElement) {
      field.value = field.defaultValue;
    }
  }
}

/**
 * Has the file read under its present choices, and shows what was understood.
 * @param {Brought} about
 */
async function draw(about) {
  const choices = choicesOf(about);
  findRequired("#undo-choice", HTMLButtonElement).disabled = about.history.length === 1;
  showWaiting(true);
  const query = new URLSearchParams(choices);
  const outcome = await tryPost(`${destination.previewPath}?${query}`, about.file);
  if (about !== brought || choices !== choicesOf(about)) {
    return;
  }
  showWaiting(false);

  if (outcome.ok) {
    about.shown = choices;
    warn("");
    morph(content(), parseElement(outcome.answer));
    resetFields();
  } else if (about.shown) {
    warn(outcome.failure.reason);
  } else {
    await close();
    destination.showFailure(outcome.failure);
  }
}

/**
 * Changes the choices, and shows what comes of that.
 * @param {Brought} about
 * @param {(choices: Choices) => Choices} change
 */
function choose(about, change) {
  about.history.push(change(choicesOf(about)));
  drawing = draw(about);
}

/**
 * Adds the pair of a `button` to the choices, or takes it out.
 * @param {Brought} about
 * @param {HTMLButtonElement} button
 */
async function chooseByButton(about, { name, value, dataset }) {
  choose(about, (choices) => {
    const others = choices.filter(([key, given]) => key !== name || given !== value);
    return "choose" in dataset ? [...others, [name, value]] : others;
  });
  const chosen = choicesOf(about);
  await drawing;
  // Unlike a field, a button leaves no sign of a choice that failed, so that is not kept.
  if (choicesOf(about) === chosen && about.shown !== chosen) {
    about.history.pop();
  } else if (name === "page") {
    dialog().scrollTo(0, 0);
  }
}

/**
 * Lists what the copy in `file` holds.
 * @param {Blob} file
 */
async function drawCopy(file) {
  const { tables, rules, grades, mistakes, puzzles } = await readCopy(file);
  const lines = tables.map(labelOf).filter((label) => label !== "");
  if (rules.length > 0) {
    lines.push(`${translate("preview-copy-rules")} ${rules.length}`);
  }
  if (grades.length + mistakes.length + puzzles.length > 0) {
    lines.push(translate("preview-copy-trainer"));
  }
  const template = findRequired("#copy-preview", HTMLTemplateElement);
  content().replaceWith(template.content.cloneNode(true));
  find(".copied", content())?.append(...lines.map((line) => create("li", {}, line)));
}

/**
 * Opens the dialog on `file`.
 * @param {Blob} file
 */
async function show(file) {
  const isCopy = await looksLikeCopy(file);
  await goingBack;
  /** @type {Choices} */
  const choices = [["game", dialog().dataset.game ?? ""]];
  brought = { file, isCopy, history: [choices], shown: null };

  destination.showFailure(null);
  warn("");
  showWaiting(false);
  findRequired("#undo-choice", HTMLElement).hidden = isCopy;
  content().replaceChildren(create("p", {}, translate("preview-reading")));
  dialog().showModal();
  // With an entry of its own in the history, Back closes the dialog and stays on the page.
  history.pushState({ preview: true }, "");
  // Only what is inside a modal dialog can lie over it, as the shield against a second tap must.
  dialog().append(findRequired("#overlay", HTMLElement));
  await (isCopy ? drawCopy(file) : draw(brought));
}

/**
 * Stores the games that the dialog shows.
 * @param {Brought} about
 */
async function add(about) {
  // If the last choice was refused or lost, what is shown is not what would be added.
  if (about.shown !== choicesOf(about)) {
    await draw(about);
    return;
  }
  const query = new URLSearchParams(about.shown);
  const version = content().dataset.version;
  if (version) {
    query.set("version", version);
  }
  showWaiting(true);
  const outcome = await tryCall("POST", `${destination.apiPath}?${query}`, about.file);
  if (outcome.ok) {
    await finish();
    destination.onAdded(outcome.answer);
  } else if (about === brought) {
    // The book may have changed, or have got the games although its answer was lost.
    await draw(about);
    warn(outcome.failure.reason);
  } else {
    destination.showFailure(outcome.failure);
  }
}

/** Closes the dialog, and resolves once the page can be left. */
function close() {
  if (!brought) {
    return goingBack;
  }
  brought = null;
  dialog().close();
  document.body.append(findRequired("#overlay", HTMLElement));
  if (history.state?.preview) {
    goingBack = new Promise((resolve) => addEventListener("popstate", resolve, { once: true }));
    history.back();
  }
  return goingBack;
}

function finish() {
  findRequired("#paste", HTMLFormElement).reset();
  return close();
}

/**
 * Stores what is shown.
 * @param {HTMLElement} button
 */
async function accept(button) {
  const about = brought;
  const label = button.textContent;
  // A tap on the button ends the typing of a name, which is then still being drawn.
  await drawing;
  const isAsTapped = button.textContent === label && !button.hasAttribute("disabled");
  if (!about || about !== brought || !isAsTapped || isAdding) {
    return;
  }
  if (about.isCopy) {
    await finish();
    destination.takeCopyIn(about.file);
    return;
  }
  isAdding = true;
  await add(about);
  isAdding = false;
}

/**
 * Shows the file that was picked in `field`.
 * @param {HTMLInputElement} field
 */
async function showPicked(field) {
  const picked = field.files?.[0];
  if (!picked) {
    return;
  }
  // The bytes are kept, because a file that is saved again meanwhile can no longer be read.
  const bytes = await picked.arrayBuffer().catch(() => null);
  // An emptied field reports a change even if the same file is picked again.
  field.value = "";
  if (bytes) {
    await show(new Blob([bytes]));
  } else {
    destination.showFailure({ reason: translate("preview-file-unreadable") });
  }
}

function handleChoices() {
  on("click", "#preview :is([data-choose], [data-withdraw])", (button) => {
    if (brought && !isWaiting()) {
      chooseByButton(brought, /** @type {HTMLButtonElement} */ (button));
    }
  });

  on("change", "#preview :is(input, select)", (field) => {
    const { name, value } = /** @type {HTMLInputElement} */ (field);
    if (brought) {
      choose(brought, (choices) => [...choices.filter(([key]) => key !== name), [name, value]]);
    }
  });

  on("focusin", '#preview [type="date"]', (field) => field.setAttribute("max", today()));

  on("click", "#undo-choice", () => {
    if (brought && brought.history.length > 1) {
      brought.history.pop();
      drawing = draw(brought);
    }
  });
}

/**
 * Makes the page's control for files and its form for pasted cells work, if it has them.
 * @param {Destination} where
 */
export function handleFiles(where) {
  destination = where;
  on("change", "#upload", (field) => showPicked(/** @type {HTMLInputElement} */ (field)));
  onSubmit("#paste", (form) => {
    show(new Blob([findRequired("textarea", HTMLTextAreaElement, form).value]));
  });
  handleChoices();
  on("click", "#accept", accept);
  on("click", "#close-preview", close);
  addEventListener("popstate", close);
  // Escape closes it too. The event comes late, by when the next file may be on show.
  find("#preview")?.addEventListener("close", () => {
    if (!dialog().open) {
      close();
    }
  });
}
