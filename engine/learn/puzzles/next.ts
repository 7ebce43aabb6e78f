// Which puzzle a player gets next.
import type { LocalTime } from "../../daily/dates.ts";
import type { Random } from "../../random.ts";
import type { Game } from "../../rules/game.ts";
import type { PuzzleFacts } from "../../rules/source.ts";
import { newGame } from "../../rules/state.ts";
import { type Idea, IDEAS } from "../../solver/proof.ts";
import { classicOptions } from "../../variants/options.ts";
import { RUSH_MS } from "../../variants/puzzle-score.ts";
import { currentVariant } from "../../variants/variants.ts";
import type { Budget, Work } from "../../work.ts";
import { dealPuzzle } from "./deal.ts";
import {
  dueIdeas,
  type PuzzleProgress,
  ratingOf,
  runningRush,
} from "./progress.ts";
import { depthFor, IDEA_RATINGS, stakeAfter } from "./rating.ts";

/** The next rated puzzle, the next of a rush, or practice in one idea. */
export const PUZZLE_REQUESTS = ["next", "rush", ...IDEAS] as const;
export type PuzzleRequest = typeof PUZZLE_REQUESTS[number];

/** A rush is the same for everyone: it begins easy, and each solved puzzle makes it harder. */
const RUSH_RATING = { first: 400, step: 60 };
/** A puzzle is typically rated this far above its idea's base rating. */
const USUAL_LEAD = 100;
/**
 * An idea that is this much further from the rating than the nearest one is
 * drawn half as often.
 */
const HALF_WEIGHT_GAP = 200;

/** Draws an idea near a rating. Each recent miss makes its idea likelier. */
export function ideaFor(
  rating: number,
  skills: PuzzleProgress["skills"],
  random: Random,
): Idea {
  const gaps = IDEAS.map((idea) =>
    Math.abs(IDEA_RATINGS[idea] + USUAL_LEAD - rating)
  );
  const weights = IDEAS.map((idea, i) => {
    const gap = (gaps[i] - Math.min(...gaps)) / HALF_WEIGHT_GAP;
    const misses = skills[idea]?.results.filter((is) => !is).length ?? 0;
    // What was missed comes back even if it lies far from the rating.
    return Math.round(100 * 0.5 ** (gap * gap) * (1 + misses)) + 25 * misses;
  });
  let drawn = random(weights.reduce((a, b) => a + b));
  return IDEAS[weights.findIndex((weight) => (drawn -= weight) < 0)];
}

/** A new game for a request; `undefined` if the budget runs out first. */
export function* nextPuzzle(
  request: PuzzleRequest,
  progress: PuzzleProgress,
  time: LocalTime,
  random: Random,
  budget: Budget,
): Work<Game | undefined> {
  const playerRating = ratingOf(progress);
  const due = dueIdeas(progress, time);
  const running = runningRush(progress, time.now);
  const { solved = 0, misses = 0, best = progress.bestRush } = running ?? {};
  const isRush = request === "rush";
  const aim = isRush
    ? RUSH_RATING.first + RUSH_RATING.step * solved
    : playerRating;
  const idea = isRush
    ? ideaFor(aim, {}, random)
    : request === "next"
    ? due.at(0) ?? ideaFor(aim, progress.skills, random)
    : request;
  const dealt = yield* dealPuzzle(idea, depthFor(idea, aim), random, budget);
  if (!dealt) return undefined;

  const { layout, given, answers, rating } = dealt;
  const puzzle: PuzzleFacts = {
    idea,
    rating,
    playerRating,
    stake: request === "next" ? stakeAfter(progress.rated) : undefined,
    review: due.includes(idea)
      ? progress.skills[idea]?.review?.passed
      : undefined,
    rush: isRush ? { solved, misses, best } : undefined,
  };
  const rushLeftMs = running ? running.endsAt - time.now : RUSH_MS;
  const options = {
    ...classicOptions({ ...layout, mines: layout.mines.length }),
    variant: currentVariant(isRush ? "rush" : "puzzle"),
    source: { kind: "puzzle", puzzle, given },
    limitMs: isRush ? rushLeftMs : undefined,
  } as const;
  return { ...newGame(options, time.now, layout), variantState: answers };
}
