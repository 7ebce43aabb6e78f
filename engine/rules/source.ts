// Where a game's board came from.
import type { Cell } from "../board/grid.ts";
import { DIFFICULTIES, type Difficulty } from "../solver/clear.ts";
import type { Idea } from "../solver/proof.ts";
import type { Cover } from "./covers.ts";

/** In the order in which they are taught. */
export const LESSON_NAMES = [
  "number",
  "flag",
  "chord",
  "one-one",
  "one-two",
  "one-two-one",
  "one-two-two-one",
  "reduce",
  "overlap",
  "suppose",
  "count",
  "guess",
] as const;
export type Lesson = typeof LESSON_NAMES[number];

/** What a classic game does about guessing: nothing, avoid it, or make a forced guess safe. */
export const PLAIN_DEALS = ["random", "no-guess", "fair"] as const;
export type PlainDeal = typeof PLAIN_DEALS[number];

/** How mines are laid. A difficulty is a no-guess deal whose hardest step is of that grade. */
export type Deal = PlainDeal | Difficulty;

/**
 * `start` is the cell to begin with, on a board that was laid beforehand.
 * `given` is the position to begin from, where that is not an untouched board.
 */
export type Source = Readonly<
  /** It has a start only once an undo has taken back its first cell. */
  | { kind: "dealt"; deal: Deal; start?: Cell }
  /** Imported from a file or from text. */
  | { kind: "brought"; start?: Cell }
  /** `ghost` is the pace of the earlier try: its clock at each percent. */
  | {
    kind: "retried";
    deal: Deal;
    start?: Cell;
    given?: Covers;
    ghost?: readonly number[];
  }
  | DailySource
  | { kind: "lesson"; lesson: Lesson; given: Covers }
  /** `place` is the cell whose mine lost that game. */
  | {
    kind: "drill";
    lostGame: string;
    place?: Cell;
    deal: Deal;
    start?: Cell;
    given: Covers;
  }
  | { kind: "puzzle"; puzzle: PuzzleFacts; given: Covers }
  | { kind: "race"; race: string; deal: Deal; start: Cell }
  | { kind: "team" | "duel"; match: string; deal: Deal }
>;

/** One try at a date's daily board. */
export type DailySource = Readonly<{
  kind: "daily";
  /** The date, counted from 1970. */
  day: number;
  /** Which of the date's boards it is, from 1. */
  attempt: number;
  /** When the date ends for its player. Absent if it is played outside the streak. */
  endsAt?: number;
  start: Cell;
}>;

/** What a puzzle is about, and how its player stood when it was dealt. */
export type PuzzleFacts = Readonly<{
  idea: Idea;
  rating: number;
  playerRating: number;
  /** If it is rated: the most that it can move the player's rating. */
  stake?: number;
  /** If its idea was due: how many of that idea's reviews had been passed. */
  review?: number;
  rush?: RushScore;
}>;

/** `best` is the player's best before this rush. */
export type RushScore = Readonly<
  { solved: number; misses: number; best: number }
>;

type Covers = readonly Cover[];

export const SOURCE_KINDS = [
  "dealt",
  "brought",
  "retried",
  "daily",
  "lesson",
  "drill",
  "race",
  "team",
  "duel",
  "puzzle",
] as const satisfies Source["kind"][];

/**
 * What has to end before others may see a board: the day whose daily board it
 * is, or the race that is run on it. A retry or a drill of the board inherits this.
 */
export type SecretUntil = { readonly day?: number; readonly race?: string };

type Sourced = { readonly source: Source };

export function startCellOf({ source }: Sourced): Cell | undefined {
  return "start" in source ? source.start : undefined;
}

export function givenOf({ source }: Sourced): Covers | undefined {
  return "given" in source ? source.given : undefined;
}

export function ghostOf({ source }: Sourced): readonly number[] | undefined {
  return source.kind === "retried" ? source.ghost : undefined;
}

export function lessonOf({ source }: Sourced): Lesson | undefined {
  return source.kind === "lesson" ? source.lesson : undefined;
}

export function puzzleOf({ source }: Sourced): PuzzleFacts | undefined {
  return source.kind === "puzzle" ? source.puzzle : undefined;
}

/** A retry of a daily board is no try at its date. */
export function dailySourceOf({ source }: Sourced): DailySource | undefined {
  return source.kind === "daily" ? source : undefined;
}

export function dealOf({ source }: Sourced): Deal {
  if (source.kind === "daily") return "no-guess";
  return "deal" in source ? source.deal : "random";
}

/** The deal without its difficulty. */
export function plainDealOf(options: Sourced): PlainDeal {
  return PLAIN_DEALS.find((deal) => deal === dealOf(options)) ?? "no-guess";
}

export function isNoGuess(options: Sourced): boolean {
  return plainDealOf(options) === "no-guess";
}

export function difficultyOf(options: Sourced): Difficulty | undefined {
  return DIFFICULTIES.find((difficulty) => difficulty === dealOf(options));
}

/** A retry of such a game keeps the mines where they ended, and so has no fair guesses. */
export function hasFairGuesses(options: Sourced): boolean {
  return dealOf(options) === "fair" && isDealtInPlay(options);
}

/** The race in which a game is played. A retry of its board is played in none. */
export function raceIdOf({ source }: Sourced): string | undefined {
  return source.kind === "race" ? source.race : undefined;
}

/** The match, of any kind, in which a game is played. */
export function matchIdOf(options: Sourced): string | undefined {
  const { source } = options;
  return "match" in source ? source.match : raceIdOf(options);
}

/**
 * Whether the game is one of only a few tries that its player gets. Its result
 * cannot be undone, and starting another game does not end it.
 */
export function isLimitedTry({ source }: Sourced): boolean {
  return source.kind === "daily";
}

/** Whether the mines are laid only when the first cell is opened. */
export function isDealtInPlay({ source }: Sourced): boolean {
  return source.kind === "dealt" || source.kind === "team";
}
