// In a puzzle rush the clock runs on, so a solved puzzle leads to the next by itself.

import { byId } from "./board.js";

/** Long enough to see that the cell was right. */
const PAUSE_MS = 300;

addEventListener("game:updated", function goOn() {
  if (byId("ending").dataset.result !== "won") return;
  removeEventListener("game:updated", goOn);
  setTimeout(() => byId("next-puzzle").click(), PAUSE_MS);
});
