// The card to print.

import { on } from "../helpers/dom.js";

on("click", "#print", () => print());
