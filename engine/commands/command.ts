import type { Cell } from "../board/grid.ts";
import type { Move } from "../rules/move.ts";
import type { View } from "../rules/view.ts";
import type { Question } from "./questions.ts";

export const TOOLS = ["open", "flag", "detect"] as const;
export type Tool = typeof TOOLS[number];

/** A plain form's click. Which move it is depends on how the cell looks. */
export type Click = {
  readonly tool: Tool;
  readonly cell: Cell;
  readonly questionMarks: boolean;
};

export type Command = Move | Question | Click;

export function moveOf(view: View, { tool, cell, questionMarks }: Click): Move {
  const state = view.cells[cell];
  if (tool === "detect") return { verb: "detect", cell };
  if (typeof state === "number" && view.options.variant.verbs.has("chord")) {
    return { verb: "chord", cell };
  }
  if (tool === "open") return { verb: "open", cell };
  if (state === "hidden") return { verb: "flag", cell };
  const next = state === "flag" && questionMarks ? "question" : "unmark";
  return { verb: next, cell };
}
