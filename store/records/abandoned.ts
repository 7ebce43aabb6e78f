// Games that are left unfinished. When a player begins another game, the
// earlier one stays playable, but the statistics count it as abandoned until it
// ends.
import { type Player, withoutPlaying } from "../../engine/accounts/player.ts";
import { withAbandonedGame } from "../../engine/records/statistics.ts";
import type { Table } from "../../engine/rules/game.ts";
import { tableOf } from "../../engine/rules/state.ts";
import { changePlayer, loadPlayer } from "../accounts/players.ts";
import { skipIfDamaged } from "../database/record.ts";
import type { Transaction } from "../database/transaction.ts";
import type { SavedGame } from "../games/game-record.ts";
import { loadGame, peekGames, writeGame } from "../games/games.ts";
import { loadStatistics, writeStatistics } from "./statistics.ts";

/** A game is shown as abandoned this long after its last move. */
const IDLE_MINUTES = 10;

async function addAbandonedToStatistics(
  tx: Transaction,
  player: string,
  table?: Table,
): Promise<void> {
  if (!table) return;
  // One table's damaged figures must not keep a player from beginning other games.
  const statistics = await loadStatistics(tx, player, table).catch(
    skipIfDamaged,
  );
  if (!statistics) return;
  await writeStatistics(
    tx,
    player,
    table,
    withAbandonedGame(statistics, tx.now),
  );
}

/**
 * Counts an unfinished game as abandoned in a table, once. The caller writes
 * it.
 */
export async function countAsAbandoned(
  tx: Transaction,
  saved: SavedGame,
  table?: Table,
): Promise<SavedGame> {
  if (saved.countedAbandonedAt !== undefined) return saved;
  await addAbandonedToStatistics(tx, saved.player, table);
  await changePlayer(tx, saved.player, (p) => withoutPlaying(p, saved.id));
  return { ...saved, countedAbandonedAt: tx.now };
}

/**
 * Counts the game that a player was playing as abandoned, now that they play
 * another.
 */
export async function countPreviousAsAbandoned(
  tx: Transaction,
  player: string,
  { game, table }: NonNullable<Player["playing"]>,
): Promise<void> {
  const saved = await loadGame(tx, game).catch(skipIfDamaged);
  if (!saved) return await addAbandonedToStatistics(tx, player, table);
  if (saved.game.result) return;
  writeGame(tx, await countAsAbandoned(tx, saved, tableOf(saved.game)), saved);
}

/** Makes this the game that its player is playing, in place of any other. */
export async function setCurrentGame(
  tx: Transaction,
  { id, player, game }: SavedGame,
): Promise<void> {
  const { playing } = await loadPlayer(tx, player);
  if (playing && playing.game !== id) {
    await countPreviousAsAbandoned(tx, player, playing);
  }
  const next = { game: id, table: tableOf(game) };
  await changePlayer(tx, player, (p) => ({ ...p, playing: next }));
}

/**
 * The table of a player's current game, if they seem to have left it but it is
 * not counted yet.
 */
export async function tableOfIdleGame(
  tx: Transaction,
  { playing, unfinished }: Player,
): Promise<Table | undefined> {
  if (!playing?.table) return undefined;
  const [saved] = await peekGames(tx, [playing.game]);
  if (!saved) return playing.table;
  const { game, id } = saved;
  const [newest] = await peekGames(tx, unfinished.slice(0, 1));
  const isLeft = tx.now - game.movedAt >= IDLE_MINUTES * 60_000 ||
    (newest && newest.id !== id && newest.createdAt >= game.movedAt);
  return isLeft && !game.result ? tableOf(game) : undefined;
}
