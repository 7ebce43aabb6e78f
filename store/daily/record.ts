// A player's daily games, in one record of bounded size.
import { z } from "zod";
import { TRIES } from "../../engine/daily/daily.ts";
import { TRY_RESULTS } from "../../engine/daily/day.ts";
import {
  type DailyRecord,
  NO_DAILY_RECORD,
  withoutOldDays,
} from "../../engine/daily/record.ts";
import { NO_RUN, type StreakRun } from "../../engine/daily/streak.ts";
import { DAY_MS } from "../../engine/rules/days.ts";
import { loadPlayer, writePlayer } from "../accounts/players.ts";
import { keys } from "../database/keys.ts";
import {
  type Codec,
  count,
  keyPart,
  mapDense,
  ms,
  positional,
} from "../database/record.ts";
import type { Transaction } from "../database/transaction.ts";

export const dayNumber = count.max(Date.UTC(9999, 0) / DAY_MS);

const endingFields = positional({
  result: z.enum(TRY_RESULTS),
  elapsedMs: ms,
  percent: count.max(100),
  wasPaused: z.boolean(),
  wasInTime: z.boolean(),
});
const tryFields = positional({ game: keyPart, ending: z.unknown() });
const dayFields = positional({
  day: dayNumber,
  tries: z.array(z.unknown()).min(1).max(TRIES),
  endsAt: ms.optional(),
  skipped: count.optional(),
});
const runFields = positional({
  lastDay: dayNumber,
  days: count,
  best: count,
  endsAt: ms.optional(),
});
const totalsFields = positional({
  played: count,
  cleared: count,
  firstTry: count,
});
const recordFields = positional({
  days: z.array(z.unknown()),
  run: z.unknown(),
  totals: z.unknown(),
});

export const dailyRecordCodec: Codec<DailyRecord> = {
  format: 1,
  encode: ({ days, run, totals }) =>
    recordFields.toList({
      days: mapDense(days, (day) =>
        dayFields.toList({
          ...day,
          tries: mapDense(day.tries, ({ game, ending }) =>
            tryFields.toList({
              game,
              ending: ending && endingFields.toList(ending),
            })),
        })),
      run: runFields.toList(run),
      totals: totalsFields.toList(totals),
    }),
  decode(data) {
    const { days, run, totals } = recordFields.fromList(data);
    return {
      days: days.map(dayFields.fromList).map((day) => ({
        ...day,
        tries: day.tries.map(tryFields.fromList).map(({ game, ending }) => ({
          game,
          ending: ending === undefined ? ending : endingFields.fromList(ending),
        })),
      })),
      run: runFields.fromList(run),
      totals: totalsFields.fromList(totals),
    };
  },
};

/** A player without a record starts from the streak that an earlier release kept. */
export async function loadDailyRecord(
  tx: Transaction,
  player: string,
): Promise<DailyRecord> {
  return await tx.get(keys.dailyRecord(player), dailyRecordCodec) ??
    { ...NO_DAILY_RECORD, run: runOf((await loadPlayer(tx, player)).streak) };
}

/** In that older streak, 0 `days` means that `lastDay` was lost. A run's last day is always earned. */
function runOf({ lastDay, days, best }: StreakRun = NO_RUN): StreakRun {
  return days > 0 ? { lastDay, days, best } : { ...NO_RUN, best };
}

/** The record expires when its player does. */
export async function writeDailyRecord(
  tx: Transaction,
  player: string,
  record: DailyRecord,
): Promise<void> {
  const present = await loadPlayer(tx, player);
  writePlayer(tx, player, { ...present, hasDailyRecord: true });
  const kept = withoutOldDays(record, tx.now);
  tx.set(keys.dailyRecord(player), dailyRecordCodec, kept, present.leavesAt);
}
