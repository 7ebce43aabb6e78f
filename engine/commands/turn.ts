import { fieldOf } from "../board/field.ts";
import {
  type Advice,
  advise,
  judgeMove,
  showsAdvice,
} from "../learn/advice.ts";
import { type Correction, correctionFor } from "../learn/corrections.ts";
import type { Random } from "../random.ts";
import { withTimeApplied } from "../rules/clock.ts";
import { deal } from "../rules/deal.ts";
import { protectGuess } from "../rules/fair-guesses.ts";
import type { Game } from "../rules/game.ts";
import {
  isHelpVerb,
  isReward,
  type Move,
  type Outcome,
  type TimedMove,
} from "../rules/move.ts";
import { moverRefusal, play, refusal } from "../rules/play.ts";
import { whyCannotOpen } from "../rules/reveal.ts";
import type { Mover } from "../rules/seating.ts";
import { hasFairGuesses } from "../rules/source.ts";
import { copyGame, hasSolver, roundOf } from "../rules/state.ts";
import { minesShownBy } from "../rules/untold.ts";
import { see, type View } from "../rules/view.ts";
import type { Budget, Work } from "../work.ts";
import { type Command, moveOf } from "./command.ts";
import { type Answer, answer } from "./questions.ts";

/** What the engine needs from outside to play one post. */
export type Resources = {
  readonly now: number;
  readonly random: Random;
  readonly budget: Budget;
  /** The version of the game that its sender saw, if they say. */
  readonly seen?: number;
  /** Present if the game is shared. */
  readonly mover?: Mover;
};

export type TurnEvent = Outcome | Answer | Correction;

/** The commands of one post, played. */
export type Turn = {
  readonly game: Game;
  readonly events: TurnEvent[];
  /** The moves that the game took, for its replay. */
  readonly played: TimedMove[];
  /** The hint, odds or proofs to show afterwards. */
  advice: Advice;
};

/** Plays commands in order, on a copy of the game. */
export function* takeTurn(
  before: Game,
  commands: readonly Command[],
  resources: Resources,
): Work<Turn> {
  const { now, budget, mover } = resources;
  const game = copyGame(withTimeApplied(before, now));
  const turn: Turn = { game, events: [], played: [], advice: {} };
  const isStale = (resources.seen ?? Infinity) < (roundOf(game)?.since ?? 0);
  for (const command of commands) {
    if (isStale && "cell" in command && !("ask" in command)) {
      turn.events.push({ kind: "refused", why: "earlier-board" });
      continue;
    }
    const seen = (): View => see(game, now, mover?.seat);
    turn.events.push(
      "ask" in command ? answer(seen(), command) : yield* takeMove(
        turn,
        moveOf(command, seen, mover),
        resources,
      ),
    );
    yield* playComputer(turn, resources);
    yield;
  }
  if (game.pauses > before.pauses && game.status === "paused") {
    game.untoldMines = minesShownBy(turn.events.filter((e) => "exploded" in e));
  }
  if (showsAdvice(game)) {
    turn.advice = yield* advise(see(game, now), budget, turn.advice);
  }
  return turn;
}

/** Plays the computer's moves, for as long as it is its turn. */
export function* playComputer(
  { game, played }: Pick<Turn, "game" | "played">,
  { now, random, budget }: Resources,
): Work<void> {
  const { turns } = game.options.variant;
  for (;;) {
    const move = turns && (yield* turns.computerMove(game, random, budget));
    if (!move) return;
    play(game, move, now);
    played.push({ move, elapsedMs: game.elapsedMs });
  }
}

/** Plays a move together with the slow parts: dealing, and the solver. */
function* takeMove(
  turn: Turn,
  move: Move,
  resources: Resources,
): Work<Outcome | Correction> {
  const { game } = turn;
  const { now, random, budget, mover } = resources;
  const why = refusal(game, move) ?? moverRefusal(game, move, mover);
  if (why) return { kind: "refused", why };

  const wrong = yield* correctionFor(game, move, budget);
  if (wrong) return wrong;

  const opens = move.verb === "open" && !whyCannotOpen(game, move.cell);
  if (opens && game.field && hasFairGuesses(game.options)) {
    const isJudged = yield* protectGuess(
      game,
      game.field,
      move.cell,
      resources,
    );
    // A double press must not pass for having read the warning.
    const hasRead = game.isWarned &&
      (resources.seen ?? Infinity) >= game.version;
    if (!isJudged && !hasRead) {
      return yield* takeMove(turn, { verb: "warn" }, resources);
    }
  }
  if (opens && !game.field) {
    const layout = yield* deal(
      game.options,
      move.cell,
      random,
      budget,
    );
    if (!layout) return { kind: "refused", why: "no-board-found" };
    game.field = fieldOf(layout);
  }
  const { rounds } = game.options.variant;
  if (rounds && isReward(move.verb)) {
    yield* rounds.dealNext(game, move.verb, random, budget);
  }
  if (isHelpVerb(move.verb)) {
    const asked = copyGame(game);
    play(asked, move, now);
    const advice = yield* advise(see(asked, now), budget, turn.advice);
    const found = move.verb === "odds" ? advice.odds : advice.hint;
    if (!found) return { kind: "refused", why: "too-hard" };
    turn.advice = advice;
  } else {
    turn.advice = {};
  }

  const before = copyGame(game);
  const outcome = play(game, move, now);
  turn.played.push({ move, elapsedMs: game.elapsedMs });
  const isJudged = hasSolver(game.options) && outcome.kind === "opened";
  if (isJudged && game.result?.ending === "mine") {
    const verdict = yield* judgeMove(see(before, now), outcome, budget);
    const result = { ...game.result, verdict, openedLast: outcome.cells };
    turn.advice = yield* advise({ ...see(game, now), result }, budget);
    const { mine, safe } = turn.advice.lossProofs ?? {};
    game.result = { ...result, missed: safe && (mine ?? safe).idea };
  }
  return outcome;
}
