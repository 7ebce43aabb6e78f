import type { Cell } from "../board/grid.ts";
import { advanceClock } from "./clock.ts";
import type { Mark } from "./covers.ts";
import type { Game } from "./game.ts";
import {
  isHelpVerb,
  isReward,
  MAX_MOVES_A_GAME,
  type Move,
  type Opened,
  type Outcome,
  type Refusal,
} from "./move.ts";
import { bomb, chord, detect, open, whyCannotOpen } from "./reveal.ts";
import { type Mover, withMoveNoted } from "./seating.ts";
import {
  endGame,
  isCleared,
  lives,
  minesLeft,
  roundOf,
  setCover,
} from "./state.ts";
import { undo, undoRefusal } from "./undo.ts";
import { untoldMines } from "./untold.ts";

/** Why the game does not take a move at all, if it does not. */
export function refusal(game: Game, { verb }: Move): Refusal | undefined {
  if (game.result && verb !== "undo") return "game-over";
  if (verb === "end" && game.options.variant.verbs.has(verb)) return undefined;
  if (game.moves >= MAX_MOVES_A_GAME) return "too-many-moves";
  if (game.status === "paused") return verb === "resume" ? undefined : "paused";
  if (!game.options.variant.verbs.has(verb)) return "not-in-mode";
  if (isReward(verb)) {
    return roundOf(game)?.rewards.includes(verb) ? undefined : "no-reward";
  }
  if (game.status === "between") return "reward-first";
  if (isHelpVerb(verb)) return game.field ? undefined : "not-started";
  switch (verb) {
    case "resume":
      return "not-paused";
    case "pause":
    case "detect":
      return game.status === "ready" ? "not-started" : undefined;
    case "undo":
      return undoRefusal(game);
    case "odds off":
      return game.showsOdds ? undefined : "odds-are-off";
    default:
      return undefined;
  }
}

/**
 * Plays one move, changing `game`. The mines must be laid before a cell is
 * opened, and the time limit applied; `takeTurn` does both.
 */
export function play(game: Game, move: Move, now: number): Outcome {
  const why = refusal(game, move);
  if (why) return { kind: "refused", why };

  advanceClock(game, now);
  game.moves++;
  game.isWarned = move.verb === "warn" || undefined;
  const { undoHistory: before, detectorsSpent, status } = game;
  if ("cell" in move) {
    game.clicks++;
    game.lastCell = move.cell;
    game.undoHistory = { covers: new Map(), detectorsSpent, before };
  }
  const showedHint = game.showsHint;
  if (!isHelpVerb(move.verb)) {
    game.showsHint = false;
    game.hintPart = undefined;
  }

  const applied = apply(game, move);
  const changes = game.undoHistory === before ? undefined : game.undoHistory;
  if (game.undoHistory?.covers.size === 0) game.undoHistory = before;
  const wasted = applied.kind === "wasted" || applied.kind === "mismatch";
  if (!wasted || showedHint) game.version++;
  const outcome = applied.kind === "opened"
    ? afterOpening(game, applied)
    : applied;
  if (game.seating && move.seat !== undefined && !wasted) {
    game.options.variant.turns?.afterMove(game, move.seat, outcome);
    const { version } = game;
    const changed = [...changes?.covers.keys() ?? []];
    const by = { seat: move.seat, version };
    game.seating = {
      ...withMoveNoted(game.seating, by, { move, outcome, changed }),
      ...game.status !== status && { statusSince: version },
    };
  }
  return outcome;
}

/** Why a shared game does not take a move from this player, if it does not. */
export function moverRefusal(
  game: Game,
  move: Move,
  mover?: Mover,
): Refusal | undefined {
  const { seating, options: { variant } } = game;
  return seating && mover && variant.seats?.refusal(game, seating, move, mover);
}

function afterOpening(game: Game, opened: Opened): Opened {
  game.status = "playing";
  const { variant } = game.options;
  if (variant.afterOpening) {
    variant.afterOpening(game, opened);
    return opened;
  }
  if (lives(game) === 0) lose(game, opened);
  return isCleared(game) ? variant.afterClearing(game, opened) : opened;
}

function lose(game: Game, { exploded }: Opened): void {
  const result = endGame(game, "mine");
  const survivedEarlier = game.counts.exploded > exploded.length;
  if (survivedEarlier) game.result = { ...result, fatalMines: exploded };
}

function apply(game: Game, move: Move): Outcome {
  switch (move.verb) {
    case "open": {
      const why = whyCannotOpen(game, move.cell);
      if (why) return { kind: "wasted", cell: move.cell, why };
      if (!game.field) throw new Error("A cell was opened before the deal.");
      return open(game, game.field, move.cell);
    }
    case "chord":
      return chord(game, move.cell);
    case "detect":
      return detect(game, move.cell);
    case "bomb":
      return bomb(game, game.field!, move.cell);
    case "claim":
      endGame(game, "gave-up");
      break;
    case "point":
      return { kind: "pointed", cell: move.cell };
    case "flag":
    case "question":
      return mark(game, move.cell, move.verb);
    case "unmark":
      return mark(game, move.cell, "hidden");
    case "time":
    case "suit":
    case "detector":
    case "bonus":
      return game.options.variant.rounds!.startNext(game, move.verb);
    case "pause":
      game.status = "paused";
      game.pauses++;
      game.untoldMines = undefined;
      break;
    case "resume":
    case "end": {
      const untold = untoldMines(game);
      if (move.verb === "end") endGame(game, "gave-up");
      else game.status = "playing";
      return { kind: move.verb, ...untold };
    }
    case "undo":
      undo(game);
      break;
    case "nudge":
    case "hint":
    case "why": {
      const step = typeof game.hintPart === "number" ? game.hintPart + 1 : 1;
      const parts = { nudge: "nudge", hint: undefined, why: step } as const;
      game.hintPart = parts[move.verb];
      game.helped = game.showsHint = true;
      break;
    }
    case "odds":
      game.helped = game.showsOdds = true;
      break;
    case "odds off":
      game.showsOdds = false;
      break;
  }
  return { kind: move.verb };
}

function mark(game: Game, cell: Cell, mark: Mark): Outcome {
  const why = whyCannotOpen(game, cell);
  if (why && why !== "flagged") return { kind: "wasted", cell, why };
  if (mark === "hidden" && game.covers[cell] === "hidden") {
    return { kind: "wasted", cell, why: "not-marked" };
  }
  setCover(game, cell, mark);
  return { kind: "marked", cell, mark, minesLeft: minesLeft(game) };
}
