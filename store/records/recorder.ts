import { withoutPlaying } from "../../engine/accounts/player.ts";
import { playedOf } from "../../engine/records/ranking.ts";
import {
  bestsOf,
  gainOver,
  withAbandonedGameEnded,
  withEndedGame,
} from "../../engine/records/statistics.ts";
import { tableOf } from "../../engine/rules/state.ts";
import type { Transition } from "../../engine/rules/transitions.ts";
import { loadPlayer, writePlayer } from "../accounts/players.ts";
import type { Transaction } from "../database/transaction.ts";
import { extendGameLife } from "../games/expiry.ts";
import type { SavedGame } from "../games/game-record.ts";
import { countAsAbandoned, setCurrentGame } from "./abandoned.ts";
import { enterAutomatically } from "./hall-of-fame.ts";
import { loadStatistics, writeStatistics } from "./statistics.ts";

/** Keeps the statistics and the hall of fame up to date. */
export async function recordForRecords(
  tx: Transaction,
  saved: SavedGame,
  transition: Transition,
): Promise<SavedGame> {
  switch (transition.kind) {
    case "started":
      return { ...saved, isFlagless: true };
    case "moved":
      return transition.moves.some(({ move }) => move.verb === "flag")
        ? { ...saved, isFlagless: undefined }
        : saved;
    case "begun":
    case "revived":
      await setCurrentGame(tx, saved);
      return saved;
    case "became-practice": {
      // Help or a pause must be no way out of a game that is going badly. A
      // server clock that was set back is not the player's doing.
      const { table } = transition;
      if (!saved.game.isMistimed) {
        saved = await countAsAbandoned(tx, saved, table);
      }
      const isCounted = saved.countedAbandonedAt !== undefined;
      return isCounted ? { ...saved, abandonedIn: table } : saved;
    }
    case "ended":
      return await recordEnd(tx, saved);
  }
}

async function recordEnd(
  tx: Transaction,
  saved: SavedGame,
): Promise<SavedGame> {
  const { id, game, countedAbandonedAt } = saved;
  const [played, table] = [playedOf(id, game), tableOf(game)];
  if (!played) return saved;
  const player = withoutPlaying(await loadPlayer(tx, saved.player), id);
  writePlayer(tx, saved.player, player);
  if (!table) return saved;

  const isAbandoned = game.result?.ending === "abandoned";
  const before = await loadStatistics(tx, saved.player, table);
  const statistics = countedAbandonedAt === undefined
    ? withEndedGame(before, table, played, isAbandoned)
    : withAbandonedGameEnded(before, table, played, {
      isAbandoned,
      countedAbandonedAt,
    });
  await writeStatistics(tx, saved.player, table, statistics);

  const personalBest = statistics.best === played;
  saved = { ...saved, personalBest, gain: gainOver(before, table, played) };
  if (bestsOf(statistics).includes(played)) {
    saved = await extendGameLife(tx, saved, player.leavesAt);
  }
  return await enterAutomatically(
    tx,
    saved,
    game.options.name ?? player.autoName,
  );
}
