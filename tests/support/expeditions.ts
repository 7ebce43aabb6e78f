import { readBoard } from "../../engine/formats/read.ts";
import { newGame } from "../../engine/rules/state.ts";
import { expedition } from "../../engine/variants/expedition.ts";
import { scoredOptions } from "../../engine/variants/options.ts";
import { namesOf, turn } from "./games.ts";

/** An expedition whose first board is drawn at the top left of its 12 × 12. */
export function expeditionOn(rows, { limited = true } = {}) {
  const drawn = Array.from(
    { length: 12 },
    (_, y) => (rows[y] ?? "").padEnd(12, "."),
  );
  const bytes = new TextEncoder().encode(drawn.join("\n"));
  const { layout } = readBoard(bytes, { items: true });
  const options = scoredOptions(expedition, "Ada", limited);
  return newGame({ ...options, mines: layout.mines.length }, 0, layout);
}

/** The command that opens every safe cell which is still hidden. */
export function clearing(game) {
  const { layout, mined } = game.field;
  const { safe } = namesOf(layout);
  const covers = game.covers.filter((_, cell) => !mined[cell]);
  return safe.filter((_, at) => covers[at] !== "open").join(" ");
}

export function cleared(game, now = 0) {
  return turn(game, clearing(game), now).game;
}
