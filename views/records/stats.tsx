import type { Child } from "hono/jsx";
import type { StreakDays } from "../../engine/daily/streak.ts";
import {
  efficiencyOf,
  type Played,
  rateOf,
} from "../../engine/records/ranking.ts";
import {
  countedOn,
  KEPT_RESULTS,
  meanOfLast,
  median,
  NO_STATISTICS,
  resultOf,
  type Statistics,
} from "../../engine/records/statistics.ts";
import type { Table } from "../../engine/rules/game.ts";
import { isScored, variantOfTable } from "../../engine/variants/variants.ts";
import { DailyStreak } from "../daily/daily.tsx";
import { Figures } from "../parts/figures.tsx";
import { HtmlTable } from "../parts/html-table.tsx";
import type { Html } from "../parts/html.ts";
import { Page } from "../parts/page.tsx";
import { Tabs } from "../parts/tabs.tsx";
import type { Visitor } from "../parts/visitor.ts";
import { resultWords, tableTitle } from "../play/speech/titles.ts";
import type { Words } from "../words/en.ts";
import { Chart, type Point } from "./chart.tsx";
import { RECORD_STYLES, RecordsHeading } from "./records-heading.tsx";

type TableRecord = Statistics & { readonly table: Table };

type Shown = {
  readonly record: TableRecord;
  readonly points: readonly Point[];
  /** The bests whose games can still be seen. */
  readonly stored: ReadonlySet<string>;
};

type Labelled = { label: string; value: Child };

type StatsProps = {
  visitor: Visitor;
  records: readonly TableRecord[];
  shown?: Shown;
  today: number;
  streak: StreakDays;
};

export function StatsPage(props: StatsProps): Html {
  const { visitor, records, shown, today, streak } = props;
  const { w } = visitor;
  const others = records.filter((record) => record !== shown?.record);
  const tabs = records.map(({ table }) => ({
    href: `/stats?table=${table}`,
    label: tableTitle(w, table),
    isCurrent: table === shown?.record.table,
  }));
  return (
    <Page visitor={visitor} title={w.nav.stats} styles={RECORD_STYLES}>
      <div class="column">
        <RecordsHeading w={w} current="stats" />
        {others.length > 0 && <Tabs label={w.leaderboard.tables} tabs={tabs} />}
        {shown
          ? <Level w={w} today={today} {...shown} />
          : <p class="card">{w.stats.empty}</p>}
        {others.length > 0 && <Others w={w} records={others} />}
        {streak.best > 0 && (
          <section class="card">
            <h2>{w.origins.daily}</h2>
            <DailyStreak w={w} streak={streak} />
          </section>
        )}
        <p class="note">
          {[
            w.stats.note,
            w.stats.abandonedNote,
            w.stats.medianNote(KEPT_RESULTS),
          ].join(w.space)}
        </p>
      </div>
    </Page>
  );
}

/** A figure as it is read, with its value for programs. */
function figure(name: string, value: number | undefined, shown: Child): Html {
  return <span data-figure={name} data-value={value}>{shown}</span>;
}

function countsOf(
  w: Words,
  record: Statistics,
): Labelled[] {
  const s = w.stats;
  return ([
    ["games", s.games, record.games],
    ["wins", s.wins, record.wins],
    ["abandoned", s.abandoned, record.abandoned],
    ["streak", s.streak, record.streak],
    ["best-streak", s.bestStreak, record.bestStreak],
  ] as const).map(([name, label, value]) => ({
    label,
    value: figure(name, value, w.format.number(value)),
  }));
}

function Level(props: Shown & { w: Words; today: number }): Html {
  const { w, record, points } = props;
  const { table, games, wins, outcomes } = record;
  const { format: f, stats: s } = w;
  const today = countedOn(record, props.today);
  const lately = outcomes.replaceAll("l", "").length;
  return (
    <section class="card" data-table={table}>
      <h2>{tableTitle(w, table)}</h2>
      <Figures
        // A game that leads from board to board is never won, and so is only counted.
        figures={variantOfTable(table).rounds
          ? [
            countsOf(w, record)[0],
            {
              label: s.today,
              value: figure("today", today.games, f.number(today.games)),
            },
          ]
          : [
            ...countsOf(w, record),
            { label: s.winRate, value: f.percent(wins / games) },
            {
              label: s.today,
              value: figure(
                "today",
                today.games,
                s.wonOf(today.wins, today.games),
              ),
            },
            {
              label: s.lastGames(KEPT_RESULTS),
              value: figure(
                "recent-wins",
                lately,
                s.wonOf(lately, outcomes.length),
              ),
            },
          ]}
      />
      {record.best && <Bests {...props} />}
      {points.length > 0 && <Chart w={w} table={table} points={points} />}
      <a href={`/history?table=${table}`}>{s.allGames}</a>
    </section>
  );
}

function Bests({ w, record, stored }: Shown & { w: Words }): Html {
  const { table, results } = record;
  const { format: f, stats: s } = w;
  const result = (value: number): string => resultWords(w, table, value);
  const best = (
    name: "best" | "bestRate" | "bestEfficiency",
    of: (played: Played) => number,
    words: (value: number) => string,
  ): Labelled[] => {
    const played = record[name];
    if (!played) return [];
    const text = words(of(played));
    const link = <a href={`/games/${played.game}/replay`}>{text}</a>;
    return [{ label: s[name], value: stored.has(played.game) ? link : text }];
  };
  const middle = (label: string, value?: number): Labelled => ({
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
        middle(s.median, median(results)),
        ...[5, 12].map((n) => middle(mean(n), meanOfLast(results, n))),
      ]}
    />
  );
}

function Others(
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
