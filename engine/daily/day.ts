// One player's tries at one date.
import { dailyDeadline, isInTime } from "../rules/days.ts";
import type { Game } from "../rules/game.ts";
import { safeCellCount } from "../rules/levels.ts";
import type { DailySource } from "../rules/source.ts";
import { TRIES } from "./daily.ts";

export const TRY_RESULTS = ["won", "helped", "lost"] as const;

export type TryEnding = {
  readonly result: typeof TRY_RESULTS[number];
  readonly elapsedMs: number;
  /** How many of the safe cells were opened, rounded down. */
  readonly percent: number;
  readonly wasPaused: boolean;
  /** It was played on its own date, and ended by the deadline. */
  readonly wasInTime: boolean;
};

export type Try = { readonly game: string; readonly ending?: TryEnding };

export type Day = {
  readonly day: number;
  /** When the date ended where it was played. Absent if it was begun after that. */
  readonly endsAt?: number;
  /** How many dates just before this one the player lost by travelling east. */
  readonly skipped?: number;
  /** At least one, in order. Only the last can still be running. */
  readonly tries: readonly Try[];
};

/** `later` is a clear at the second or third try, or after the date. */
export type DayResult = "first" | "later" | "helped" | "lost" | "unfinished";

export function endingOf(
  { options, result, helped, elapsedMs, counts, pauses }: Game,
  source: DailySource,
): TryEnding | undefined {
  if (!result) return undefined;
  return {
    result: result.ending !== "cleared" ? "lost" : helped ? "helped" : "won",
    elapsedMs,
    percent: Math.floor(100 * counts.safe / safeCellCount(options)),
    wasPaused: pauses > 0,
    wasInTime: isInTime(source, result.endedAt),
  };
}

export function lastTry({ tries }: Day): Try {
  return tries[tries.length - 1];
}

/** Whether the date counts for the streak: cleared in time, without help. */
export function isEarned(day: Day): boolean {
  const { ending } = lastTry(day);
  return ending?.result === "won" && ending.wasInTime;
}

/** How many more boards may be begun. A clear without help leaves none. */
export function triesLeft(day: Day): number {
  return lastTry(day).ending?.result === "won" ? 0 : TRIES - day.tries.length;
}

/** Whether the date is not earned yet, but still can be. */
export function canStillBeEarned(
  day: Day,
  now: number,
  today: number,
): boolean {
  const isRunning = !lastTry(day).ending;
  const mayTryAgain = !isRunning && triesLeft(day) > 0;
  // After travelling west it can still be this date, though its first deadline has passed.
  if (mayTryAgain && day.day === today) return true;
  return (isRunning || mayTryAgain) && isInTime(day, now);
}

/** The deadline for earning a date. A date that was begun late has none. */
export function closesAt({ day, endsAt }: Day): number | undefined {
  return endsAt === undefined ? undefined : dailyDeadline(day, endsAt);
}

export function dayResultOf(day: Day): DayResult {
  const { ending } = lastTry(day);
  if (ending?.result === "won") {
    return isEarned(day) && day.tries.length === 1 ? "first" : "later";
  }
  if (day.tries.some((each) => each.ending?.result === "helped")) {
    return "helped";
  }
  return ending ? "lost" : "unfinished";
}
