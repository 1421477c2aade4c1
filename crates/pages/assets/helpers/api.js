// Calls to the JSON API, and requests for a part of a page.

import { toast, word } from "./dom.js";
import { here, send } from "../link.js";

/**
 * Makes a call.
 * @param {string} method @param {string} path after `/api/` @param {unknown} [body]
 * @param {(reason: string, code?: string) => unknown} refused is told why not; by default, the reason is shown for a moment
 * @returns {Promise<any>} the answer, or null for a refusal
 */
export async function call(method, path, body, refused = (reason) => toast(reason)) {
  let reason, code;
  try {
    const response = await send(
      method,
      `/api/${path}`,
      body instanceof Blob ? body : JSON.stringify(body),
    );
    const answer = response.status === 204 ? {} : await response.json();
    if (response.ok) return answer;
    ({ detail: reason, code } = answer);
  } catch {
    reason = word("offline");
  }
  refused(reason, code);
  return null;
}

/**
 * @param {string} rest what follows this page's own path
 * @returns {Promise<string | null | undefined>} its HTML; null where it is refused, and undefined without an answer
 */
export function fragment(rest) {
  return send("GET", here.path + rest)
    .then((response) => (response.ok ? response.text() : null))
    .catch(() => undefined);
}
