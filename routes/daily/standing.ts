// What the daily board adds to its own page and to others.
import { z } from "zod";
import type { Player } from "../../engine/accounts/player.ts";
import { dayOfIsoDate, type LocalTime } from "../../engine/daily/dates.ts";
import { lastTry } from "../../engine/daily/day.ts";
import {
  type DailyRecord,
  NO_DAILY_RECORD,
  streakIn,
  totalsIn,
} from "../../engine/daily/record.ts";
import { type DailyStanding, standingAt } from "../../engine/daily/standing.ts";
import { compareTimes, isComparable } from "../../engine/daily/times.ts";
import { dailySourceOf } from "../../engine/rules/source.ts";
import { loadPlayer } from "../../store/accounts/players.ts";
import { loadDailyRecord } from "../../store/daily/record.ts";
import { loadTimes } from "../../store/daily/times.ts";
import { skipIfUnreadable } from "../../store/database/record.ts";
import type { Transaction } from "../../store/database/transaction.ts";
import type { SavedGame } from "../../store/games/game-record.ts";
import type { DailyFacts } from "../../views/daily/facts.ts";
import type { DailyStatistics } from "../../views/daily/statistics.tsx";
import type { Ctx } from "../http/context.ts";

export const dateField = z.string().transform(dayOfIsoDate).pipe(z.number());

export function localTime(c: Ctx, { now }: Transaction): LocalTime {
  return { now, zone: c.get("caller").settings.time_zone ?? "UTC" };
}

/** Another page is shown without what an unreadable record would have added to it. */
async function recordOrNone(c: Ctx, tx: Transaction): Promise<DailyRecord> {
  const { player } = c.get("caller");
  return await loadDailyRecord(tx, player).catch(skipIfUnreadable) ??
    NO_DAILY_RECORD;
}

export async function todaysStanding(
  c: Ctx,
  tx: Transaction,
  { hasDailyRecord, daily }: Player,
): Promise<DailyStanding> {
  const hasPlayed = hasDailyRecord || daily;
  const record = hasPlayed ? await recordOrNone(c, tx) : NO_DAILY_RECORD;
  return standingAt(record, localTime(c, tx));
}

export async function dailyStatistics(
  c: Ctx,
  tx: Transaction,
): Promise<DailyStatistics> {
  const record = await recordOrNone(c, tx);
  return {
    streak: streakIn(record, localTime(c, tx)),
    totals: totalsIn(record),
  };
}

export async function dailyFacts(
  c: Ctx,
  tx: Transaction,
  record: DailyRecord,
  day?: number,
): Promise<DailyFacts> {
  const time = localTime(c, tx);
  const standing = standingAt(record, time, day);
  const facts = {
    ...standing,
    zone: time.zone,
    origin: c.get("caller").origin,
  };
  const ending = standing.played && lastTry(standing.played).ending;
  if (!ending) return facts;
  const times = await loadTimes(tx, standing.day);
  const ownMs = isComparable(ending) ? ending.elapsedMs : undefined;
  return { ...facts, times: times ? compareTimes(times, ownMs) : "unreadable" };
}

/** For the end panel of the caller's own game, if it is one of their tries. */
export async function dailyEndFacts(
  c: Ctx,
  tx: Transaction,
  { id, game, player }: SavedGame,
): Promise<DailyFacts | undefined> {
  const source = dailySourceOf(game.options);
  if (!source) return undefined;
  const facts = await dailyFacts(c, tx, await recordOrNone(c, tx), source.day);
  if (!facts.played?.tries.some((each) => each.game === id)) return undefined;
  // Clubs are read later, since this may be the transaction of a move.
  const { clubs } = await loadPlayer(tx, player);
  return clubs ? facts : { ...facts, clubs: [] };
}
