// What is said of a date, of the streak, and of how a time compares.
import { isEarned, lastTry, triesLeft } from "../../engine/daily/day.ts";
import type { DailyStanding } from "../../engine/daily/standing.ts";
import type { Streak } from "../../engine/daily/streak.ts";
import { isComparable } from "../../engine/daily/times.ts";
import { DAY_MS } from "../../engine/rules/days.ts";
import type { DailySource } from "../../engine/rules/source.ts";
import { sentences, titleFrom } from "../parts/sentences.ts";
import type { Words } from "../words/en.ts";
import type { DailyFacts } from "./facts.ts";

export function dateWords(w: Words, day: number): string {
  return w.format.date(day * DAY_MS);
}

export function dailyTitle(w: Words, { day, attempt }: DailySource): string {
  return titleFrom([
    w.origins.daily,
    w.daily.shortDate(day),
    attempt > 1 && w.daily.tryNumber(attempt),
  ]);
}

/** Why the last streak ended, if that is news. */
export function streakEndWords(w: Words, { ended }: Streak): string | false {
  if (!ended) return false;
  return w.daily.streakEnded[ended.why](
    ended.days,
    w.daily.shortDate(ended.day),
  );
}

/**
 * Once a try has ended: how many tries are left, or that its win does not count
 * for the streak.
 */
export function triesLeftWords(
  w: Words,
  standing: DailyStanding,
): string | false {
  const { played, counts, streak } = standing;
  const ending = played && lastTry(played).ending;
  if (!ending) return false;
  const d = w.daily;
  if (ending.result === "won") return !ending.wasInTime && d.outsideStreak;
  const left = triesLeft(played);
  if (left === 0) return d.noTriesLeft;
  const stake = streak.days > 0 ? d.keepStreak : d.startStreak;
  return sentences(w, [d.triesLeft(left), counts && stake]);
}

export function comparisonWords(
  w: Words,
  { times, played }: DailyFacts,
): string {
  const d = w.daily;
  if (times === "unreadable") return d.timesDamaged;
  if (!times) return d.nobody;
  const { players, slower, medianMs } = times;
  const ending = played && lastTry(played).ending;
  const isCompared = ending && isComparable(ending);
  if (isCompared && players === 1) return d.onlyYou;
  return sentences(w, [
    slower > 0 && d.fasterThan(slower, players - 1),
    d.players(players, w.units.margin(medianMs)),
    ending?.result === "won" && !isCompared && d.notCompared,
  ]);
}

/** What follows the words of a daily game's ending. */
export function dailyEndWords(w: Words, facts?: DailyFacts): string {
  if (!facts) return "";
  const { streak, played } = facts;
  return sentences(w, [
    triesLeftWords(w, facts),
    streakEndWords(w, streak),
    played !== undefined && isEarned(played) && streak.days > 0 &&
    w.welcome.streak(streak.days),
  ]);
}

/** The line under "Today’s board" on the front page. */
export function teaserWords(
  w: Words,
  { played, streak }: DailyStanding,
): string {
  const { teaser, triesLeft: left } = w.daily;
  const ending = played && lastTry(played).ending;
  const state = (): string => {
    if (!played) return teaser.new;
    if (!ending) return teaser.begun;
    if (ending.result === "won") return teaser.won;
    return triesLeft(played) > 0 ? left(triesLeft(played)) : teaser.over;
  };
  return sentences(w, [
    state(),
    streak.days > 0 && w.welcome.streak(streak.days),
  ]);
}
