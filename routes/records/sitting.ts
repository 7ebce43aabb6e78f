import { type Sitting, sittingIn } from "../../engine/records/sitting.ts";
import { tableOf } from "../../engine/rules/state.ts";
import { loadPlayer } from "../../store/accounts/players.ts";
import { skipIfUnreadable } from "../../store/database/record.ts";
import type { Transaction } from "../../store/database/transaction.ts";
import type { SavedGame } from "../../store/games/game-record.ts";
import { peekStatistics } from "../../store/records/statistics.ts";

/** For a classic game that has been dealt for its player. It is read with a page or a new game, and never for a move. */
export async function sittingBeside(
  tx: Transaction,
  { game, player }: SavedGame,
): Promise<Sitting | undefined> {
  const { source, variant } = game.options;
  if (source.kind !== "dealt" || variant.scored || game.result) {
    return undefined;
  }
  const table = tableOf(game);
  const [record, statistics] = await Promise.all([
    loadPlayer(tx, player).catch(skipIfUnreadable),
    table
      ? peekStatistics(tx, player, table).catch(skipIfUnreadable)
      : undefined,
  ]);
  return {
    bestMs: statistics?.best?.elapsedMs,
    games: sittingIn(record?.latest ?? [], tx.now)
      .filter(({ mode, origin }) =>
        mode === variant.name && origin === "dealt"
      ),
  };
}
