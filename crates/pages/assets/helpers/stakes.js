// The fields for money, which a form has only while its game is played for that.

import { find, on } from "./dom.js";

export function showStakes() {
  const list = find('[name="play_for"]');
  const money = find("#money");
  if (list instanceof HTMLSelectElement && money instanceof HTMLFieldSetElement) {
    money.hidden = list.value !== "money";
    // A hidden field with a slip in it must not hold the form up.
    money.disabled = money.hidden;
  }
}

on("change", '[name="play_for"]', showStakes);
