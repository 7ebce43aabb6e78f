import { isShared } from "../../engine/matches/shared.ts";
import { deadline } from "../../engine/rules/clock.ts";
import { roundOf } from "../../engine/rules/state.ts";
import { idCodec } from "../database/batches.ts";
import { keys } from "../database/keys.ts";
import { skipIfDamaged } from "../database/record.ts";
import type { Transaction } from "../database/transaction.ts";
import { updateHistory } from "../records/history.ts";
import { expiryOf, gameCodec, type SavedGame } from "./game-record.ts";

export function loadGame(
  tx: Transaction,
  id: string,
): Promise<SavedGame | undefined> {
  return tx.get(keys.game(id), gameCodec);
}

/** Each game that is loaded uses one of the ten checks that a commit may have. */
export const GAMES_AT_ONCE = 8;

/**
 * Loads up to `GAMES_AT_ONCE` games to change them. Missing and damaged ones
 * are left out.
 */
export async function loadGames(
  tx: Transaction,
  ids: readonly string[],
): Promise<SavedGame[]> {
  await tx.prefetch(ids.map(keys.game));
  const games = await Promise.all(
    ids.map((id) => loadGame(tx, id).catch(skipIfDamaged)),
  );
  return games.filter((saved) => saved !== undefined);
}

/**
 * Reads games without a check at the commit. Missing and unreadable ones are
 * left out.
 */
export function peekGames(
  tx: Transaction,
  ids: readonly string[],
): Promise<SavedGame[]> {
  return tx.peekReadable(ids.map(keys.game), gameCodec);
}

/** Which of up to 10 games are still stored, and so can be linked to. */
export async function idsStillStored(
  tx: Transaction,
  player: string,
  games: readonly { game: string }[],
): Promise<Set<string>> {
  const owned = games.map(({ game }) => [...keys.owned(player), game]);
  return new Set(await tx.peek(owned, idCodec));
}

/** Writes a game, and keeps the lists that point to it in step. */
export function writeGame(
  tx: Transaction,
  saved: SavedGame,
  before?: SavedGame,
): void {
  const { id } = saved;
  const expiresAt = expiryOf(saved);
  // The cached copy must equal what a read would give, and this is not stored.
  const game = { ...saved.game, undoHistory: undefined };
  tx.set(keys.game(id), gameCodec, { ...saved, game }, expiresAt);
  // No player's lists point to a shared game. They find it through its match.
  if (isShared(game)) return;
  const isNewToPlayer = saved.player !== before?.player;
  if (isNewToPlayer || (before && expiresAt !== expiryOf(before))) {
    addToOwnedList(tx, saved.player, id, expiresAt);
  }
  updateHistory(tx, before, saved);
  if (wasPaused(saved) && (isNewToPlayer || !wasPaused(before))) {
    addToPausedList(tx, saved);
  }
  if (wasPaused(before) && !wasPaused(saved)) {
    tx.delete([...keys.paused(saved.player), id]);
  }
  const [wasDue, due] = [before && deadline(before.game), deadline(saved.game)];
  if (wasDue === due) return;
  if (wasDue !== undefined) tx.delete(keys.due(wasDue, id));
  if (due !== undefined) tx.set(keys.due(due, id), idCodec, id, expiresAt);
}

export function addToOwnedList(
  tx: Transaction,
  player: string,
  id: string,
  expiresAt?: number,
): void {
  tx.set([...keys.owned(player), id], idCodec, id, expiresAt);
}

/** A game without the name that it was started under. */
export function withoutName(saved: SavedGame): SavedGame {
  const options = { ...saved.game.options, name: undefined };
  return { ...saved, game: { ...saved.game, options } };
}

/** Whether a game has been paused or has waited for a reward, and has not ended since. */
export function wasPaused(saved?: SavedGame): boolean {
  if (!saved || saved.game.result) return false;
  const { pauses, status } = saved.game;
  return pauses > 0 || status === "between" ||
    (roundOf(saved.game)?.number ?? 1) > 1;
}

export function addToPausedList(tx: Transaction, saved: SavedGame): void {
  const key = [...keys.paused(saved.player), saved.id];
  tx.set(key, idCodec, saved.id, expiryOf(saved));
}
