// The page that says why another cannot be shown.

import { exists } from "../helpers/dom.js";
import { here } from "../link.js";
import { forgetTable } from "../memory/recent.js";

// The page asks for another code only when there is no table with the one in its path.
if (exists("input.code")) {
  const code = here.path.split("/")[2] ?? "";
  forgetTable(code.toUpperCase());
}
