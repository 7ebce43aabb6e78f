// Everyone's times on a daily board, as counts that identify no player.
import { DAY_MS } from "../rules/days.ts";
import type { Game, Options } from "../rules/game.ts";
import { dailyDayOf } from "../rules/source.ts";
import { earnsDay } from "./streak.ts";

/** How many times fell in each band. A band is 2% wider than the one before. */
export type Times = Readonly<Record<number, number>>;

const WIDENING = 1.02;

export type Comparison = {
  readonly players: number;
  /** How many of them were slower, as far as the bands tell. */
  readonly slower: number;
  readonly medianMs: number;
  /** How many took each span of time, fastest first, and whether the player did. */
  readonly bars: readonly { count: number; isOwn: boolean }[];
  readonly fastestMs: number;
  readonly slowestMs: number;
};

const BARS = 15;

function bandOf(ms: number): number {
  return Math.round(Math.log(Math.max(1, ms)) / Math.log(WIDENING));
}

/** Whether an ended game's time is one to compare: cleared in time, unaided, unpaused. */
export function isComparable(game: Game): boolean {
  const day = dailyDayOf(game.options);
  return day !== undefined && earnsDay(game, day) &&
    game.pauses === 0;
}

export function withTime(times: Times, ms: number): Times {
  return { ...times, [bandOf(ms)]: (times[bandOf(ms)] ?? 0) + 1 };
}

export function compared(times: Times, ownMs?: number): Comparison | undefined {
  // Whole numbers as keys come in rising order.
  const bands = Object.entries(times)
    .map(([band, count]) => ({ band: Number(band), count }));
  if (bands.length === 0) return undefined;
  const total = (isIn: (band: number) => boolean): number =>
    bands.reduce((sum, { band, count }) => sum + (isIn(band) ? count : 0), 0);
  const players = total(() => true);
  let seen = 0;
  const middle = bands.find(({ count }) => (seen += count) >= players / 2);
  const [first, last] = [bands[0].band, bands[bands.length - 1].band];
  const barOf = (band: number): number =>
    Math.floor(BARS * (band - first) / (last - first + 1));
  const own = ownMs === undefined ? Infinity : bandOf(ownMs);
  return {
    players,
    slower: total((band) => band > own),
    medianMs: WIDENING ** (middle ?? bands[0]).band,
    bars: Array.from({ length: BARS }, (_, bar) => ({
      count: total((band) => barOf(band) === bar),
      isOwn: barOf(own) === bar,
    })),
    fastestMs: WIDENING ** first,
    slowestMs: WIDENING ** last,
  };
}

/** A day's times are kept through the next day. */
export function timesKeptUntil(day: number): number {
  return (day + 2) * DAY_MS;
}

export function hasComparison(
  { source }: Options,
  now: number,
): boolean {
  return source.kind === "daily" && now < timesKeptUntil(source.day);
}
