// Buttons and forms that name a call to their table, such as `data-call="PATCH seats/2"`.

import { call, tryCall } from "./api.js";
import { find, findAll, on } from "./dom.js";
import { formValues, onSubmit } from "./forms.js";
import { toast } from "./messages.js";
import { today } from "./time.js";

/**
 * Is told of a call that succeeded: the element that made it, and the API's answer.
 * @typedef {(element: HTMLElement, answer: any) => unknown} CallListener
 */

/** @type {CallListener[]} */
const listeners = [];

let seatChangedAt = 0;

/**
 * Calls `listener` after each successful call that an element makes.
 * @param {CallListener} listener
 */
export function afterCall(listener) {
  listeners.push(listener);
}

/** The time since this page last asked to change a seat. */
export function millisecondsSinceSeatChange() {
  return Date.now() - seatChangedAt;
}

/**
 * Asks the question in an element's `data-confirm`, if it has one, and tells whether to go ahead.
 * @param {HTMLElement} element
 * @param {Record<string, unknown>} fields The values for the names in braces in the question.
 */
export function askToConfirm(element, fields = {}) {
  const template = element.dataset.confirm;
  if (!template) {
    return true;
  }
  return confirm(fillIn(template, fields));
}

/**
 * Puts the values of `fields` in place of the names in braces in `template`.
 * @param {string} template
 * @param {Record<string, unknown>} fields
 */
function fillIn(template, fields) {
  return template.replace(/{(\w+)}/g, (whole, name) => String(fields[name] ?? whole));
}

/**
 * The version of the table from which `element` was drawn. It is sent with what the element asks
 * for, so that nothing is done to a table that the player has not seen.
 * @param {HTMLElement} element
 */
export function drawnVersion(element) {
  return Number(element.closest("[data-version]")?.getAttribute("data-version"));
}

/**
 * The API path for an element's call.
 * @param {HTMLElement} element
 * @param {string} resource The path below the table's own, which may be empty.
 */
function callPath(element, resource) {
  let path = `tables/${find("[data-code]")?.dataset.code}`;
  if (resource) {
    path += `/${resource}`;
  }
  // Sitting down depends on nothing that the page shows, and a whole party may do it at once.
  if (resource !== "seats") {
    path += `?version=${drawnVersion(element)}`;
  }
  return path;
}

/**
 * Asks whether the player whom `form` renames is whoever has the name `to` in the record book, and
 * if so joins the two.
 * @param {HTMLElement} form
 * @param {string} to
 * @returns {Promise<any>} The answer, or null if they are not joined.
 */
async function offerToJoin(form, to) {
  const { joinFrom: from, joinQuestion = "" } = form.dataset;
  if (!confirm(fillIn(joinQuestion, { from, to }))) {
    return null;
  }
  return call("POST", callPath(form, "merges"), { from, to });
}

/**
 * Whether `form` renames a player, and may offer to join them with whoever has this `name`. Two who
 * both have a seat are two people.
 * @param {HTMLElement} form
 * @param {string} name
 */
function canJoin(form, name) {
  const isSeated = findAll("[data-join-from]").some(
    (other) => other.dataset.joinFrom?.toLowerCase() === name.trim().toLowerCase(),
  );
  return "joinFrom" in form.dataset && !isSeated;
}

/**
 * Makes the call of `element`. If it is refused because a name is in the table's records already,
 * this asks whether that is the same person.
 * @param {HTMLElement} element
 * @param {string} method
 * @param {string} path
 * @param {Record<string, unknown>} body
 * @returns {Promise<any>} The answer, or null if the call failed.
 */
async function callAskingAboutNames(element, method, path, body) {
  const outcome = await tryCall(method, path, body);
  if (outcome.ok) {
    return outcome.answer;
  }
  const { code, reason } = outcome.failure;
  if (code === "name-taken" && canJoin(element, String(body.name))) {
    return offerToJoin(element, String(body.name));
  }
  if (code !== "name-has-history") {
    toast(reason);
    return null;
  }
  if (!confirm(reason)) {
    return null;
  }
  return call(method, path, { ...body, returning: true });
}

/**
 * Makes the call that `element` names, unless its last one is still on its way.
 * @param {HTMLElement} element
 * @param {Record<string, unknown>} body
 */
export async function makeCall(element, body) {
  if (element.getAttribute("aria-busy")) {
    return;
  }
  const [method, resource = ""] = element.dataset.call?.split(" ") ?? [];
  if (resource === "rounds") {
    body.date = today();
  }
  if (resource.startsWith("seats/")) {
    seatChangedAt = Date.now();
  }

  element.setAttribute("aria-busy", "true");
  const answer = await callAskingAboutNames(element, method, callPath(element, resource), body);
  element.removeAttribute("aria-busy");
  if (!answer) {
    return;
  }
  for (const listener of listeners) {
    listener(element, answer);
  }
}

on("click", "button[data-call]", (button) => {
  if (askToConfirm(button)) {
    makeCall(button, JSON.parse(button.dataset.body ?? "{}"));
  }
});

onSubmit("form[data-call]", (form) => {
  const fields = formValues(form);
  if (askToConfirm(form, fields)) {
    makeCall(form, fields);
  }
});
