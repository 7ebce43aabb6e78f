// The end panel's name dialog. This loads when a game first ends.

import { byId, current } from "./board.js";
import "./copy.js";
import { send } from "./connection.js";
import { fieldsOf } from "./form.js";
import { hush } from "./speech.js";

/** @type {HTMLDialogElement | undefined} */
let modal;

/** The server sends the dialog open, for plain forms. It becomes modal. */
function askName() {
  modal = /** @type {HTMLDialogElement} */ (byId("naming"));
  // Its label tells of the win, which must not be said again as it closes.
  hush();
  modal.open = false;
  modal.showModal();
}

function askIfSent() {
  const dialog = byId("naming");
  if (dialog?.hasAttribute("open") && dialog !== modal) askName();
}

addEventListener("click", (event) => {
  if (event.target === byId("ask-name")) {
    event.preventDefault();
    askName();
  } else if (event.target === modal) {
    // Its forms fill it, so this was a click on the page behind.
    modal.close();
  }
});

addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (!form.action.endsWith("/score")) return;
  event.preventDefault();
  send({ score: fieldsOf(form) });
});

addEventListener("close", ({ target }) => {
  if (target !== modal || modal.open) return;
  modal = undefined;
  current.focus({ preventScroll: true });
}, true);

addEventListener("game:updated", askIfSent);
askIfSent();
