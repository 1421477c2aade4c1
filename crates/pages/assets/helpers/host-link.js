// The private link that makes a device its table's host. Its key stands after the `#`, so it
// reaches no log on the way.

import { call } from "./api.js";
import { toast } from "./messages.js";

/**
 * Makes this device the host of the table with `code` whenever the address is such a link.
 * @param {string} code
 * @param {() => void} afterwards Shows the page as the host sees it.
 */
export function handleHostLink(code, afterwards) {
  async function useKey() {
    const key = /^#host=(.+)/.exec(location.hash)?.[1];
    if (!key) {
      return;
    }
    // The key must not be left in sight.
    history.replaceState(null, "", location.pathname + location.search);
    const answer = await call("POST", `tables/${code}/host-key/uses`, { key }, (failure) =>
      toast(failure.reason, { sticky: true }),
    );
    if (answer) {
      afterwards();
    }
  }
  addEventListener("hashchange", useKey);
  useKey();
}
