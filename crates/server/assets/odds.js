// The odds page: another game has other house rules, so its form is fetched afresh.

import { on } from "./dom.js";

on("change", "select[name$='game']", (field) => field.closest("form")?.submit());
