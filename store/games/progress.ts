// The ways in which a stored game goes on or ends: by moves, by being left for
// a new game, and by the clock.
import {
  abandonGame,
  endGameAt,
  withTimeApplied,
} from "../../engine/rules/clock.ts";
import type { Game } from "../../engine/rules/game.ts";
import type { TimedMove } from "../../engine/rules/move.ts";
import { isLimitedTry } from "../../engine/rules/source.ts";
import { isInProgress } from "../../engine/rules/state.ts";
import { skipIfDamaged } from "../database/record.ts";
import type { Transaction } from "../database/transaction.ts";
import { matchEndOf } from "../matches/matches.ts";
import type { SavedGame } from "./game-record.ts";
import { loadGame, writeGame } from "./games.ts";
import { saveGame } from "./save.ts";

/** Saves a turn. A move in this game also ends the game that was left for it. */
export function saveTurn(
  tx: Transaction,
  before: SavedGame,
  game: Game,
  moves: readonly TimedMove[],
): Promise<SavedGame> {
  if (moves.length === 0) return saveGame(tx, before, game);
  endLeftGameAfterCommit(tx, before);
  return saveGame(tx, { ...before, isLeft: undefined }, game, moves);
}

/**
 * Notes that a player leaves a game for a new one. Gives the game that they may
 * go back to: this one, or if it is not in progress, the one that was left for it.
 */
export async function leaveGame(
  tx: Transaction,
  player: string,
  id: string,
): Promise<string | undefined> {
  const saved = await loadGame(tx, id).catch(skipIfDamaged);
  if (saved?.player !== player) return undefined;
  if (!isInProgress(saved.game)) return saved.leftGame;
  if (isLimitedTry(saved.game.options)) return id;
  writeGame(tx, { ...saved, isLeft: true }, saved);
  return id;
}

/**
 * Ends the game that was left for this one, in a later commit: two endings need
 * more checks than one commit takes. `leftGame` is cleared only then, so if that
 * commit is cut off, the next move asks for it again.
 */
export function endLeftGameAfterCommit(
  tx: Transaction,
  { id, leftGame }: SavedGame,
): void {
  if (!leftGame) return;
  tx.afterCommit.push((transact) =>
    transact(async (later) => {
      const saved = await loadGame(later, id);
      if (!saved?.leftGame) return;
      await endLeftGame(later, leftGame);
      writeGame(later, { ...saved, leftGame: undefined }, saved);
    })
  );
}

async function endLeftGame(tx: Transaction, id: string): Promise<void> {
  const saved = await loadGame(tx, id).catch(skipIfDamaged);
  if (!saved?.isLeft) return;
  const present = await endIfMatchIsOver(tx, saved);
  const game = abandonGame(present.game, tx.now);
  if (game !== present.game) await saveGame(tx, present, game);
}

/** Ends a game whose time has run out, whether or not anyone was looking. */
export async function endIfTimeIsUp(
  tx: Transaction,
  stored: SavedGame,
): Promise<SavedGame> {
  const saved = await endIfMatchIsOver(tx, stored);
  const game = withTimeApplied(saved.game, tx.now);
  return game === saved.game ? saved : await saveGame(tx, saved, game);
}

/** Ends a game whose match has ended. */
export async function endIfMatchIsOver(
  tx: Transaction,
  saved: SavedGame,
): Promise<SavedGame> {
  const { game } = saved;
  const endsAt = game.result ? undefined : await matchEndOf(tx, game);
  if (endsAt === undefined || tx.now < endsAt) return saved;
  const over = endGameAt(game, Math.max(endsAt, game.movedAt), "time");
  return await saveGame(tx, saved, over);
}
