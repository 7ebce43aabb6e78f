import type { Player } from "../../engine/accounts/player.ts";
import { drillStateOf } from "../../engine/learn/drills.ts";
import { withTimeApplied } from "../../engine/rules/clock.ts";
import { newestIdsUnder } from "../database/batches.ts";
import { keys } from "../database/keys.ts";
import type { Transaction } from "../database/transaction.ts";
import type { SavedGame } from "./game-record.ts";
import { peekGames } from "./games.ts";

/** Only the newest paused games are offered. */
const MAX_PAUSED = 100;

async function stillRunning(
  tx: Transaction,
  ids: readonly string[],
): Promise<SavedGame[]> {
  return (await peekGames(tx, ids))
    .filter(({ game }) => !withTimeApplied(game, tx.now).result);
}

/** A solved drill can be played to its end, but its player has done what it asked. */
function isWorthResuming({ game, isLeft }: SavedGame): boolean {
  return game.moves > 0 && !isLeft && drillStateOf(game) !== "solved";
}

/** A player's newest unfinished games, with those that are worth resuming first. */
export async function newestUnfinished(
  tx: Transaction,
  player: Player,
): Promise<SavedGame[]> {
  const rank = (saved: SavedGame): number => Number(!isWorthResuming(saved));
  return (await stillRunning(tx, player.unfinished))
    .sort((a, b) => rank(a) - rank(b));
}

/** The games that a player may want to go on with, the last played first. */
export async function gamesToResume(
  tx: Transaction,
  playerId: string,
  player: Player,
): Promise<SavedGame[]> {
  const pausedIds = await newestIdsUnder(tx, keys.paused(playerId), MAX_PAUSED);
  const ids = new Set([...player.unfinished, ...pausedIds]);
  return (await stillRunning(tx, [...ids]))
    .filter((saved) => saved.game.status === "paused" || isWorthResuming(saved))
    .sort((a, b) => b.game.movedAt - a.game.movedAt);
}
