// A form's fields as the API takes them.

/** Fields that the API takes as something other than text. @type {Record<string, (text: string) => unknown>} */
const TYPED = {
  timer: Number,
  chip_value: (text) => Math.round(100 * Number(`0${text.trim().replace(",", ".")}`)),
  returning: Boolean,
  out: Boolean,
  children: Boolean,
  deal_in: Boolean,
};

/** @param {HTMLFormElement} form @returns {(HTMLInputElement | HTMLSelectElement)[]} */
export function fields(form) {
  return [...form.elements].flatMap((field) =>
    (field instanceof HTMLInputElement || field instanceof HTMLSelectElement) && field.name
      ? [field]
      : [],
  );
}

/**
 * A field named `rules.chips` goes into `rules`.
 * @param {HTMLFormElement} form @returns {Record<string, any>}
 */
export function values(form) {
  /** @type {Record<string, any>} */
  const body = {};
  for (const field of fields(form)) {
    const checked = field instanceof HTMLInputElement && field.checked;
    if (field.type === "radio" && !checked) continue;
    const value = field.type === "checkbox" ? checked : (TYPED[field.name] ?? String)(field.value);
    if (field.name.startsWith("rules."))
      (body.rules ??= {})[field.name.slice("rules.".length)] = value;
    else body[field.name] = value;
  }
  return body;
}

// A field that is folded away cannot show why it is invalid.
document.addEventListener(
  "invalid",
  ({ target }) => {
    for (const folded of document.querySelectorAll("details"))
      folded.open ||= folded.contains(/** @type {Node} */ (target));
  },
  true,
);
