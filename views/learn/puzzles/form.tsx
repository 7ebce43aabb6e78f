import type { Child } from "hono/jsx";
import type { PuzzleRequest } from "../../../engine/learn/puzzles/next.ts";
import type { PuzzleFacts } from "../../../engine/rules/source.ts";
import { Hidden } from "../../parts/fields.tsx";
import type { Html } from "../../parts/html.ts";

/** What to ask for, to go on from a puzzle in the same way. */
export function requestAfter(
  { stake, rush, idea }: PuzzleFacts,
): PuzzleRequest {
  return stake ? "next" : rush ? "rush" : idea;
}

/** Leads to a puzzle. Its page differs from a game's, so it is loaded whole. */
export function PuzzleForm(
  { puzzle, leaves, children }: {
    puzzle: PuzzleRequest;
    leaves?: string;
    children?: Child;
  },
): Html {
  return (
    <form role="none" method="post" action="/games">
      <Hidden values={{ puzzle, leaves }} />
      {children}
    </form>
  );
}
