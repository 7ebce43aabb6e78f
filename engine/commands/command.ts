import type { Cell } from "../board/grid.ts";
import type { Variant } from "../rules/game.ts";
import type { Move } from "../rules/move.ts";
import { changedUnseen, type Mover } from "../rules/seating.ts";
import { isHidden, type View } from "../rules/view.ts";
import type { Question } from "./questions.ts";

export const TOOLS = ["open", "flag", "detect", "point", "bomb"] as const;
export type Tool = typeof TOOLS[number];

/** A plain form's click. Which move it is depends on how the cell looks. */
export type Click = {
  readonly tool: Tool;
  readonly cell: Cell;
  readonly questionMarks: boolean;
};

export type Command = Move | Question | Click;

/** The tools that serve for one click, and are each a verb of some variant. */
const SPECIAL_TOOLS = [
  "detect",
  "point",
  "bomb",
] as const satisfies Tool[];

export function specialToolOf({ verbs }: Variant): Tool | undefined {
  return SPECIAL_TOOLS.find((tool) => verbs.has(tool));
}

/** The move that a command stands for. `look` is called only for a click. */
export function moveOf(
  command: Move | Click,
  look: () => View,
  mover?: Mover,
): Move {
  const move = "tool" in command
    ? moveOfClick(look(), command, mover)
    : command;
  return mover ? { ...move, seat: mover.seat } : move;
}

function moveOfClick(view: View, click: Click, mover?: Mover): Move {
  const { tool, cell, questionMarks } = click;
  const state = view.cells[cell];
  if (tool !== "open" && tool !== "flag") return { verb: tool, cell };
  if (view.seating && mover && changedUnseen(view.seating, cell, mover)) {
    // A partner got there first, so the click must neither chord nor undo theirs.
    if (tool === "open") return { verb: "open", cell };
    if (state === "question" && questionMarks) {
      return { verb: "question", cell };
    }
    return { verb: isHidden(state) ? "unmark" : "flag", cell };
  }
  if (typeof state === "number" && view.options.variant.verbs.has("chord")) {
    return { verb: "chord", cell };
  }
  if (tool === "open") return { verb: "open", cell };
  if (state === "hidden") return { verb: "flag", cell };
  const next = state === "flag" && questionMarks ? "question" : "unmark";
  return { verb: next, cell };
}
