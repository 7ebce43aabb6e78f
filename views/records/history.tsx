import type { Race } from "../../engine/matches/race.ts";
import {
  type HistoryFilter,
  type PastGame,
  wholeWin,
} from "../../engine/records/history.ts";
import { efficiencyOf, rateOf } from "../../engine/records/ranking.ts";
import type { Options } from "../../engine/rules/game.ts";
import { TABLES } from "../../engine/variants/variants.ts";
import { Choice, type Choices } from "../parts/fields.tsx";
import { HtmlTable } from "../parts/html-table.tsx";
import type { Html } from "../parts/html.ts";
import { Page } from "../parts/page.tsx";
import type { Visitor } from "../parts/visitor.ts";
import { gameTitle, tableTitle } from "../play/speech/titles.ts";
import type { Words } from "../words/en.ts";
import { pathOfPast } from "./history-path.ts";
import { PastResult } from "./past-result.tsx";
import { RECORD_STYLES, RecordsHeading } from "./records-heading.tsx";

type HistoryProps = {
  visitor: Visitor;
  filter: HistoryFilter;
  games: readonly PastGame[];
  /** The games in progress, which are in no list yet. */
  running: readonly { id: string; options: Options }[];
  races: readonly Pick<Race, "id" | "options" | "createdAt">[];
  isFirst: boolean;
  /** An order was asked for that losses do not have. */
  isUnsorted: boolean;
  /** The value of `after` for the next page. */
  next?: string;
};

function addressOf(path: string, query: Record<string, unknown>): string {
  const given = Object.entries(query).filter(([, value]) => value)
    .map(([name, value]) => [name, String(value)]);
  return given.length > 0 ? `${path}?${new URLSearchParams(given)}` : path;
}

export function HistoryPage(props: HistoryProps): Html {
  const { visitor, filter, games, running, isFirst, next } = props;
  const { w } = visitor;
  const h = w.history;
  const isFiltered = Object.values(filter).some((value) => value);
  return (
    <Page visitor={visitor} title={h.title} styles={RECORD_STYLES}>
      <div class="column">
        <RecordsHeading w={w} current="history" />
        {props.races.length > 0 && (
          <details>
            <summary>{w.race.yours}</summary>
            <ul>
              {props.races.map(({ id, options, createdAt }) => (
                <li>
                  <a href={`/races/${id}`}>
                    {w.levels[options.level]} · {w.format.date(createdAt)}
                  </a>
                </li>
              ))}
            </ul>
          </details>
        )}
        <Filters w={w} filter={filter} />
        <section class="card">
          {props.isUnsorted && <p class="note">{h.unsorted}</p>}
          {running.map(({ id, options }) => (
            <p>
              <a href={`/games/${id}`}>
                {w.welcome.resume} · {gameTitle(w, options)}
              </a>
            </p>
          ))}
          {games.length > 0
            ? <Games w={w} games={games} />
            : <p>{isFiltered || !isFirst ? h.noMatch : h.empty}</p>}
          <div class="actions">
            {next && (
              <a
                class="button"
                rel="next"
                href={addressOf("/history", { ...filter, after: next })}
              >
                {h.next}
              </a>
            )}
            {!isFirst && <a href={addressOf("/history", filter)}>{h.first}</a>}
            {games.length > 0 && (
              <a href={addressOf("/history.csv", filter)} download>
                {h.download}
              </a>
            )}
          </div>
        </section>
        <p class="note">{w.stats.abandonedNote + w.space + h.note}</p>
      </div>
    </Page>
  );
}

function Filters({ w, filter }: { w: Words; filter: HistoryFilter }): Html {
  const h = w.history;
  const form = { values: filter };
  const tables: Choices = [
    ["", h.all],
    ...TABLES.map((table): [string, string] => [table, tableTitle(w, table)]),
    ["practice", h.practice],
  ];
  const { won, lost } = h.results;
  return (
    <form class="inline filters" action="/history">
      <Choice form={form} name="table" label={h.table} choices={tables} />
      <Choice
        form={form}
        name="result"
        label={w.stats.result}
        choices={{ "": h.all, won, lost }}
      />
      <Choice form={form} name="sort" label={h.sort} choices={h.sorts} />
      <button type="submit">{h.show}</button>
    </form>
  );
}

function Games({ w, games }: { w: Words; games: readonly PastGame[] }): Html {
  const { format: f, ending: e, history: h } = w;
  const { game, result } = w.stats;
  return (
    <div class="history">
      <HtmlTable headings={[game, result, e.time, e.rate, e.efficiency]}>
        {games.map(({ id, options, played, ...past }) => (
          <tr data-game={id} data-result={past.result}>
            <th scope="row">
              <a href={pathOfPast({ id, options, played, ...past })}>
                {gameTitle(w, options)}
              </a>{" "}
              <small>
                {f.date(past.date)}
                {past.table === "practice" && options.source.kind !== "race" &&
                  ` · ${h.practice}`}
              </small>
            </th>
            <td>
              <PastResult w={w} game={{ id, options, played, ...past }} />
            </td>
            <td>{played ? w.units.time(played.elapsedMs) : w.none}</td>
            <td>
              {played?.elapsedMs && wholeWin(options, played)
                ? f.fixed(rateOf(played), 2)
                : w.none}
            </td>
            <td>
              {played && wholeWin(options, played)
                ? f.percent(efficiencyOf(played))
                : w.none}
            </td>
          </tr>
        ))}
      </HtmlTable>
    </div>
  );
}
