// What an organiser types and ticks on a contest's page.

import { call, tryCall } from "./api.js";
import { draftOf, keepDraft } from "./contest-drafts.js";
import { find, findAll, findRequired, on } from "./dom.js";
import { onSubmit } from "./forms.js";
import { toast } from "./messages.js";
import { today } from "./time.js";

/** A number or a bullet at the start of a line, as a list that is pasted may have. */
const LIST_MARK = /^\s*(\d+[.)\t]|[-•*]\s)/;

/**
 * Reads the names in `text`: one to a line, or on a single line with commas between them. The
 * columns of a spreadsheet, such as first names and surnames, make one name.
 * @param {string} text
 */
function readNames(text) {
  const lines = text.trim().split("\n");
  const entries = lines.length > 1 ? lines : lines[0].split(/[,;]/);
  const names = entries.map((entry) =>
    entry
      .replace(LIST_MARK, "")
      .replace(/[\s,;]+/g, " ")
      .trim(),
  );
  return names.filter((name) => name !== "");
}

/**
 * Reads the figures that have been typed for the player in `row`.
 * @param {HTMLElement} row
 */
function readPlayer(row) {
  /** @type {Record<string, unknown>} */
  const player = { name: row.dataset.name };
  for (const field of /** @type {HTMLInputElement[]} */ (findAll("input", row))) {
    if (field.value !== "") {
      player[field.dataset.key ?? ""] = field.valueAsNumber;
    }
  }
  return player;
}

/**
 * Handles the organiser's forms for the contest of the table with `code`.
 * @param {string} code
 * @param {() => Promise<void>} refresh Shows the contest as it stands.
 */
export function handleContestForms(code, refresh) {
  const contest = `tables/${code}/contest`;

  /**
   * Sends what `form` holds. If it is refused, the form says why and keeps what was typed.
   * @param {HTMLFormElement} form
   * @param {[method: string, path: string, body: unknown]} request
   */
  async function send(form, ...request) {
    if (form.hasAttribute("aria-busy")) {
      return;
    }
    const warning = find(".warning", form);
    warning?.replaceChildren();
    form.setAttribute("aria-busy", "true");
    const outcome = await tryCall(...request);
    if (!outcome.ok && warning) {
      warning.append(outcome.failure.reason);
    } else if (!outcome.ok) {
      toast(outcome.failure.reason);
    }
    await refresh();
    form.removeAttribute("aria-busy");
    if (outcome.ok) {
      form.reset();
    }
    // Whoever tries again after a refusal means to replace what has come in meanwhile.
    if (form.dataset.table && (outcome.ok || outcome.failure.refusal)) {
      keepDraft(form);
    }
  }

  onSubmit("[data-table]", (form) => {
    const players = findAll("[data-name]", form).map(readPlayer);
    const { edit } = draftOf(form) ?? form.dataset;
    send(form, "POST", `${contest}/tables/${form.dataset.table}`, { players, edit, date: today() });
  });

  onSubmit("#enter", (form) => {
    const { value } = findRequired("textarea", HTMLTextAreaElement, form);
    send(form, "PATCH", contest, { present: readNames(value) });
  });

  onSubmit("#swap", (form) => {
    const lists = /** @type {HTMLSelectElement[]} */ (findAll("select", form));
    const swap = lists.map((list) => list.value);
    send(form, "PATCH", `${contest}/rounds/${form.dataset.round}`, { swap });
  });

  on("change", ".attendance input", async (element) => {
    const box = /** @type {HTMLInputElement} */ (element);
    await call("PATCH", contest, { [box.checked ? "present" : "absent"]: [box.value] });
    await refresh();
    box.checked = box.defaultChecked;
  });

  on("change", "#format [name]", async (element) => {
    const { name, value } = /** @type {HTMLInputElement} */ (element);
    await call("PATCH", contest, { [name]: name === "ranking" ? value : Number(value) });
    await refresh();
  });
}
