// The trainer's card, which is made to be printed.

import { on } from "../helpers/dom.js";

on("click", "#print", () => print());
