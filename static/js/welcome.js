// "Press any key": every key that does not already mean something here.

const start = /** @type {HTMLElement} */ (document.getElementById("any-key"));

addEventListener("keydown", (event) => {
  const target = /** @type {Element} */ (event.target);
  const presses = event.key === "Enter" || event.key === " ";
  const isTaken = event.ctrlKey || event.altKey || event.metaKey ||
    event.repeat || target.matches("input") ||
    (presses && target !== start && target.matches("a, button, summary"));
  if (isTaken || !(presses || event.key.length === 1)) return;
  event.preventDefault();
  start.click();
});
