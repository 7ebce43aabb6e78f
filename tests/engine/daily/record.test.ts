import { expect, test } from "vitest";
import { KEPT_DAYS } from "../../../engine/daily/daily.ts";
import {
  NO_DAILY_RECORD,
  streakIn,
  totalsIn,
  withoutOldDays,
} from "../../../engine/daily/record.ts";
import { DAY_MS } from "../../../engine/rules/days.ts";

test("a record stays small, while its streak and totals go on", () => {
  const ending = { result: "won", wasInTime: true };
  const missed = 20_150;
  let record = NO_DAILY_RECORD;
  for (let day = 20_000; day <= 20_250; day++) {
    if (day === missed) continue;
    const played = { day, endsAt: (day + 1) * DAY_MS, tries: [{ ending }] };
    const days = [...record.days, played];
    record = withoutOldDays({ ...record, days }, day * DAY_MS);
  }
  expect(record.days).toHaveLength(KEPT_DAYS);
  expect(streakIn(record, { now: 20_250 * DAY_MS, zone: "UTC" }))
    .toEqual({ days: 100, best: 150 });
  expect(totalsIn(record)).toEqual({
    played: 250,
    cleared: 250,
    firstTry: 250,
  });
});
