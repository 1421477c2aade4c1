// Updating a part of the page in place.

/** Attributes that the scripts or the player set, and that an update does not remove. */
const LOCAL_ATTRIBUTES = new Set(["style", "open", "data-laid", "aria-busy"]);

/**
 * Makes `current` look like `next` while keeping its nodes, and with them the focus, the scroll
 * position and what has been typed. The children of an element that is marked `data-keep` belong
 * to the scripts, and are left alone.
 * @param {Node} current
 * @param {Node} next
 */
export function morph(current, next) {
  if (current instanceof Element && next instanceof Element) {
    morphAttributes(current, next);
    if (!next.hasAttribute("data-keep")) {
      morphChildren(current, next);
    }
  } else if (current.nodeValue !== next.nodeValue) {
    current.nodeValue = next.nodeValue;
  }
}

/**
 * Gives `current` the attributes of `next`.
 * @param {Element} current
 * @param {Element} next
 */
function morphAttributes(current, next) {
  for (const name of current.getAttributeNames()) {
    if (!next.hasAttribute(name) && !LOCAL_ATTRIBUTES.has(name)) {
      current.removeAttribute(name);
    }
  }
  for (const { name, value } of next.attributes) {
    if (current.getAttribute(name) !== value) {
      current.setAttribute(name, value);
    }
  }
}

/**
 * Gives `current` the children of `next`, reusing its own wherever one matches.
 * @param {Element} current
 * @param {Element} next
 */
function morphChildren(current, next) {
  /** @type {Node[]} */
  const unused = [...current.childNodes];
  /** @type {Node[]} */
  const children = [];
  for (const wanted of [...next.childNodes]) {
    const index = unused.findIndex((candidate) => canBecome(candidate, wanted));
    if (index < 0) {
      children.push(wanted);
    } else {
      const match = unused[index];
      unused.splice(index, 1);
      morph(match, wanted);
      children.push(match);
    }
  }

  for (const node of unused) {
    current.removeChild(node);
  }
  for (const [index, child] of children.entries()) {
    // Inserting a node takes its focus away, so one that is in its place is not touched.
    const occupant = current.childNodes[index] ?? null;
    if (occupant !== child) {
      current.insertBefore(child, occupant);
    }
  }
}

/**
 * Tells whether `node` is of the same kind as `wanted`, and has the same id.
 * @param {Node} node
 * @param {Node} wanted
 */
function canBecome(node, wanted) {
  if (node.nodeName !== wanted.nodeName) {
    return false;
  }
  return !(node instanceof Element) || node.id === /** @type {Element} */ (wanted).id;
}
