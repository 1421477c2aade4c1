// Calls to the JSON API. The token travels in a cookie that scripts cannot read.

import { base, toast, word } from "./dom.js";

/**
 * Makes a call, and shows the reason if it is refused.
 * @param {string} method @param {string} path after `/api/` @param {unknown} [body]
 * @param {{ quiet?: boolean }} options
 * @returns {Promise<any>} the answer, or null for a refusal
 */
export async function call(method, path, body, { quiet = false } = {}) {
  let reason;
  try {
    const response = await fetch(`${base}/api/${path}`, {
      method,
      headers: { "content-type": body instanceof Blob ? "text/plain" : "application/json" },
      body: body instanceof Blob ? body : JSON.stringify(body),
      signal: AbortSignal.timeout(15_000),
    });
    const answer = response.status === 204 ? {} : await response.json();
    if (response.ok) return answer;
    reason = answer.detail;
  } catch {
    reason = word("offline");
  }
  if (!quiet) toast(reason);
  return null;
}
