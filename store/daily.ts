import { z } from "zod";
import { type DailyBoard, DAY_MS } from "../engine/daily.ts";
import type { Transaction } from "./database.ts";
import { keys } from "./keys.ts";
import { type Codec, count, plain } from "./record.ts";

const cells = z.array(count).readonly();

const dailyCodec: Codec<DailyBoard> = plain(z.object({
  start: count,
  layout: z.object({
    width: count,
    height: count,
    mines: cells,
    suits: cells,
    detectors: cells,
  }),
}));

export function loadDaily(
  tx: Transaction,
  day: number,
): Promise<DailyBoard | undefined> {
  return tx.get(keys.daily(day), dailyCodec);
}

/** Kept a day longer than needed, for an instance whose clock is behind. */
export function writeDaily(
  tx: Transaction,
  day: number,
  board: DailyBoard,
): void {
  tx.set(keys.daily(day), dailyCodec, board, (day + 2) * DAY_MS);
}
