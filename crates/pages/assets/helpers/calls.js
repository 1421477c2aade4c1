// Buttons and forms that name a call to their table, such as `data-call="PATCH seats/2"`.

import { call } from "./api.js";
import { on, one, toast, today } from "./dom.js";
import { values } from "./forms.js";

/**
 * Asks an element's question, if it has one. A form's question names its `fields` in braces.
 * @param {HTMLElement} element @param {Record<string, unknown>} fields @returns {boolean}
 */
export const confirmed = ({ dataset }, fields = {}) =>
  !dataset.confirm ||
  confirm(dataset.confirm.replace(/{(\w+)}/g, (whole, name) => String(fields[name] ?? whole)));

/** @param {HTMLElement} element @returns {string} the version of the table that it was drawn from */
export const seenAt = (element) =>
  /** @type {HTMLElement} */ (element.closest("[data-version]")).dataset.version ?? "";

/** When this page last changed a seat. */
export let calledAt = 0;

/**
 * Makes an element's call. Once that has succeeded, the document gets a `called` event.
 * @param {HTMLElement} element @param {Record<string, unknown>} body
 */
export async function act(element, body) {
  if (element.getAttribute("aria-busy")) return;
  const [method, path] = element.dataset.call?.split(" ") ?? [];
  // Sitting down is about nothing on the page, and a whole party may do it at once.
  const seen = path === "seats" ? "" : `?version=${seenAt(element)}`;
  const url = `tables/${one("[data-code]")?.dataset.code}${path ? `/${path}` : ""}${seen}`;
  if (path === "rounds") body.date = today();
  let again = false;
  /** @param {string} reason @param {string} [code] */
  const refused = (reason, code) =>
    code === "name-has-history" ? (again = confirm(reason)) : toast(reason);
  element.setAttribute("aria-busy", "true");
  if (path?.startsWith("seats/")) calledAt = Date.now();
  let answer = await call(method, url, body, refused);
  if (again) answer = await call(method, url, { ...body, returning: true });
  element.removeAttribute("aria-busy");
  if (answer) document.dispatchEvent(new CustomEvent("called", { detail: { element, answer } }));
}

on(
  "click",
  "button[data-call]",
  (button) => confirmed(button) && act(button, JSON.parse(button.dataset.body ?? "{}")),
);
on("submit", "form[data-call]", (form, event) => {
  event.preventDefault();
  const fields = values(/** @type {HTMLFormElement} */ (form));
  if (confirmed(form, fields)) act(form, fields);
});
