// The game's forms: their fields, and the address of the game that they post to.

import { byId, cells } from "./board.js";

/** @type {HTMLFormElement} */
export const play = byId("play");
/** @type {HTMLInputElement} Holds the version of the game that the page shows. */
export const seen = byId("seen");
/** @type {HTMLInputElement} */
export const commandBox = byId("command");
/** @type {RadioNodeList} Read once: each look into a form of 10,000 buttons is slow. */
export const tool = play.tool;

export let gamePath = new URL(play.action).pathname.replace("/moves", "");

/** @type {Record<string, number>} When a restart replaced each earlier path. */
export const replacedAt = {};

/** @type {(form: HTMLFormElement) => Record<string, any>} */
export const fieldsOf = (form) => Object.fromEntries(new FormData(form));

function showAddress() {
  const query = tool.value === "flag" ? "?tool=flag" : "";
  history.replaceState(null, "", gamePath + query);
}

/** @param {string} path The game that a restart has made. */
export function switchGame(path) {
  if (path === gamePath) return;
  replacedAt[gamePath] = Date.now();
  gamePath = path;
  play.action = path + "/moves";
  for (const cell of cells) cell.setAttribute("hx-post", path + "/moves");
  showAddress();
}

play.addEventListener("change", showAddress);
