import { z } from "zod";
import { cellCount } from "../../engine/board/grid.ts";
import type { SharedBoard } from "../../engine/board/layout.ts";
import { DAILY } from "../../engine/daily/daily.ts";
import {
  type Times,
  timesKeptUntil,
  withTime,
} from "../../engine/daily/times.ts";
import { DAY_MS } from "../../engine/rules/days.ts";
import { keys } from "../database/keys.ts";
import {
  type Codec,
  count,
  plain,
  skipIfUnreadable,
} from "../database/record.ts";
import type { Transaction } from "../database/transaction.ts";

const cells = z.array(count).readonly();

const dailyCodec: Codec<SharedBoard> = plain(
  z.strictObject({
    start: count,
    layout: z.strictObject({
      width: count,
      height: count,
      mines: cells,
      suits: cells.refine((list) => list.length === 0),
      detectors: cells.refine((list) => list.length === 0),
    }),
  }).refine(isPlayable),
);

function isPlayable({ layout, start }: SharedBoard): boolean {
  const named = [start, ...layout.mines];
  return layout.width === DAILY.width && layout.height === DAILY.height &&
    layout.mines.length === DAILY.mines &&
    new Set(named).size === named.length &&
    named.every((cell) => cell < cellCount(DAILY));
}

export function loadDaily(
  tx: Transaction,
  day: number,
): Promise<SharedBoard | undefined> {
  return tx.get(keys.daily(day), dailyCodec);
}

/** Kept a day longer than needed, for an instance whose clock is behind. */
export function writeDaily(
  tx: Transaction,
  day: number,
  board: SharedBoard,
): void {
  tx.set(keys.daily(day), dailyCodec, board, (day + 2) * DAY_MS);
}

const timesCodec: Codec<Times> = plain(
  z.record(z.string().regex(/^\d{1,4}$/), count),
);

export async function loadTimes(tx: Transaction, day: number): Promise<Times> {
  return await tx.get(keys.times(day), timesCodec) ?? {};
}

export async function recordTime(
  tx: Transaction,
  day: number,
  elapsedMs: number,
): Promise<void> {
  // Unreadable times must not stop a game from ending.
  const times = await loadTimes(tx, day).catch(skipIfUnreadable);
  if (!times) return;
  const after = withTime(times, elapsedMs);
  tx.set(keys.times(day), timesCodec, after, timesKeptUntil(day));
}
