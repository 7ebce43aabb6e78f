// The notice that the server does not answer, on a page without a playable board.

const notice = /** @type {HTMLElement} */ (document.getElementById("lost"));

/** @param {boolean} isLost */
export function showLost(isLost) {
  const text = isLost ? notice.dataset.text ?? "" : "";
  if (notice.textContent !== text) notice.textContent = text;
}
