import { writeText } from "../formats/text.ts";
import type { Game } from "../rules/game.ts";
import type { TimedMove } from "../rules/move.ts";
import type { View } from "../rules/view.ts";
import { postBudget } from "../solver/budget.ts";
import type { Work } from "../work.ts";
import { type TimeSplit, timeSplitOf } from "./coach/time-split.ts";
import { figuresOf, type PlayFigures } from "./figures.ts";
import { type ClickCounts, NO_CLICKS } from "./mouse.ts";
import { gameAtStart, type RecordedGame } from "./recorded.ts";
import {
  firstOpened,
  type Replay,
  replayed,
  replayOf,
  type ReplayStep,
} from "./replay.ts";
import { type GameReview, reviewOf } from "./review.ts";

/** All that a replay page shows of a game, worked out once for all of its steps. */
export type GameAnalysis = {
  readonly replay: Replay;
  readonly figures: PlayFigures;
  readonly review: GameReview;
  /** Absent in a variant that has no solver. */
  readonly timeSplit?: TimeSplit;
  readonly offBoardClicks: ClickCounts;
  /** The 3BV solved at evenly spaced times, from the start to the end. */
  readonly timeline: readonly number[];
  /** For a recording: its board as text, with the cell that was opened first. */
  readonly boardText?: string;
};

const TIMELINE_PARTS = 100;

export function* analyseGame(
  ended: Game,
  moves: readonly TimedMove[],
  offBoardClicks = NO_CLICKS,
): Work<GameAnalysis> {
  const replay = yield* replayOf(ended, moves);
  const figures = yield* figuresOf(ended, moves, offBoardClicks);
  const review = yield* reviewOf(ended, moves, postBudget());
  const timeSplit = review.guesses &&
    (yield* timeSplitOf(ended, moves, review.guesses, postBudget()));
  let played = 0;
  const timeline = Array.from({ length: TIMELINE_PARTS + 1 }, (_, part) => {
    const timeMs = ended.elapsedMs * part / TIMELINE_PARTS;
    while (played < moves.length && moves[played].elapsedMs <= timeMs) played++;
    return review.solved[played];
  });
  return { replay, figures, review, timeSplit, offBoardClicks, timeline };
}

export function* analyseRecording(
  { layout, moves, strays }: RecordedGame,
): Work<GameAnalysis> {
  const ended = yield* replayed(gameAtStart(layout), moves);
  const first = firstOpened(ended, moves);
  const isSafe = first !== undefined && !ended.field!.mined[first];
  const boardText = writeText(ended.field!.layout, isSafe ? first : undefined);
  return { ...yield* analyseGame(ended, moves, strays), boardText };
}

/** About how many bytes of memory an analysis takes. */
export function analysisBytes({ replay }: GameAnalysis): number {
  return 10_000 + replay.bytes;
}

/** A step's view. A recorded or undone loss has no stored verdict, so it gets the review's. */
export function viewWithVerdict(
  { review: { guesses } }: GameAnalysis,
  { number, view }: ReplayStep,
): View {
  const { result } = view;
  if (result?.ending !== "mine" || result.verdict || !guesses) return view;
  if (number >= (guesses.unjudgedFrom ?? Infinity)) return view;
  const verdict = guesses.found.get(number) ?? { kind: "safe" };
  return { ...view, result: { ...result, verdict } };
}
