// The page that says why another cannot be shown.

import { one } from "../helpers/dom.js";
import { here } from "../link.js";
import { replaceRecent } from "../memory/recent.js";

// It asks for another code only where there is no table with this one.
if (one("input.code")) replaceRecent(here.path.split("/")[2]?.toUpperCase() ?? "");
