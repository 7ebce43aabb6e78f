// A game's clock, and the endings that come by time and not by a move.
import type { Ending, Game } from "./game.ts";
import { copyGame, endGame } from "./state.ts";

export function elapsedMs(game: Game, now: number): number {
  if (game.status !== "playing") return game.elapsedMs;
  // Another instance's clock may be ahead of ours; time never runs backwards.
  const idleMs = Math.max(0, now - game.movedAt);
  const { clockStopsAfterMs = Infinity } = game.options.variant;
  const elapsed = game.elapsedMs + Math.min(idleMs, clockStopsAfterMs);
  return Math.min(elapsed, game.options.limitMs ?? Infinity);
}

/** The moment at which the time runs out, if it is running. */
export function deadline(game: Game): number | undefined {
  const { limitMs } = game.options;
  if (game.status !== "playing" || limitMs === undefined) return undefined;
  return game.movedAt + limitMs - game.elapsedMs;
}

/** Instances' clocks may differ by this much. More is a clock that was set back. */
const MAX_SKEW_MS = 10_000;

function isSetBack(game: Game, now: number): boolean {
  return game.movedAt - now > MAX_SKEW_MS;
}

export function advanceClock(game: Game, now: number): void {
  game.elapsedMs = elapsedMs(game, now);
  if (now > game.movedAt || isSetBack(game, now)) game.movedAt = now;
}

/** The game at `now`. It is the same object, unless its time ran out or the server's clock was set back. */
export function withTimeApplied(game: Game, now: number): Game {
  if (game.status === "playing" && isSetBack(game, now)) {
    return {
      ...game,
      movedAt: now,
      isMistimed: true,
      version: game.version + 1,
    };
  }
  const due = deadline(game);
  if (due === undefined || now < due) return game;
  return endGameAt(game, due, "time");
}

/** Ends a game that its player left for another. A paused game is not ended. */
export function abandonGame(left: Game, now: number): Game {
  const game = withTimeApplied(left, now);
  const isSpared = game.result !== undefined || game.status === "paused";
  return isSpared ? game : endGameAt(game, now, "abandoned");
}

export function endGameAt(game: Game, time: number, ending: Ending): Game {
  const over = copyGame(game);
  advanceClock(over, time);
  endGame(over, ending);
  over.version++;
  over.seating &&= { ...over.seating, statusSince: over.version };
  return over;
}
