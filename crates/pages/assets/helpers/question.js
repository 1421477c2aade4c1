// Asking a question in a dialog whose form has a button for each answer.

/**
 * Shows `dialog` until it is answered.
 * @param {HTMLDialogElement} dialog
 * @returns {Promise<string>} The value of the button that was pressed. It is empty for "Cancel".
 */
export function ask(dialog) {
  // Escape closes a dialog without setting this.
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue), { once: true });
  });
}
