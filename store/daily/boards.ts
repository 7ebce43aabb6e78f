import { z } from "zod";
import { cellCount } from "../../engine/board/grid.ts";
import type { SharedBoard } from "../../engine/board/layout.ts";
import { DAILY, KEPT_DAYS } from "../../engine/daily/daily.ts";
import { DAY_MS } from "../../engine/rules/days.ts";
import { keys } from "../database/keys.ts";
import { type Codec, count, plain } from "../database/record.ts";
import type { Transaction } from "../database/transaction.ts";

const cells = z.array(count).readonly();

const fields: Codec<SharedBoard> = plain(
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

// Version 1 has the same fields, but was stored to expire after two days.
const boardCodec: Codec<SharedBoard & { isShortLived?: boolean }> = {
  format: 2,
  encode: ({ layout, start }) => ({ layout, start }),
  decode: (data, format, key) => ({
    ...fields.decode(data, format, key),
    isShortLived: format === 1,
  }),
};

/**
 * The board for one try at a date. Whoever asks first deals it, and the commit's
 * check lets only one deal stand.
 */
export async function boardFor(
  tx: Transaction,
  { day, attempt }: { day: number; attempt: number },
  deal: () => Promise<SharedBoard>,
): Promise<SharedBoard> {
  const key = attempt === 1 ? keys.daily(day) : [...keys.daily(day), attempt];
  const stored = await tx.get(key, boardCodec);
  if (stored && !stored.isShortLived) return stored;
  const board = stored ?? await deal();
  tx.set(key, boardCodec, board, (day + KEPT_DAYS) * DAY_MS);
  return board;
}
