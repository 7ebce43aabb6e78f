import type { Game } from "./game.ts";
import type { Refusal } from "./move.ts";
import { hasFairGuesses, isLimitedTry } from "./source.ts";
import { setCover, tableOf } from "./state.ts";

/** Why the last move cannot be taken back in this game, if it cannot. */
export function undoRefusal(game: Game): Refusal | undefined {
  const { options, result, undoHistory } = game;
  // A replay does not know that the clock was set back, so that must not change what undo does.
  const isRanked = tableOf({ ...game, isMistimed: undefined }) !== undefined;
  if (!result) {
    if (isRanked && options.variant.scored) return "not-in-mode";
    return undoHistory ? undefined : "nothing-to-undo";
  }
  if (!game.field) return "nothing-to-undo";
  const wasMove = result.ending !== "time" && result.ending !== "abandoned";
  const isBinding = isRanked || isLimitedTry(options) || game.isFinal;
  return wasMove && !isBinding ? undefined : "result-stands";
}

/** Takes back the giving up, or else the last move that changed a cell. */
export function undo(game: Game): void {
  const { options, undoHistory } = game;
  if (undoHistory && game.result?.ending !== "gave-up") {
    const wasOpen = game.counts.safe > 0;
    if (hasFairGuesses(options)) {
      const closing = [...undoHistory.covers.keys()]
        .filter((cell) => game.covers[cell] === "open");
      game.closedAgain = [...new Set([...game.closedAgain ?? [], ...closing])]
        .sort((a, b) => a - b);
    }
    // Detach the undo history first, or `setCover` would record the undo in it.
    game.undoHistory = undefined;
    for (const [cell, cover] of undoHistory.covers) setCover(game, cell, cover);
    game.undoHistory = undoHistory.before;
    game.detectorsSpent = undoHistory.detectorsSpent;
    const [first] = undoHistory.covers.keys();
    // The mines stay where they were dealt, so the free first cell is now a start.
    const wasDeal = wasOpen && game.counts.safe === 0;
    const { source } = options;
    if (wasDeal && source.kind === "dealt" && source.start === undefined) {
      game.options = { ...options, source: { ...source, start: first } };
    }
  }
  const runs = game.counts.safe > 0 || options.variant.startsAtOnce;
  game.status = runs ? "playing" : "ready";
  game.result = undefined;
  game.helped = true;
}
