// Everyone's times on a date's boards, as counts that identify no player.
import type { TryEnding } from "./day.ts";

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

/** Whether a try's time is one to compare: cleared in time, unaided, unpaused. */
export function isComparable(ending: TryEnding): boolean {
  return ending.result === "won" && ending.wasInTime && !ending.wasPaused;
}

export function withTime(times: Times, ms: number): Times {
  return { ...times, [bandOf(ms)]: (times[bandOf(ms)] ?? 0) + 1 };
}

export function compareTimes(
  times: Times,
  ownMs?: number,
): Comparison | undefined {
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
