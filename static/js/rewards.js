// While the rewards lie over the board, the arrows go through them. The focus
// does not go by itself: a key meant for a cell would pick one.

import { actionOf, board, byId } from "./board.js";

/** @type {Record<string, number>} */
const STEPS = { left: -1, up: -1, right: 1, down: 1 };

addEventListener("keydown", (event) => {
  const step = STEPS[actionOf(event)];
  if (!step || event.altKey || event.ctrlKey || event.metaKey) return;
  const rewards = [
    ...document.getElementById("rewards")?.querySelectorAll("button") ?? [],
  ];
  const at = rewards.findIndex((reward) => reward === event.target);
  const target = /** @type {Element} */ (event.target);
  if (!rewards[0] || !target.closest("#board, #rewards")) return;
  event.preventDefault();
  event.stopPropagation();
  rewards.at(at < 0 ? 0 : (at + step) % rewards.length)?.focus();
}, true);

// The style sheet keeps the pointer off a board that has just been uncovered.
let wasBetween = board.dataset.status === "between";

addEventListener("game:updated", () => {
  const isBetween = board.dataset.status === "between";
  if (isBetween === wasBetween) return;
  byId("game").toggleAttribute("data-uncovered", wasBetween);
  wasBetween = isBetween;
});
