import type { ComputerRecord } from "../../engine/matches/computer-record.ts";
import {
  efficiencyOf,
  type Played,
  rateOf,
} from "../../engine/records/ranking.ts";
import {
  type DayCount,
  KEPT_RESULTS,
  meanOfLast,
  median,
  NO_STATISTICS,
  resultOf,
  type Statistics,
} from "../../engine/records/statistics.ts";
import type { Table } from "../../engine/rules/game.ts";
import { isScored, variantOfTable } from "../../engine/variants/variants.ts";
import {
  type DailyStatistics,
  DailyStatisticsCard,
} from "../daily/statistics.tsx";
import { ComputerRecordCard } from "../matches/duel/table.tsx";
import { RECORD_STYLES } from "../parts/column-page.tsx";
import { EmptyList } from "../parts/empty-list.tsx";
import { type Figure, Figures } from "../parts/figures.tsx";
import { HtmlTable } from "../parts/html-table.tsx";
import type { Html } from "../parts/html.ts";
import { Tabs } from "../parts/tabs.tsx";
import type { Visitor } from "../parts/visitor.ts";
import type { Words } from "../words/en.ts";
import { Chart, type Point } from "./chart.tsx";
import { RecordsPage } from "./records-page.tsx";
import { resultWords, tableTitle } from "./speech.ts";
import { type Trends, TrendsCard } from "./trends.tsx";

type TableRecord = Statistics & { readonly table: Table };

type ShownTable = {
  readonly record: TableRecord;
  readonly points: readonly Point[];
  /** The games of the day that it is in the player's time zone. */
  readonly today: Omit<DayCount, "day">;
  /** The bests whose games can still be seen. */
  readonly stored: ReadonlySet<string>;
};

type StatsProps = {
  visitor: Visitor;
  records: readonly TableRecord[];
  shown?: ShownTable;
  trends?: Trends;
  duels: ComputerRecord;
  daily: DailyStatistics;
};

export function StatsPage(props: StatsProps): Html {
  const { visitor, records, shown, daily } = props;
  const { w } = visitor;
  const others = records.filter((record) => record !== shown?.record);
  const tabs = records.map(({ table }) => ({
    href: `/stats?table=${table}`,
    label: tableTitle(w, table),
    isCurrent: table === shown?.record.table,
  }));
  return (
    <RecordsPage
      visitor={visitor}
      current="stats"
      styles={[...RECORD_STYLES, "coach"]}
    >
      {others.length > 0 && <Tabs label={w.leaderboard.tables} tabs={tabs} />}
      {shown
        ? <TableStats w={w} {...shown} />
        : (
          <EmptyList text={w.stats.empty}>
            <a class="button primary" href="/">{w.goodbye.play}</a>
          </EmptyList>
        )}
      {props.trends && <TrendsCard w={w} trends={props.trends} />}
      {others.length > 0 && <OtherTables w={w} records={others} />}
      <DailyStatisticsCard w={w} {...daily} />
      <ComputerRecordCard w={w} record={props.duels} />
      {shown && (
        <p class="note">
          {[
            w.stats.note,
            w.stats.abandonedNote,
            w.stats.medianNote(KEPT_RESULTS),
          ].join(w.space)}
        </p>
      )}
    </RecordsPage>
  );
}

/** A figure with its text for people, and its name and value for programs. */
function figure(
  label: string,
  name: string,
  value: number,
  text: string,
): Figure {
  return {
    label,
    value: <span data-figure={name} data-value={value}>{text}</span>,
  };
}

function countsOf(w: Words, record: Statistics): Figure[] {
  const s = w.stats;
  return ([
    ["games", s.games, record.games],
    ["wins", s.wins, record.wins],
    ["abandoned", s.abandoned, record.abandoned],
    ["streak", s.streak, record.streak],
    ["best-streak", s.bestStreak, record.bestStreak],
  ] as const).map(([name, label, value]) =>
    figure(label, name, value, w.format.number(value))
  );
}

function TableStats(props: ShownTable & { w: Words }): Html {
  const { w, record, points, today } = props;
  const { table, games, wins, outcomes } = record;
  const { format: f, stats: s } = w;
  const recentWins = outcomes.replaceAll("l", "").length;
  const counts = countsOf(w, record);
  // A game that leads from board to board is never won, and so is only counted.
  const figures = variantOfTable(table).rounds
    ? [counts[0], figure(s.today, "today", today.games, f.number(today.games))]
    : [
      ...counts,
      { label: s.winRate, value: f.percent(wins / games) },
      figure(s.today, "today", today.games, s.wonOf(today.wins, today.games)),
      figure(
        s.lastGames(KEPT_RESULTS),
        "recent-wins",
        recentWins,
        s.wonOf(recentWins, outcomes.length),
      ),
    ];
  return (
    <section class="card" data-table={table}>
      <h2>{tableTitle(w, table)}</h2>
      <Figures figures={figures} />
      {record.best && <Bests {...props} />}
      {points.length > 0 && <Chart w={w} table={table} points={points} />}
      <a href={`/history?table=${table}`}>{s.allGames}</a>
    </section>
  );
}

function Bests({ w, record, stored }: ShownTable & { w: Words }): Html {
  const { table, results } = record;
  const { format: f, stats: s } = w;
  const result = (value: number): string => resultWords(w, table, value);
  const best = (
    name: "best" | "bestRate" | "bestEfficiency",
    of: (played: Played) => number,
    words: (value: number) => string,
  ): Figure[] => {
    const played = record[name];
    if (!played) return [];
    const text = words(of(played));
    const link = <a href={`/games/${played.game}/replay`}>{text}</a>;
    return [{ label: s[name], value: stored.has(played.game) ? link : text }];
  };
  const average = (label: string, value?: number): Figure => ({
    label,
    value: value === undefined ? w.none : result(value),
  });
  const mean = isScored(table) ? s.meanOfScores : s.meanOfWins;
  return (
    <Figures
      figures={[
        ...best("best", (played) => resultOf(table, played), result),
        ...best("bestRate", rateOf, (rate) => f.fixed(rate, 2)),
        ...best("bestEfficiency", efficiencyOf, f.percent),
        average(s.median, median(results)),
        ...[5, 12].map((n) => average(mean(n), meanOfLast(results, n))),
      ]}
    />
  );
}

function OtherTables(
  { w, records }: { w: Words; records: readonly TableRecord[] },
): Html {
  const labels = countsOf(w, NO_STATISTICS).map(({ label }) => label);
  return (
    <details class="card others-table">
      <summary>{w.stats.others}</summary>
      <HtmlTable headings={[w.history.table, ...labels]}>
        {records.map((record) => (
          <tr data-table={record.table}>
            <th scope="row">{tableTitle(w, record.table)}</th>
            {countsOf(w, record).map(({ value }) => <td>{value}</td>)}
          </tr>
        ))}
      </HtmlTable>
    </details>
  );
}
