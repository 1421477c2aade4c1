// Nobody scrolls a TV, and its print has a least size. So what does not fit takes turns.

import { findAll } from "../helpers/dom.js";

const TURN_MS = 3000;

function showNextParts() {
  for (const box of findAll(".tv :is(#sentence, .others)")) {
    const isAtEnd = box.scrollTop + box.clientHeight >= box.scrollHeight - 1;
    box.scrollTop = isAtEnd ? 0 : box.scrollTop + box.clientHeight;
  }
}

setInterval(showNextParts, TURN_MS);
