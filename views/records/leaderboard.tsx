import {
  isTooFast,
  type Period,
  PERIODS,
  PERMANENT_RANKS,
  type Row,
  spanOf,
} from "../../engine/records/rows.ts";
import { resultOf } from "../../engine/records/statistics.ts";
import type { Table } from "../../engine/rules/game.ts";
import { isScored } from "../../engine/variants/variants.ts";
import { withQuery } from "../parts/address.ts";
import { EmptyList } from "../parts/empty-list.tsx";
import { Expiry } from "../parts/expiry.tsx";
import { Hidden } from "../parts/fields.tsx";
import { HtmlTable } from "../parts/html-table.tsx";
import type { Html } from "../parts/html.ts";
import { TabLinks, Tabs } from "../parts/tabs.tsx";
import type { Visitor } from "../parts/visitor.ts";
import type { TableGroup } from "../variants/variant-view.ts";
import { tableEntry, tableGroups } from "../variants/variant-views.ts";
import type { Words } from "../words/en.ts";
import { RecordsPage } from "./records-page.tsx";
import { resultWords, tableTitle } from "./speech.ts";

/** The player's row, and its rank in its section if that is known. */
type OwnRow = Row & { readonly rank?: number };

type LeaderboardProps = {
  visitor: Visitor;
  table: Table;
  period: Period;
  top: 10 | 100;
  rows: readonly Row[];
  /** The separate section for results that are too fast for a human. */
  fast: readonly Row[];
  own?: OwnRow;
  now: number;
};

function addressOf(table: Table, period: Period): string {
  return withQuery("/leaderboard", {
    table,
    period: period !== "all" && period,
  });
}

export function LeaderboardPage(props: LeaderboardProps): Html {
  const { visitor, table, period, top, rows, fast, own, now } = props;
  const { w } = visitor;
  const l = w.leaderboard;
  const title = tableTitle(w, table);
  const other = top === 10 ? 100 : 10;
  const isOwnFast = own !== undefined && isTooFast(table, own);
  const news = own?.rank && !isOwnFast
    ? `${w.ending.rank.listed(own.rank)} `
    : "";
  const ownRank = own && (own.rank ?? Infinity) > top &&
    <OwnRank w={w} table={table} own={own} />;
  const periods = PERIODS.map((each) => ({
    href: addressOf(table, each),
    label: l.periods[each],
    isCurrent: each === period,
  }));
  const expiresInMs = period !== "all" &&
    spanOf(period, now).until - now;
  return (
    <RecordsPage
      visitor={visitor}
      current="leaderboard"
      title={`${news}${w.nav.leaderboard} · ${title} · ${l.periods[period]}`}
      head={expiresInMs && <Expiry inMs={expiresInMs} />}
    >
      <TableMenu w={w} current={table} period={period} />
      <section class="card">
        <div class="heading">
          <h2>{title}</h2>
          <Tabs label={l.period} tabs={periods} />
        </div>
        {rows.length > 0 ? <Rows {...props} /> : (
          <EmptyList text={l.empty}>
            <PlayButton w={w} table={table} />
          </EmptyList>
        )}
        {!isOwnFast && ownRank}
        {period !== "all" && <p class="note">{l.spans[period]}</p>}
        <div class="actions">
          {rows.length > 0 && <PlayButton w={w} table={table} />}
          {(rows.length === 10 || fast.length === 10 || top === 100) && (
            <a href={`${addressOf(table, period)}&top=${other}`}>
              {l.top(other)}
            </a>
          )}
        </div>
      </section>
      {fast.length > 0 && (
        <section id="too-fast" class="card">
          <h2>{l.tooFast}</h2>
          <p class="note">{l.tooFastAbout}</p>
          <Rows {...props} rows={fast} />
          {isOwnFast && ownRank}
        </section>
      )}
    </RecordsPage>
  );
}

/** Where the player stands, if that is below the rows shown. */
function OwnRank(
  { w, table, own }: { w: Words; table: Table; own: OwnRow },
): Html {
  const result = resultWords(w, table, resultOf(table, own));
  return (
    <p id="own-rank" data-value={own.rank}>
      {own.rank
        ? w.leaderboard.yours(result, own.rank)
        : w.leaderboard.yoursBelow(result, PERMANENT_RANKS)}
    </p>
  );
}

type MenuProps = { w: Words; current: Table; period: Period };

function TableMenu(props: MenuProps): Html {
  const { w } = props;
  const groups = tableGroups(w);
  const folded = groups.filter(({ isFolded }) => isFolded);
  const row = (group: TableGroup): Html => (
    <GroupLinks {...props} group={group} />
  );
  return (
    <nav class="tables" aria-label={w.leaderboard.tables}>
      {groups.filter(({ isFolded }) => !isFolded).map(row)}
      <details id="more-tables">
        <summary>{w.grids.title}</summary>
        <div class="tables">{folded.map(row)}</div>
      </details>
    </nav>
  );
}

function GroupLinks(
  { group: { title, tables }, current, period }: MenuProps & {
    group: TableGroup;
  },
): Html {
  return (
    <div class="pills" role="group" aria-label={title}>
      <span aria-hidden="true">{title}</span>
      <TabLinks
        tabs={tables.map(({ table, label }) => ({
          href: addressOf(table, period),
          label,
          isCurrent: table === current,
        }))}
      />
    </div>
  );
}

function Rows(
  { visitor: { w, settings }, table, rows, own }: LeaderboardProps,
): Html {
  const { rank, name, pauses, date } = w.leaderboard;
  const scored = isScored(table);
  const figures = scored
    ? [w.game.score, pauses]
    : [w.ending.time, w.ending.bbbv];
  return (
    <div class="ranking hall-of-fame">
      <HtmlTable headings={[rank, name, ...figures, date, w.ending.replay]}>
        {rows.map((row, i) => (
          <tr
            data-rank={i + 1}
            data-game={row.game}
            class={row.game === own?.game ? "own" : undefined}
          >
            <td>{i + 1}</td>
            <th scope="row">
              <bdi>{row.name}</bdi>{" "}
              {row.game === own?.game && <mark>{w.leaderboard.you}</mark>}{" "}
              {row.isFlagless && (
                <mark class="flagless">{w.leaderboard.flagless}</mark>
              )}
            </th>
            <td>
              <b>
                {scored
                  ? w.format.number(row.score)
                  : w.units.time(row.elapsedMs)}
              </b>
              {scored && row.won && <small>{w.units.time(row.elapsedMs)}
              </small>}
              {row.round && <small>{w.units.round(row.round)}</small>}
            </td>
            <td>{w.format.number(scored ? row.pauses : row.bbbv)}</td>
            <td>{w.format.date(row.endedAt, settings.time_zone)}</td>
            <td>
              <a
                href={`/games/${row.game}/replay`}
                aria-label={w.leaderboard.watch(row.name)}
              >
                {w.ending.replay}
              </a>
            </td>
          </tr>
        ))}
      </HtmlTable>
    </div>
  );
}

function PlayButton({ w, table }: { w: Words; table: Table }): Html {
  const { fields } = tableEntry(w, table);
  // A scored game needs the player's name, so this links to the form.
  if (isScored(table)) {
    return (
      <a class="button primary" href={withQuery("/new", fields)}>
        {w.leaderboard.play}
      </a>
    );
  }
  return (
    <form method="post" action="/games">
      <Hidden values={fields} />
      <button type="submit" class="primary">{w.leaderboard.play}</button>
    </form>
  );
}
