// The game page's entry. It loads the other modules, and hands unanswered input
// from one page to the next when the game is reloaded or left.

import { byId, isOver } from "./board.js";
import { queue } from "./connection.js";
import "./echo.js";
import { gamePath, replacedAt } from "./form.js";
import "./pointer.js";
import { showBlankGame } from "./restart.js";
import "./settings.js";
import { showNamedCells } from "./updates.js";
// The server gives out the htmx package under this name: see routes/http/assets.ts.
// @ts-types="./htmx.d.ts"
import "./htmx.js";

/** A reload may pick its address this long before the new page's time begins. */
const RELOAD_START_MS = 1000;

const unansweredKey = () => "unanswered " + gamePath;

addEventListener("beforeunload", (event) => {
  // One input on a working link has been sent, and is not worth a question.
  const harmless = byId("offline").hidden ? 1 : 0;
  if (queue.inputs.length > harmless && !isOver()) event.preventDefault();
});

addEventListener("pagehide", () => {
  sessionStorage.lastPage = JSON.stringify({ path: gamePath, replacedAt });
  if (queue.inputs.length === 0) return;
  sessionStorage[unansweredKey()] = JSON.stringify(queue.close());
});

addEventListener("pageshow", ({ persisted }) => {
  // Back has brought this page from memory, after it had handed its input on.
  if (persisted && queue.state === "closed") location.reload();
  else if (!persisted) delete sessionStorage[storedAs];
});

/** The new game's path, if a restart was answered while this page was reloading. */
function restartedPath() {
  const last = JSON.parse(sessionStorage.lastPage ?? "{}");
  const [visit] = performance.getEntriesByType("navigation");
  const reloadedAt = Date.now() - performance.now() - RELOAD_START_MS;
  const wasOvertaken = visit?.toJSON().type === "reload" &&
    last.path !== gamePath && last.replacedAt?.[gamePath] > reloadedAt;
  return wasOvertaken ? last.path : undefined;
}

const restarted = restartedPath();
if (restarted) {
  document.body.hidden = true;
  location.replace(restarted);
}

const storedAs = unansweredKey();
queue.resume(JSON.parse(sessionStorage[storedAs] ?? "[]"));
const { restart } = queue.inputs.findLast((input) => input.restart) ?? {};
if (restart) showBlankGame(restart.shape);
byId("game").toggleAttribute("data-has-won", "hasWon" in localStorage);
if (matchMedia("(any-pointer: coarse)").matches) import("./zoom.js");
showNamedCells(byId("said").textContent ?? "");
if (isOver()) import("./ending.js");
addEventListener("toggle", () => import("./menu.js"), true);
