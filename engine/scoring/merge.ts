// What two players' records come to, once they are one player's.
import type { Table } from "../rules/tables.ts";
import { type Places, withLatest } from "./places.ts";
import { KEPT_LATEST, KEPT_UNFINISHED, type Player } from "./player.ts";
import { better, compareOrders } from "./ranking.ts";
import {
  bestsOf,
  countedOn,
  KEPT_RESULTS,
  type Statistics,
  withBests,
} from "./statistics.ts";
import type { Streak } from "./streak.ts";

export function mergedPlayer(ours: Player, theirs: Player): Player {
  const unfinished = [ours, theirs]
    .flatMap((each) => each.unfinished.map((id, age) => ({ id, age })))
    .sort((a, b) => a.age - b.age).map(({ id }) => id);
  const isTheirDaily = compareOrders(dailyOrder(theirs), dailyOrder(ours)) > 0;
  return {
    ...ours,
    name: ours.name ?? theirs.name,
    autoName: ours.autoName ?? theirs.autoName,
    unfinished: [...new Set(unfinished)].slice(0, 2 * KEPT_UNFINISHED),
    latest: [...ours.latest, ...theirs.latest].sort((a, b) =>
      b.endedAt - a.endedAt
    )
      .slice(0, KEPT_LATEST),
    daily: isTheirDaily ? theirs.daily : ours.daily,
    streak: mergedStreak(ours.streak, theirs.streak),
    playing: ours.playing ?? theirs.playing,
    firstBest: ours.firstBest ?? theirs.firstBest,
  };
}

/** The later daily game stands; of one day's, one that earned it or has ended. */
function dailyOrder({ daily, streak }: Player): number[] {
  const hasEnded = streak.lastDay === daily?.day;
  return [
    daily?.day ?? 0,
    Number(hasEnded),
    Number(hasEnded && streak.days > 0),
  ];
}

function mergedStreak(ours: Streak, theirs: Streak): Streak {
  const [early, late] = [ours, theirs].sort((a, b) => a.lastDay - b.lastDay);
  const touches = early.lastDay >= late.lastDay - late.days;
  const days = touches
    ? Math.max(
      late.days,
      early.days && early.days + late.lastDay - early.lastDay,
    )
    : late.days;
  return { ...late, days, best: Math.max(early.best, late.best, days) };
}

/**
 * The counts add up. What has an order is taken as if whoever played last had
 * played all of their games after the other's, so theirs is the streak.
 */
export function mergedStatistics(
  table: Table,
  ours: Statistics,
  theirs: Statistics,
): Statistics {
  const [early, late] = [theirs, ours].sort((a, b) =>
    a.countedAt - b.countedAt
  );
  const day = Math.max(early.lastDay.day, late.lastDay.day);
  const [one, other] = [countedOn(early, day), countedOn(late, day)];
  const sum = {
    ...late,
    games: early.games + late.games,
    wins: early.wins + late.wins,
    abandoned: early.abandoned + late.abandoned,
    bestStreak: Math.max(early.bestStreak, late.bestStreak),
    results: [...early.results, ...late.results].slice(-KEPT_RESULTS),
    outcomes: (early.outcomes + late.outcomes).slice(-KEPT_RESULTS),
    lastDay: {
      day,
      games: one.games + other.games,
      wins: one.wins + other.wins,
    },
  };
  return bestsOf(early)
    .reduce<Statistics>((all, best) => withBests(all, table, best), sum);
}

/** Each period keeps the better row, under the name on the best of all. */
export function mergedPlaces(
  table: Table,
  ours: Places | undefined,
  theirs: Places,
): Places {
  return [ours?.day, ours?.week, theirs.day, theirs.week]
    .filter((played) => played !== undefined)
    .reduce<Places>(
      (places, played) => withLatest(table, places, played),
      better(table, ours, theirs) ?? theirs,
    );
}
