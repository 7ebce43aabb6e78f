// The end panel's name form and its figures. This loads when a game first ends.

import { byId, current } from "./board.js";
import "./copy.js";
import { send } from "./connection.js";
import { fieldsOf } from "./form.js";
import { hush } from "./speech.js";
import { usesKeys } from "./updates.js";

/** @type {HTMLElement | undefined} */
let lastNaming;
/** @type {HTMLDetailsElement | undefined} */
let lastFigures;

/** A mouse or a finger can reach the field, and a phone's keyboard would cover the win. */
function offerNameField() {
  const naming = byId("naming");
  if (naming && naming !== lastNaming && usesKeys) {
    // The field's description tells of the win.
    hush();
    naming.querySelector("input")?.focus();
  }
  lastNaming = naming;
}

/** Whoever unfolds the figures gets them unfolded after each game. */
function restoreFigures() {
  /** @type {HTMLDetailsElement} */
  const figures = byId("figures");
  if (!figures || figures === lastFigures) return;
  lastFigures = figures;
  figures.open = localStorage.showsFigures === "true";
  figures.addEventListener("toggle", () => {
    localStorage.showsFigures = figures.open;
  });
}

/** Whoever has won a game needs the rules no longer. game.js reads this. */
function noteWin() {
  if (
    byId("ending").dataset.result !== "won" || byId("lesson") || byId("puzzle")
  ) return;
  localStorage.hasWon = byId("game").dataset.hasWon = "yes";
}

/** The player's other tabs are now behind. out-of-date.js reads this. */
function noteEnding() {
  if (byId("ending").dataset.result) localStorage.changedAt = Date.now();
}

addEventListener("keydown", ({ key, target, isComposing }) => {
  const isInForm = byId("naming")?.contains(/** @type {Node} */ (target));
  if (key === "Escape" && isInForm && !isComposing) current.focus();
});

addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (!form.action.endsWith("/score")) return;
  event.preventDefault();
  send({ score: fieldsOf(form) });
});

for (const follow of [offerNameField, restoreFigures, noteWin, noteEnding]) {
  addEventListener("game:updated", follow);
  follow();
}
