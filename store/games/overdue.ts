import type { Player } from "../../engine/accounts/player.ts";
import { matchIdOf } from "../../engine/rules/source.ts";
import { justAfter, type Key } from "../database/backend.ts";
import { idOfKey } from "../database/batches.ts";
import { keys } from "../database/keys.ts";
import { skipIfUnreadable } from "../database/record.ts";
import type { Transact, Transaction } from "../database/transaction.ts";
import { loadGame, peekGames } from "./games.ts";
import { endIfTimeIsUp } from "./progress.ts";

const GAMES_PER_BATCH = 25;
/** Bounds one request's work. The next request goes on with what is left. */
const MAX_BATCHES = 8;

/**
 * Enters the scores of rounds whose tab was closed before the time ran out.
 * Unreadable records are passed over, or one would take down everyone's page.
 */
export async function endOverdueGames(transact: Transact): Promise<void> {
  let after: Key | undefined;
  for (let batch = 0; batch < MAX_BATCHES; batch++) {
    const listed = transact((tx) => overdueKeys(tx, GAMES_PER_BATCH, after));
    const due = await listed.catch(skipIfUnreadable) ?? [];
    await endEachIfTimeIsUp(transact, due.map(idOfKey));
    if (due.length < GAMES_PER_BATCH) return;
    after = due.at(-1);
  }
}

/** Ends a player's unfinished games in matches that are over. */
export async function endGamesOfEndedMatches(
  transact: Transact,
  { unfinished }: Player,
): Promise<void> {
  const games = await transact((tx) => peekGames(tx, unfinished));
  const inMatches = games.filter(({ game }) => matchIdOf(game.options));
  await endEachIfTimeIsUp(transact, inMatches.map(({ id }) => id));
}

async function endEachIfTimeIsUp(
  transact: Transact,
  ids: readonly string[],
): Promise<void> {
  const games = await transact((tx) => peekGames(tx, ids));
  // A player's rounds all write to the same records, so they go in order.
  const byPlayer = Map.groupBy(games, (saved) => saved.player);
  await Promise.all([...byPlayer.values()].map(async (rounds) => {
    for (const { id } of rounds) {
      await transact(async (tx) => {
        const saved = await loadGame(tx, id);
        if (saved) await endIfTimeIsUp(tx, saved);
      }).catch(skipIfUnreadable);
    }
  }));
}

/**
 * The keys, oldest first, that name games whose time has run out with nobody
 * there to end them. Pass the last one as `after` to go on.
 */
async function overdueKeys(
  tx: Transaction,
  limit: number,
  after?: Key,
): Promise<Key[]> {
  const start = after ? justAfter(after) : keys.due(0, "");
  const entries = await tx.entries(
    { start, end: keys.due(tx.now + 1, "") },
    limit,
  );
  return entries.map((entry) => entry.key);
}
