import { mergedStreak } from "../daily/streak.ts";
import { compareOrders } from "../records/ranking.ts";
import {
  KEPT_LATEST,
  KEPT_REMOVED_NAMES,
  KEPT_UNFINISHED,
  type Player,
} from "./player.ts";

export function mergedPlayer(ours: Player, theirs: Player): Player {
  const unfinished = [ours, theirs]
    .flatMap((each) => each.unfinished.map((id, age) => ({ id, age })))
    .sort((a, b) => a.age - b.age).map(({ id }) => id);
  const isTheirDaily = compareOrders(dailyOrder(theirs), dailyOrder(ours)) > 0;
  const name = ours.name ?? theirs.name;
  return {
    ...ours,
    name,
    autoName: ours.autoName ?? (theirs.autoName && (name ?? theirs.autoName)),
    unfinished: [...new Set(unfinished)].slice(0, 2 * KEPT_UNFINISHED),
    latest: [...ours.latest, ...theirs.latest].sort((a, b) =>
      b.endedAt - a.endedAt
    )
      .slice(0, KEPT_LATEST),
    daily: isTheirDaily ? theirs.daily : ours.daily,
    streak: mergedStreak(ours.streak, theirs.streak),
    playing: ours.playing ?? theirs.playing,
    firstBest: ours.firstBest ?? theirs.firstBest,
    ...theirs.removedNames && {
      removedNames: [...ours.removedNames ?? [], ...theirs.removedNames].slice(
        -KEPT_REMOVED_NAMES,
      ),
    },
  };
}

/**
 * Sorts daily games: by day, and then one that has ended or earned its day
 * wins.
 */
function dailyOrder({ daily, streak }: Player): number[] {
  const hasEnded = streak.lastDay === daily?.day;
  return [
    daily?.day ?? 0,
    Number(hasEnded),
    Number(hasEnded && streak.days > 0),
  ];
}
