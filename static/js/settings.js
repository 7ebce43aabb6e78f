// Loads the page again when settings have been saved elsewhere. They decide its
// language, style sheets and scripts, which no swap can change.

import { page } from "./board.js";
import { queue } from "./connection.js";
import { commandBox } from "./form.js";

let isReloading = false;

addEventListener("game:updated", ({ detail: { headers } }) => {
  const stamp = headers.get("Game-Settings");
  if (!stamp || stamp === page.settingsStamp || isReloading) return;
  // What is unsent or half typed comes first. A later reply tells again.
  const isBusy = queue.inputs.length > 0 || commandBox.value ||
    document.querySelector("dialog[open]");
  if (isBusy) return;
  isReloading = true;
  location.reload();
});
