import { allCells, cellName } from "../../engine/board/grid.ts";
import { sample } from "../../engine/random.ts";
import { gameAtStart } from "../../engine/replays/recorded.ts";
import { play } from "../../engine/rules/play.ts";
import { rawvf } from "../engine/formats/recordings.ts";
import { seeded } from "./random.ts";

/** A won game, as RAWVF: cell by cell, each mine is flagged and the rest opened. */
export function longRecording({ width, height, mines: count }, gapMs) {
  const size = { width, height };
  const mines = sample(seeded(16), allCells(size).slice(1), count);
  const game = gameAtStart({ ...size, mines, suits: [], detectors: [] });
  const { mined } = game.field;
  const events = [];
  while (!game.result) {
    const cell = game.covers.indexOf("hidden");
    const [ms, name] = [game.moves * gapMs, cellName(size, cell)];
    const button = mined[cell] ? "r" : "l";
    events.push(`${ms} ${button}c ${name}; ${ms} ${button}r ${name}`);
    play(game, { verb: mined[cell] ? "flag" : "open", cell }, 0);
  }
  const rows = Array.from(mined, (is) => is ? "*" : ".").join("")
    .match(new RegExp(`.{${width}}`, "g"));
  return rawvf({ rows, events: events.join(";") });
}
