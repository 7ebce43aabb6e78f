// A player's rating, their strength in each idea, and their rush.
import { type LocalTime, todayAt } from "../../daily/dates.ts";
import type { Game } from "../../rules/game.ts";
import { puzzleOf, type RushScore } from "../../rules/source.ts";
import { type Idea, IDEAS } from "../../solver/proof.ts";
import {
  isMissed,
  isSolved,
  RUSH_MISSES,
  rushScoreOf,
} from "../../variants/puzzle-score.ts";
import { FIRST_RATING, ratingAfter } from "./rating.ts";

/** The days from a miss to the first review, and from each review to the next. */
export const REVIEW_DAYS = [1, 3, 7];
const KEPT_RATINGS = 60;
const KEPT_TRIES = 10;

type Skill = {
  /** The latest tries, oldest first. A game that was lost by overlooking the idea counts as a failed try. */
  readonly results: readonly boolean[];
  /** Present from a miss until the last review: how many are passed, and when the wait began. */
  readonly review?: { readonly passed: number; readonly since: number };
};

type Rush = RushScore & {
  readonly endsAt: number;
  /** Its latest puzzle. */
  readonly game: string;
};

export type PuzzleProgress = {
  /** After each of the latest rated puzzles, oldest first. */
  readonly ratings: readonly number[];
  /** How many rated puzzles have ended. */
  readonly rated: number;
  /** The one game that can change the rating. No other is dealt until it ends. */
  readonly openGame?: string;
  readonly skills: Readonly<Partial<Record<Idea, Skill>>>;
  /** The latest rush, which may be over. */
  readonly rush?: Rush;
  readonly bestRush: number;
};

export const NO_PROGRESS: PuzzleProgress = {
  ratings: [],
  rated: 0,
  skills: {},
  bestRush: 0,
};

export function ratingOf({ ratings }: PuzzleProgress): number {
  return ratings.at(-1) ?? FIRST_RATING;
}

export function runningRush(
  { rush }: PuzzleProgress,
  now: number,
): Rush | undefined {
  return rush && now < rush.endsAt && rush.misses < RUSH_MISSES
    ? rush
    : undefined;
}

type IdeaReview = { readonly idea: Idea; readonly inDays: number };

/** The ideas that will come back, the soonest first. Those that are due have `inDays` 0. */
export function reviewsOf(
  { skills }: PuzzleProgress,
  time: LocalTime,
): IdeaReview[] {
  return IDEAS.flatMap((idea) => {
    const review = skills[idea]?.review;
    if (!review) return [];
    const day = todayAt({ ...time, now: review.since }) +
      REVIEW_DAYS[review.passed];
    return [{ idea, inDays: Math.max(0, day - todayAt(time)) }];
  }).sort((a, b) => a.inDays - b.inDays);
}

export function dueIdeas(progress: PuzzleProgress, time: LocalTime): Idea[] {
  return reviewsOf(progress, time).filter(({ inDays }) => inDays === 0)
    .map(({ idea }) => idea);
}

function withResult(
  progress: PuzzleProgress,
  idea: Idea,
  result: boolean,
  review: Skill["review"],
): PuzzleProgress {
  const results = [...progress.skills[idea]?.results ?? [], result]
    .slice(-KEPT_TRIES);
  const skills = { ...progress.skills, [idea]: { results, review } };
  return { ...progress, skills };
}

/** A miss, in a puzzle or in a game, starts an idea's reviews over. */
export function withMiss(
  progress: PuzzleProgress,
  idea: Idea,
  now: number,
): PuzzleProgress {
  return withResult(progress, idea, false, { passed: 0, since: now });
}

/** Only a puzzle that was dealt for the review that is waiting passes it. */
function withSolved(progress: PuzzleProgress, game: Game): PuzzleProgress {
  const { idea, review: dealtFor } = puzzleOf(game.options)!;
  let review = progress.skills[idea]?.review;
  if (review && review.passed === dealtFor) {
    const passed = review.passed + 1;
    review = passed < REVIEW_DAYS.length
      ? { passed, since: game.movedAt }
      : undefined;
  }
  return withResult(progress, idea, true, review);
}

export function withPuzzleStarted(
  progress: PuzzleProgress,
  id: string,
  { options, movedAt }: Game,
): PuzzleProgress {
  const { stake, rush } = puzzleOf(options)!;
  if (stake) return { ...progress, openGame: id };
  if (!rush) return progress;
  const endsAt = movedAt + options.limitMs!;
  return { ...progress, rush: { ...rush, endsAt, game: id } };
}

export function withPuzzleEnded(
  before: PuzzleProgress,
  id: string,
  game: Game,
): PuzzleProgress {
  const puzzle = puzzleOf(game.options)!;
  let progress = before;
  if (isSolved(game)) progress = withSolved(progress, game);
  if (isMissed(game)) progress = withMiss(progress, puzzle.idea, game.movedAt);
  if (progress.openGame === id) {
    const after = ratingAfter(ratingOf(progress), puzzle, isSolved(game));
    return {
      ...progress,
      ratings: [...progress.ratings, after].slice(-KEPT_RATINGS),
      rated: progress.rated + 1,
      openGame: undefined,
    };
  }
  if (progress.rush?.game !== id) return progress;
  const rush = { ...progress.rush, ...rushScoreOf(game) };
  const bestRush = Math.max(progress.bestRush, rush.solved);
  return { ...progress, rush, bestRush };
}

/** Ratings cannot be added, so the one from more puzzles is kept. */
export function mergedProgress(
  a: PuzzleProgress,
  b: PuzzleProgress,
): PuzzleProgress {
  const [main, other] = b.rated > a.rated ? [b, a] : [a, b];
  return {
    ...main,
    skills: { ...other.skills, ...main.skills },
    rush: main.rush ?? other.rush,
    bestRush: Math.max(a.bestRush, b.bestRush),
  };
}
