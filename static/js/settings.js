// Loads the page again when settings have been saved elsewhere. They decide its
// language, style sheets and scripts, which no swap can change.

import { page } from "./board.js";
import { box, waiting } from "./queue.js";

let isReloading = false;

addEventListener("htmx:after:swap", ({ detail: { ctx } }) => {
  const stamp = ctx.response.headers.get("Game-Settings");
  if (!stamp || stamp === page.settingsStamp || isReloading) return;
  // What is unsent or half typed comes first. A later reply tells again.
  if (waiting[0] || box.value || document.querySelector("dialog[open]")) return;
  isReloading = true;
  location.reload();
});
