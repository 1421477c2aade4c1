// The controls that make a move with a tap. Each passes its move to the outbox.

import { askToConfirm, drawnVersion } from "../helpers/calls.js";
import { find, isDisplayed, on } from "../helpers/dom.js";
import { formValues, onSubmit } from "../helpers/forms.js";
import { outbox, showing, table } from "./current.js";
import { typing } from "./keypad.js";
import { closePanel } from "./panel.js";

/** Taps the Roll button, if it is displayed. */
export function tapRoll() {
  const button = find("#roll");
  if (button && isDisplayed(button)) {
    button.click();
  }
}

on("click", "[data-move]", (button) => {
  // While dice tumble, the table's buttons are still those from before the throw.
  if (showing.tumblingDice && table.contains(button)) {
    return;
  }
  const version = drawnVersion(button);
  if (!askToConfirm(button)) {
    return;
  }
  if ("close" in button.dataset) {
    closePanel();
  }
  if (button.dataset.move === "undo" && typing.undoUnsentTotal()) {
    return;
  }
  outbox.tap(button.dataset.move ?? "", version, { thenRoll: "thenRoll" in button.dataset });
});

// The dice on the felt can be picked up and thrown, as a child will expect.
on("click", "#tray", tapRoll);

// The form that adjusts a score has one button that adds points and one that takes them off. The
// oldest browsers do not say which of them submitted it, so the click leaves its sign on the form.
on("click", "#adjust button", (button) => {
  const sign = button.getAttribute("value") ?? "";
  button.closest("form")?.setAttribute("data-sign", sign);
});

onSubmit("#adjust", async (form) => {
  const { seat, points } = formValues(form);
  const move = `adjust ${seat} ${form.dataset.sign}${points}`;
  const isMade = await outbox.tap(move, drawnVersion(form));
  if (isMade) {
    closePanel();
  }
});

// The form has a field for each seat's place, in the order of the seats.
onSubmit("#places", async (form) => {
  const places = Object.values(formValues(form));
  const isMade = await outbox.tap(`places ${places.join(" ")}`, drawnVersion(form));
  if (isMade) {
    closePanel();
  }
});
