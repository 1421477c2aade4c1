// The table's page. The server draws the table, and the scripts know no rules.
//
// A move goes from a control (table/moves.js, table/keypad.js or table/corrections.js) through
// table/outbox.js to the server. The new drawing comes back to every screen through link.js, and
// table/updates.js shows it. This module connects the page, and handles what changes who can reach
// the table or which table this is.

import { call } from "../helpers/api.js";
import { afterCall } from "../helpers/calls.js";
import { base, on } from "../helpers/dom.js";
import { handleHostLink } from "../helpers/host-link.js";
import { toast, translate } from "../helpers/messages.js";
import { handlePlayAlone } from "../helpers/play-alone.js";
import { follow, send } from "../link.js";
import { noteDeleted } from "../memory/recent.js";
import "../table/corrections.js";
import { code, isMember } from "../table/current.js";
import { showFirstDrawing } from "../table/drawing.js";
import "../table/moves.js";
import "../table/order.js";
import { refreshPanel } from "../table/panel.js";
import "../table/settings.js";
import "../table/turns.js";
import { receive } from "../table/updates.js";

showFirstDrawing();
const reconnect = follow(receive);

/**
 * Asks a server that only its own computer reaches to let phones in.
 * @param {HTMLElement} button Its `data-phones` may name the address that they should use.
 */
async function letPhonesJoin(button) {
  const address = button.dataset.phones;
  const query = address ? `?address=${encodeURIComponent(address)}` : "";
  const response = await send("POST", `/phones${query}`).catch(() => null);
  if (!response?.ok) {
    const problem = await response?.json();
    toast(problem?.detail ?? translate("offline"));
    return;
  }
  // The invitation is drawn again, with the address that works.
  reconnect();
  refreshPanel();
}

/** Opens a table of this device's own from the table's copy, which anybody can download. */
async function copyTable() {
  const response = await send("GET", `/api/tables/${code}/copy`).catch(() => null);
  if (!response?.ok) {
    toast(translate("offline"));
    return;
  }
  const copy = await call("POST", "copies", await response.blob());
  if (copy) {
    location.href = `${base}/t/${copy.code}`;
  }
}

afterCall((element, answer) => {
  const isTableDeleted = element.dataset.call === "DELETE";
  if (isTableDeleted) {
    noteDeleted(code);
    location.replace(`${base}/`);
  } else if (answer.token && !isMember()) {
    // The connection was made without the token, so it still gets a spectator's drawings.
    reconnect();
  }
});

on("click", "[data-phones]", letPhonesJoin);
on("click", "#copy-table", copyTable);
handlePlayAlone();
handleHostLink(code, reconnect);
