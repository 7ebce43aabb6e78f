// Shows parts of a page that the server has sent outside a game's own updates.

/** @param {string} html Elements that say where they go, by `hx-swap-oob`. */
export function showParts(html) {
  const { body } = document;
  /** @type {HtmxSwap} */
  const swap = { text: html, sourceElement: body, target: body, swap: "none" };
  htmx.swap(swap);
  if (swap.title) document.title = swap.title;
}
