// What a club knows of its members' games, and the tables that it makes of that.
import { TRIES } from "../daily/daily.ts";
import { firstOfMonth } from "../daily/dates.ts";
import { isEarned, type TryEnding } from "../daily/day.ts";
import type { DailyRecord } from "../daily/record.ts";
import { compareOrders } from "../records/ranking.ts";
import type { Table } from "../rules/game.ts";
import { MAIN_LEVELS } from "../rules/levels.ts";
import { classicTable } from "../variants/classic.ts";

/** A date as far as a member has played it. It tells nothing about a board. */
export type DayOutcome =
  & { readonly day: number; readonly tries: number }
  & Pick<TryEnding, "result" | "elapsedMs" | "wasPaused">;

export const BEST_DEALS = ["random", "no-guess"] as const;

/** The tables whose best times a club shows. */
export const BEST_TABLES: readonly Table[] = BEST_DEALS.flatMap((deal) =>
  MAIN_LEVELS.map((level) => classicTable(level, deal))
);

export type Member = {
  /** Identifies them in forms and markup, and says nothing about the player. */
  readonly id: string;
  readonly name?: string;
  /** 1 for the first member with this name, 2 for the second, and so on. */
  readonly namesake: number;
  readonly isOwn: boolean;
  readonly isOwner: boolean;
  readonly days: readonly DayOutcome[];
  readonly bestsMs: Partial<Record<Table, number>>;
};

/** Only what was played on its own date counts in a club. */
export function outcomesOf({ days }: DailyRecord): DayOutcome[] {
  return days.flatMap((played) => {
    const endings = played.tries.flatMap(({ ending }) => ending ?? [])
      .filter(({ wasInTime }) => wasInTime);
    const shown = isEarned(played)
      ? endings.at(-1)
      : endings.find(({ result }) => result === "helped") ?? endings.at(-1);
    if (!shown) return [];
    const { result, elapsedMs, wasPaused } = shown;
    const tries = endings.indexOf(shown) + 1;
    return { day: played.day, tries, result, elapsedMs, wasPaused };
  });
}

/** 3 for a clear at the first try, 2 at the second, 1 at the third. */
function pointsOf({ result, tries }: DayOutcome): number {
  return result === "won" ? TRIES + 1 - tries : 0;
}

export type DayRow = { readonly member: Member; readonly outcome?: DayOutcome };

/** Every member, the best result of a date first, and last those who have none. */
export function dayTable(members: readonly Member[], day: number): DayRow[] {
  const order = ({ outcome }: DayRow): number[] =>
    outcome
      ? [
        -pointsOf(outcome),
        Number(outcome.result === "lost"),
        Number(outcome.wasPaused),
        outcome.result === "lost" ? 0 : outcome.elapsedMs,
      ]
      : [1, 0, 0, 0];
  return members
    .map((member) => ({
      member,
      outcome: member.days.find((each) => each.day === day),
    }))
    .sort((a, b) => compareOrders(order(a), order(b)));
}

type MonthRow = {
  readonly member: Member;
  /** Equal points share a rank. */
  readonly rank: number;
  readonly points: number;
  readonly cleared: number;
};

/** The members who have played in the month of a date, by their points. */
export function monthTable(
  members: readonly Member[],
  day: number,
): MonthRow[] {
  const month = firstOfMonth(day);
  const rows = members.flatMap((member) => {
    const scores = member.days
      .filter((each) => firstOfMonth(each.day) === month).map(pointsOf);
    return scores.length === 0 ? [] : {
      member,
      points: scores.reduce((sum, each) => sum + each),
      cleared: scores.filter((each) => each > 0).length,
    };
  }).sort((a, b) => b.points - a.points);
  return rows.map((row) => ({
    ...row,
    rank: 1 + rows.findIndex(({ points }) => points === row.points),
  }));
}
