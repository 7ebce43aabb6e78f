import { Hono } from "hono";
import { z } from "zod";
import { isRace } from "../../engine/matches/race.ts";
import {
  HISTORY_LISTS,
  type HistoryFilter,
  type PastGame,
  RESULTS,
  SORTS,
} from "../../engine/records/history.ts";
import { skipIfDamaged } from "../../store/database/record.ts";
import { gamesToResume } from "../../store/games/unfinished.ts";
import { matchesOf } from "../../store/matches/matches.ts";
import {
  type HistoryCursor,
  historyOf,
  leftAt,
} from "../../store/records/history.ts";
import { pastGames } from "../../store/records/past-games.ts";
import { allStatistics } from "../../store/records/statistics.ts";
import { CSV_HEAD, csvLine } from "../../views/records/history-csv.ts";
import { HistoryPage } from "../../views/records/history.tsx";
import { type Ctx, type Env, transact } from "../http/context.ts";
import { checkedQuery, optional } from "../http/forms.ts";
import { page } from "../http/replies.tsx";
import { endOverdueAndUpdateRecords } from "./housekeeping.ts";

const PAGE_GAMES = 25;
const LISTED_RACES = 10;
const DOWNLOADED_AT_ONCE = 100;

const bookmark = z.string().regex(/^-?[\d.e+-]{1,30}_[0-9a-f]{16}$/)
  .transform((text) => text.split("_"))
  .transform(([order, game]) => ({ order: Number(order), game }))
  .refine(({ order }) => Number.isFinite(order));

const historyQuery = z.object({
  table: optional(z.enum(HISTORY_LISTS)),
  result: optional(z.enum(RESULTS)),
  sort: optional(z.enum(SORTS)),
  after: optional(bookmark),
}).transform((query) => ({
  ...query,
  // Losses have no order but the date.
  isUnsorted: query.result === "lost" && (query.sort ?? "date") !== "date",
  sort: query.result === "lost" ? undefined : query.sort,
}));

/** Some of the caller's games, and the place after which more follow. */
function gamesAfter(
  c: Ctx,
  filter: HistoryFilter,
  limit: number,
  after?: HistoryCursor,
): Promise<{ games: PastGame[]; next?: HistoryCursor }> {
  const { player } = c.get("caller");
  return transact(c, async (tx) => {
    const entries = await historyOf(tx, player, filter, limit + 1, after);
    const ids = entries.slice(0, limit).map(({ game }) => game);
    const games = (await pastGames(tx, player, ids))
      // A cleared board is listed as won before its place in a race is known.
      .filter(({ result }) => filter.result !== "won" || result === "won");
    return { games, next: entries[limit] && entries[limit - 1] };
  });
}

async function* download(
  c: Ctx,
  filter: HistoryFilter,
  name?: string,
): AsyncGenerator<Uint8Array> {
  const encoder = new TextEncoder();
  yield encoder.encode(CSV_HEAD);
  let after: HistoryCursor | undefined;
  do {
    const { games, next } = await gamesAfter(
      c,
      filter,
      DOWNLOADED_AT_ONCE,
      after,
    );
    const { origin } = c.get("caller");
    const lines = games.map((game) => csvLine(game, origin, name));
    yield encoder.encode(lines.join(""));
    after = next;
  } while (after);
}

export const historyRoutes = new Hono<Env>()
  .get("/history", checkedQuery(historyQuery), async (c) => {
    const visitor = c.get("caller");
    const { after, isUnsorted, ...filter } = c.req.valid("query");
    const player = await endOverdueAndUpdateRecords(c);
    const { games, next } = await gamesAfter(c, filter, PAGE_GAMES, after);
    const running = after ? [] : await transact(
      c,
      (tx) => gamesToResume(tx, visitor.player, player),
    );
    // Damaged statistics cost only the marks, and never the list.
    const statistics = await transact(
      c,
      (tx) => allStatistics(tx, visitor.player),
    ).catch(skipIfDamaged);
    const bests = new Set(statistics?.flatMap(({ best }) => best?.game ?? []));
    const races = after
      ? []
      : await transact(c, (tx) => matchesOf(tx, visitor.player));
    return page(
      c,
      <HistoryPage
        {...{ visitor, filter, games, bests, isUnsorted }}
        races={races.filter(isRace).slice(0, LISTED_RACES).map((
          { id, options, createdAt },
        ) => ({
          id,
          options,
          createdAt,
        }))}
        isFirst={!after}
        next={next && `${next.order}_${next.game}`}
        running={running.filter((each) => leftAt(each) === undefined)
          .map(({ id, game }) => ({ id, options: game.options }))}
      />,
    );
  })
  .get("/history.csv", checkedQuery(historyQuery), async (c) => {
    const { name } = await endOverdueAndUpdateRecords(c);
    return c.body(
      ReadableStream.from(download(c, c.req.valid("query"), name)),
      200,
      {
        "Content-Type": "text/csv; charset=utf-8",
        "Content-Disposition": 'attachment; filename="minesweeper-history.csv"',
      },
    );
  });
