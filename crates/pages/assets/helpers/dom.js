// Small helpers for the page and for what this device remembers.

/** @param {string} selector @param {ParentNode} within @returns {HTMLElement | null} */
export const one = (selector, within = document) => within.querySelector(selector);

/** @param {string} selector @param {ParentNode} within @returns {HTMLElement[]} */
export const all = (selector, within = document) =>
  /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);

export const root = document.documentElement;

/** What stands before every path on this server. */
export const base = root.dataset.base ?? "";

/** Whether there is no server, and this device keeps the tables itself. */
export const isApp = "app" in root.dataset;

/**
 * Handles an event on whatever matches `selector`, now or later.
 * @param {string} type @param {string} selector @param {(target: HTMLElement, event: Event) => unknown} handle
 */
export function on(type, selector, handle) {
  document.addEventListener(type, (event) => {
    const target = event.target instanceof Element && event.target.closest(selector);
    if (target instanceof HTMLElement) handle(target, event);
  });
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Partial<HTMLElementTagNameMap[Tag]>} properties @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** @param {string} html markup from the server @returns {HTMLElement} */
export const parse = (html) =>
  /** @type {HTMLElement} */ (make("template", { innerHTML: html }).content.firstElementChild);

/** @param {string} key @returns {string} the message, in the page's language */
export const word = (key) => one(`[data-word="${key}"]`)?.textContent ?? key;

/** @param {number} milliseconds @returns {Promise<void>} */
export const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

let toastTimer = 0;

/** @param {string} text shown for a few seconds @param {boolean} sticky or until it is tapped */
export function toast(text, sticky = false) {
  const box = one("#toast");
  if (!box) return;
  box.textContent = text;
  box.classList.toggle("sticky", sticky);
  box.onclick = () => box.replaceChildren();
  clearTimeout(toastTimer);
  if (!sticky) toastTimer = setTimeout(() => box.replaceChildren(), 2500 + 45 * text.length);
}

/** @param {Element} button @param {boolean} pressed */
export const showPressed = (button, pressed) =>
  button.setAttribute("aria-pressed", String(pressed));

/** Downloads a file that the page has made. @param {Blob} file @param {string} name */
export function save(file, name) {
  make("a", { href: URL.createObjectURL(file), download: name }).click();
}

/** Attributes that the scripts or the user own, and that an update leaves alone. */
const OWN = new Set(["style", "open", "data-laid", "aria-busy"]);

/** @param {Node} a @param {Node} b @returns {boolean} */
const alike = (a, b) =>
  a.nodeName === b.nodeName && (!(a instanceof Element) || a.id === /** @type {Element} */ (b).id);

/**
 * Makes `old` look like `next` while keeping its nodes, and with them focus, scrolling and what has been typed.
 * The children of an element marked `data-keep` belong to the scripts.
 * @param {Node} old @param {Node} next
 */
export function morph(old, next) {
  if (!(old instanceof Element && next instanceof Element)) {
    if (old.nodeValue !== next.nodeValue) old.nodeValue = next.nodeValue;
    return;
  }
  for (const name of old.getAttributeNames())
    if (!next.hasAttribute(name) && !OWN.has(name)) old.removeAttribute(name);
  for (const { name, value } of next.attributes)
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  if (next.hasAttribute("data-keep")) return;
  /** @type {Node[]} */
  const spare = [...old.childNodes];
  const children = [...next.childNodes].map((child) => {
    const place = spare.findIndex((candidate) => alike(candidate, child));
    const [match] = place < 0 ? [] : spare.splice(place, 1);
    if (match) morph(match, child);
    return match ?? child;
  });
  for (const node of spare) old.removeChild(node);
  children.forEach((child, place) => {
    if (old.childNodes[place] !== child) old.insertBefore(child, old.childNodes[place] ?? null);
  });
}

/**
 * @template T
 * @param {string} key @param {T} fallback also for a browser that allows no storage @returns {T}
 */
export function recall(key, fallback) {
  try {
    return JSON.parse(localStorage.getItem(`dicecup-${key}`) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

/** @param {string} key @param {unknown} value */
export function remember(key, value) {
  try {
    localStorage.setItem(`dicecup-${key}`, JSON.stringify(value));
  } catch {
    // Without storage the device only forgets; play goes on.
  }
}

/** @returns {string} this device's own day, as 2026-03-08 */
export const today = () => new Date().toLocaleDateString("sv");
