// Finding, making and listening to elements.

export const root = document.documentElement;

/** What stands before every path on this site. */
export const base = root.dataset.base ?? "";

/** Whether this is the app, where there is no server and the device keeps the tables itself. */
export const isApp = "app" in root.dataset;

/**
 * Finds the first element that matches `selector`.
 * @param {string} selector
 * @param {ParentNode} within
 * @returns {HTMLElement | null}
 */
export function find(selector, within = document) {
  return within.querySelector(selector);
}

/**
 * Finds every element that matches `selector`.
 * @param {string} selector
 * @param {ParentNode} within
 * @returns {HTMLElement[]}
 */
export function findAll(selector, within = document) {
  return /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);
}

/**
 * Finds an element of the class `type` that the page always has, and throws if it is missing.
 * @template {HTMLElement} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} within
 * @returns {T}
 */
export function findRequired(selector, type, within = document) {
  const element = within.querySelector(selector);
  if (!(element instanceof type)) {
    throw new Error(`The page has no ${type.name} at ${selector}`);
  }
  return element;
}

/**
 * Tells whether any element matches `selector`.
 * @param {string} selector
 * @param {ParentNode} within
 */
export function exists(selector, within = document) {
  return within.querySelector(selector) !== null;
}

/**
 * Tells whether `element` is displayed, and not hidden by a style or an attribute.
 * @param {HTMLElement} element
 */
export function isDisplayed(element) {
  return element.offsetParent !== null;
}

/**
 * Handles events on whatever matches `selector`, including elements that are added later.
 * @param {string} type
 * @param {string} selector
 * @param {(element: HTMLElement, event: Event) => unknown} handle
 */
export function on(type, selector, handle) {
  document.addEventListener(type, (event) => {
    if (!(event.target instanceof Element)) {
      return;
    }
    const element = event.target.closest(selector);
    if (element instanceof HTMLElement) {
      handle(element, event);
    }
  });
}

/**
 * Makes an element with the given properties and children.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function create(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * Parses markup from the server, and returns its first element.
 * @param {string} html
 */
export function parseElement(html) {
  const template = create("template", { innerHTML: html });
  return /** @type {HTMLElement} */ (template.content.firstElementChild);
}

/**
 * Parses a whole page from the server, so that parts can be taken from it.
 * @param {string} html
 */
export function parsePage(html) {
  return parseElement(`<div>${html}</div>`);
}

/**
 * Shows whether a toggle button is pressed.
 * @param {Element} button
 * @param {boolean} isPressed
 */
export function showPressed(button, isPressed) {
  button.setAttribute("aria-pressed", String(isPressed));
}

/**
 * Splits a list that an attribute holds with spaces between its items.
 * @param {string | undefined} list
 */
export function splitList(list = "") {
  return list.split(" ").filter((item) => item !== "");
}

/**
 * Sets a custom property on `element` for each of `lengths`, which are in pixels.
 * @param {HTMLElement} element
 * @param {Record<string, number>} lengths
 */
export function setLengths(element, lengths) {
  for (const [name, pixels] of Object.entries(lengths)) {
    element.style.setProperty(`--${name}`, `${pixels.toFixed(1)}px`);
  }
}
