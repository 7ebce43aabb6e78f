// Takes the ghost of an earlier try away when a new game is started in place.

import { byId } from "./board.js";
import { gamePath } from "./form.js";

const ghost = byId("ghost");

function removeGhost() {
  ghost.remove();
  delete byId("game").dataset.ghost;
}

addEventListener("game:input", ({ detail }) => detail.restart && removeGhost());
// A restart may also have been handed on by the page before this one.
addEventListener("game:updated", () => {
  if (gamePath !== `/games/${ghost.dataset.game}`) removeGhost();
});
