// A deleted table, which its owner can bring back or erase.

import { call } from "../helpers/api.js";
import { askToConfirm } from "../helpers/calls.js";
import { base, find, on } from "../helpers/dom.js";
import { forgetTable } from "../memory/recent.js";

const code = find("[data-code]")?.dataset.code ?? "";

on("click", "#restore", async () => {
  if (await call("POST", `tables/${code}/restoration`)) {
    location.reload();
  }
});

on("click", "#erase", async (button) => {
  if (askToConfirm(button) && (await call("DELETE", `tables/${code}?erase=true`))) {
    forgetTable(code);
    location.replace(`${base}/`);
  }
});
