// Functions that run in a table's page, and each list one kind of fault in how it fits the screen.

/** Lists the parts of the table that lie on each other. */
export function findOverlaps() {
  const parts = `.seat, .slot, .board > *, .result, .steps, .others, .awards li, .paper > .scroll,
    .invitation, .legend, .sentence, .dock, .bar`;
  const found = [];

  function compare(selector, otherSelector) {
    const shown = (query) =>
      [...document.querySelectorAll(query)].filter(
        (part) => part.offsetParent && !part.closest(".side") && !part.matches(".result .slot"),
      );
    for (const part of shown(selector)) {
      for (const other of shown(otherSelector).filter((other) => other !== part)) {
        const a = part.getBoundingClientRect();
        const b = other.getBoundingClientRect();
        const sharedWidth = Math.min(a.right, b.right) - Math.max(a.left, b.left);
        const sharedHeight = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
        if (sharedWidth > 3 && sharedHeight > 3) {
          found.push(`${part.className} on ${other.className}`);
        }
      }
    }
  }

  compare(parts, parts);
  compare(".tag, .chance, .backers, .seat .badge", ".seat .name");
  if (document.documentElement.scrollWidth > innerWidth) {
    found.push("it scrolls sideways");
  }
  return found;
}

/** Lists the words that are broken over two lines, and on a TV those that are too small to read. */
export function findBadPrint() {
  const least = document.querySelector(".tv") ? innerHeight / 45 : 0;
  const found = [];
  const texts = document.createTreeWalker(document.querySelector("#table"), NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode;
    const element = text.parentElement;
    if (!element.checkVisibility({ opacityProperty: true }) || element.closest(".unseen")) {
      continue;
    }
    const size = parseFloat(getComputedStyle(element).fontSize);
    for (const word of text.data.matchAll(/[\p{L}\p{N}]+/gu)) {
      const range = new Range();
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      const tops = [...range.getClientRects()].map((box) => box.top);
      if (Math.max(...tops) - Math.min(...tops) > size / 2) {
        found.push(`${word[0]} is broken in ${element.parentElement.className}`);
      }
      if (size < least) {
        found.push(`${word[0]} has ${size} px`);
      }
    }
  }
  if (least > 0 && document.documentElement.scrollHeight > innerHeight) {
    found.push("the TV scrolls");
  }
  return found;
}
