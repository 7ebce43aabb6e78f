import { z } from "zod";
import { KEPT_DAYS } from "../../engine/daily/daily.ts";
import { type Times, withTime } from "../../engine/daily/times.ts";
import { DAY_MS } from "../../engine/rules/days.ts";
import { keys } from "../database/keys.ts";
import {
  type Codec,
  count,
  plain,
  skipIfUnreadable,
} from "../database/record.ts";
import type { Transaction } from "../database/transaction.ts";

const timesCodec: Codec<Times> = plain(
  z.record(z.string().regex(/^\d{1,4}$/), count),
);

/**
 * Everyone's times on a date, or nothing if they are unreadable, which must not
 * stop a game or a page.
 */
export function loadTimes(
  tx: Transaction,
  day: number,
): Promise<Times | undefined> {
  return tx.get(keys.times(day), timesCodec)
    .then((times) => times ?? {}, skipIfUnreadable);
}

export async function recordTime(
  tx: Transaction,
  day: number,
  elapsedMs: number,
): Promise<void> {
  const times = await loadTimes(tx, day);
  if (!times) return;
  const after = withTime(times, elapsedMs);
  tx.set(keys.times(day), timesCodec, after, (day + KEPT_DAYS) * DAY_MS);
}
