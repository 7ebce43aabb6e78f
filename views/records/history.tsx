import type { Race } from "../../engine/matches/race.ts";
import {
  type HistoryFilter,
  type PastGame,
  winFromStart,
} from "../../engine/records/history.ts";
import { efficiencyOf, rateOf } from "../../engine/records/ranking.ts";
import type { Options } from "../../engine/rules/game.ts";
import { TABLES } from "../../engine/variants/variants.ts";
import { Choice, type Choices } from "../parts/fields.tsx";
import { HtmlTable } from "../parts/html-table.tsx";
import type { Html } from "../parts/html.ts";
import type { Visitor } from "../parts/visitor.ts";
import { gameTitle } from "../play/speech/titles.ts";
import type { Words } from "../words/en.ts";
import { pastGamePath, PastResult } from "./past-result.tsx";
import { RecordsPage } from "./records-page.tsx";
import { tableTitle } from "./speech.ts";

type HistoryProps = {
  visitor: Visitor;
  filter: HistoryFilter;
  games: readonly PastGame[];
  /** The games in progress, which are in no list yet. */
  running: readonly { id: string; options: Options }[];
  races: readonly Pick<Race, "id" | "options" | "createdAt">[];
  isFirst: boolean;
  /** The order that was asked for applies only to wins, so it was ignored. */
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
    <RecordsPage visitor={visitor} current="history">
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
    </RecordsPage>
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
  const e = w.ending;
  const { game, result } = w.stats;
  return (
    <div class="history">
      <HtmlTable headings={[game, result, e.time, e.rate, e.efficiency]}>
        {games.map((game) => <GameRow w={w} game={game} />)}
      </HtmlTable>
    </div>
  );
}

function GameRow({ w, game }: { w: Words; game: PastGame }): Html {
  const { options, played } = game;
  const win = winFromStart(options, played);
  return (
    <tr data-game={game.id} data-result={game.result}>
      <th scope="row">
        <a href={pastGamePath(game)}>{gameTitle(w, options)}</a>{" "}
        <small>
          {w.format.date(game.date)}
          {game.table === "practice" && options.source.kind !== "race" &&
            ` · ${w.history.practice}`}
        </small>
      </th>
      <td>
        <PastResult w={w} game={game} />
      </td>
      <td>{played ? w.units.time(played.elapsedMs) : w.none}</td>
      <td>{win?.elapsedMs ? w.format.fixed(rateOf(win), 2) : w.none}</td>
      <td>{win ? w.format.percent(efficiencyOf(win)) : w.none}</td>
    </tr>
  );
}
