import type { Race } from "../../engine/matches/race.ts";
import type { HistoryFilter, PastGame } from "../../engine/records/history.ts";
import type { Options } from "../../engine/rules/game.ts";
import { matchIdOf } from "../../engine/rules/source.ts";
import { TABLES } from "../../engine/variants/variants.ts";
import { withQuery } from "../parts/address.ts";
import { EmptyList } from "../parts/empty-list.tsx";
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
  /** The ids of the games that are the player's best in their tables. */
  bests: ReadonlySet<string>;
  isFirst: boolean;
  /** The order that was asked for applies only to wins, so it was ignored. */
  isUnsorted: boolean;
  /** The value of `after` for the next page. */
  next?: string;
};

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
                  {w.levels[options.level]} ·{" "}
                  {w.format.dateAndTime(createdAt, visitor.settings.time_zone)}
                </a>
              </li>
            ))}
          </ul>
        </details>
      )}
      {(games.length > 0 || isFiltered || !isFirst) && (
        <Filters w={w} filter={filter} />
      )}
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
          ? <Games {...props} />
          : isFiltered || !isFirst
          ? <p>{h.noMatch}</p>
          : (
            <EmptyList text={h.empty}>
              <a class="button primary" href="/">{w.goodbye.play}</a>
            </EmptyList>
          )}
        <div class="actions">
          {next && (
            <a
              class="button"
              rel="next"
              href={withQuery("/history", { ...filter, after: next })}
            >
              {h.next}
            </a>
          )}
          {!isFirst && <a href={withQuery("/history", filter)}>{h.first}</a>}
          {games.length > 0 && (
            <a href={withQuery("/history.csv", filter)} download>
              {h.download}
            </a>
          )}
        </div>
      </section>
      {games.length > 0 && (
        <p class="note">{w.stats.abandonedNote + w.space + h.note}</p>
      )}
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

function Games({ visitor, games, bests }: HistoryProps): Html {
  const { w } = visitor;
  const e = w.ending;
  const { game, result } = w.stats;
  return (
    <div class="history">
      <HtmlTable headings={[game, result, e.time, e.rate, e.efficiency]}>
        {games.map((game) => (
          <GameRow visitor={visitor} game={game} isBest={bests.has(game.id)} />
        ))}
      </HtmlTable>
    </div>
  );
}

function GameRow(
  { visitor: { w, settings }, game, isBest }: {
    visitor: Visitor;
    game: PastGame;
    isBest: boolean;
  },
): Html {
  const { options, played, pace } = game;
  return (
    <tr data-game={game.id} data-result={game.result}>
      <th scope="row">
        <a href={pastGamePath(game)}>{gameTitle(w, options)}</a>{" "}
        {isBest && <mark class="best">{w.history.best}</mark>}{" "}
        <small>
          {w.format.dateAndTime(game.date, settings.time_zone)}
          {game.table === "practice" && !matchIdOf(options) &&
            ` · ${w.history.practice}`}
        </small>
      </th>
      <td>
        <PastResult w={w} game={game} />
      </td>
      <td>{played ? w.units.time(played.elapsedMs) : w.none}</td>
      <td>{pace?.rate ? w.format.fixed(pace.rate, 2) : w.none}</td>
      <td>{pace ? w.format.percent(pace.efficiency) : w.none}</td>
    </tr>
  );
}
