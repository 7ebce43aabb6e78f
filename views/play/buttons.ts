// Which buttons lie beside a board, what each sends, and what it warns of first.
import type { GAME_VERBS } from "../../engine/rules/move.ts";
import { hasSolver } from "../../engine/rules/state.ts";
import type { View } from "../../engine/rules/view.ts";
import { hasCostlySkip } from "../../engine/variants/puzzle-score.ts";
import type { Words } from "../words/en.ts";
import { BUTTON_IDS, type ButtonId } from "./screen.ts";
import { sourceView } from "./source-views.ts";

/** A duel's panel has the button for a claim. */
type GameVerb = Exclude<typeof GAME_VERBS[number], "claim">;

const BUTTON_FOR: Record<GameVerb, ButtonId> = {
  pause: "pause",
  resume: "pause",
  nudge: "hint",
  hint: "hint",
  why: "hint",
  odds: "odds",
  "odds off": "odds",
  undo: "undo",
  end: "end",
};

/** The id of the button that sends a command, if one does. */
export function buttonFor(command: string): ButtonId | undefined {
  return Object.entries(BUTTON_FOR).find(([verb]) => verb === command)?.[1];
}

export function buttonsOf({ options }: View): ButtonId[] {
  return sourceView(options).buttons?.(options) ??
    BUTTON_IDS.filter((id) =>
      id === "pause" || id === "end"
        ? options.variant.verbs.has(id)
        : hasSolver(options)
    );
}

/** The command that a button sends as the game now stands. */
export function commandOf(view: View, id: ButtonId): GameVerb {
  if (id === "pause") return view.status === "paused" ? "resume" : "pause";
  if (id === "odds") return view.showsOdds ? "odds off" : "odds";
  if (id !== "hint") return id;
  // Each press goes deeper: where to look, then the cell, then why.
  if (!view.showsHint) return "nudge";
  return view.hintPart === "nudge" ? "hint" : "why";
}

/** What a button would cost the player, if anything. It says so, and waits for a second press. */
export function warningFor(
  w: Words,
  view: View,
  id: ButtonId,
): string | undefined {
  if (id === "end") return hasCostlySkip(view) ? w.puzzles.askSkip : undefined;
  if (view.table !== undefined && !view.options.variant.scored) {
    return w.game.makesPractice[id];
  }
  return view.mayEarnDay && id !== "pause" ? w.game.costsStreak : undefined;
}
