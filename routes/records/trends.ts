// A table's pace over time, and where its latest games' time went.
import type { PastGame } from "../../engine/records/history.ts";
import {
  summedSplit,
  type TimeSplit,
  timeSplitOf,
} from "../../engine/replays/coach/time-split.ts";
import { guessesOf } from "../../engine/replays/review.ts";
import type { Game, Table } from "../../engine/rules/game.ts";
import type { TimedMove } from "../../engine/rules/move.ts";
import { postBudget } from "../../engine/solver/budget.ts";
import type { Work } from "../../engine/work.ts";
import { RecordCache } from "../../store/database/cache.ts";
import { skipIfUnreadable } from "../../store/database/record.ts";
import { peekGames } from "../../store/games/games.ts";
import { historyOf } from "../../store/records/history.ts";
import { pastGames } from "../../store/records/past-games.ts";
import type { Trends } from "../../views/records/trends.tsx";
import { type Ctx, perApp, transact } from "../http/context.ts";
import { inSlices } from "../http/slow-work.ts";
import { movesOf } from "../play/stored-moves.ts";

/** How many of a table's newest games are looked at, and how many of them are coached. */
const TREND_GAMES = 50;
const COACHED_GAMES = 20;

/** A game in a table never changes once it has ended, so its split is worked out once. */
const cacheOf = perApp(() => new RecordCache());
const SPLIT_BYTES = 2000;

function* splitOf(game: Game, moves: readonly TimedMove[]): Work<TimeSplit> {
  const guesses = yield* guessesOf(game, moves, postBudget());
  return yield* timeSplitOf(game, moves, guesses, postBudget());
}

async function cachedSplit(
  c: Ctx,
  { id }: PastGame,
): Promise<TimeSplit | undefined> {
  const cache = cacheOf(c);
  const cached = cache.get(id);
  if (cached) return cached.value as TimeSplit;
  const [saved] = await transact(c, (tx) => peekGames(tx, [id]));
  const moves = saved && await movesOf(c, saved).catch(skipIfUnreadable);
  if (!moves) return undefined;
  const value = await inSlices(c, splitOf(saved.game, moves));
  cache.set(id, { versionstamp: null, value, weight: SPLIT_BYTES });
  return value;
}

export async function trendsOf(c: Ctx, table: Table): Promise<Trends> {
  const { player } = c.get("caller");
  const newest = await transact(c, async (tx) => {
    const entries = await historyOf(tx, player, { table }, TREND_GAMES);
    return pastGames(tx, player, entries.map(({ game }) => game));
  });
  const games = newest.filter(({ pace, becamePractice }) =>
    pace?.rate && !becamePractice
  );
  const splits: TimeSplit[] = [];
  for (const game of games.slice(0, COACHED_GAMES)) {
    const split = await cachedSplit(c, game);
    if (split) splits.push(split);
  }
  return {
    games: games.reverse(),
    coached: splits.length,
    split: summedSplit(splits),
  };
}
