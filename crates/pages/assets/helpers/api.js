// Calls to the JSON API, and requests for HTML.

import { send } from "../link.js";
import { toast, translate } from "./messages.js";

/**
 * Why a call failed. The `reason` is a sentence for the player, and the `code` is the API's name
 * for it. There is no code when no answer came. A `refusal` is the status of an answer that would
 * be given again, so without one it is worth trying later.
 * @typedef {{ reason: string, code?: string, refusal?: number }} Failure
 */

/**
 * What came of a request: what answered it, or why it failed.
 * @typedef {{ ok: true, answer: any, failure?: undefined }
 *   | { ok: false, answer?: undefined, failure: Failure }} Outcome
 */

/** What a busy server answers, or a proxy whose server is restarting. */
const PASSING_STATUSES = [408, 429, 502, 503, 504];

/**
 * Calls the API, and returns the outcome without showing anything.
 * @param {string} method
 * @param {string} path The path after `/api/`.
 * @param {unknown} [body] A blob is sent as it is, and anything else as JSON.
 * @returns {Promise<Outcome>}
 */
export function tryCall(method, path, body) {
  const content = body instanceof Blob ? body : JSON.stringify(body);
  return outcomeOf(send(method, `/api/${path}`, content), (response) => {
    return response.status === 204 ? {} : response.json();
  });
}

/**
 * Sends `file` to the page at `path`. The answer is HTML.
 * @param {string} path
 * @param {Blob} file
 * @returns {Promise<Outcome>}
 */
export function tryPost(path, file) {
  return outcomeOf(send("POST", path, file), (response) => response.text());
}

/**
 * Asks for the page at `path`. The answer is HTML.
 * @param {string} path
 * @returns {Promise<Outcome>}
 */
export function tryGet(path) {
  return outcomeOf(send("GET", path), (response) => response.text());
}

/**
 * Waits for the response to a request, and has `read` make the answer of one that succeeded.
 * @param {Promise<Response>} sending
 * @param {(response: Response) => unknown} read
 * @returns {Promise<Outcome>}
 */
async function outcomeOf(sending, read) {
  let refusal;
  try {
    const response = await sending;
    if (response.ok) {
      return { ok: true, answer: await read(response) };
    }
    refusal = PASSING_STATUSES.includes(response.status) ? undefined : response.status;
    const problem = await response.json();
    return { ok: false, failure: { reason: problem.detail, code: problem.code, refusal } };
  } catch (error) {
    // There was no answer, or only a proxy's own page. Anything else would show in the console.
    console.warn(error);
    return { ok: false, failure: { reason: translate("offline"), refusal } };
  }
}

/**
 * Calls the API, and reports a failure to the player.
 * @param {string} method
 * @param {string} path The path after `/api/`.
 * @param {unknown} [body] A blob is sent as it is, and anything else as JSON.
 * @param {(failure: Failure) => void} report By default, the reason is shown in a toast.
 * @returns {Promise<any>} The answer, or null if the call failed.
 */
export async function call(method, path, body, report = (failure) => toast(failure.reason)) {
  const outcome = await tryCall(method, path, body);
  if (outcome.ok) {
    return outcome.answer;
  }
  report(outcome.failure);
  return null;
}
