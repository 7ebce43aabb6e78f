import { type Cell, cellName } from "../../../engine/board/grid.ts";
import type { CellState, View } from "../../../engine/rules/view.ts";
import type { Words } from "../../words/en.ts";

export function stateWords(w: Words, state: CellState): string {
  if (typeof state !== "number") return w.cell.states[state];
  return state === 0 ? w.cell.states.blank : String(state);
}

export function cellWords(
  w: Words,
  view: View,
  cell: Cell,
  state = view.cells[cell],
): string {
  return w.say.cell(cellName(view.options, cell), stateWords(w, state));
}
