// Stored games, as the lists of a player's results show them.
import { type PastGame, pastGame } from "../../engine/records/history.ts";
import type { Transaction } from "../database/transaction.ts";
import { peekGames } from "../games/games.ts";
import { peekSeatIn, placeInRace } from "../matches/game-facts.ts";
import { leftAt } from "./history.ts";

/** Those of some games that still exist and can be read. */
export async function pastGames(
  tx: Transaction,
  player: string,
  ids: readonly string[],
): Promise<PastGame[]> {
  const games = await peekGames(tx, ids);
  return await Promise.all(
    games.map(async (saved) =>
      pastGame(saved.id, saved.game, {
        leftAt: leftAt(saved),
        abandonedIn: saved.abandonedIn,
        seat: await peekSeatIn(tx, saved, player),
        place: await placeInRace(tx, saved),
      })
    ),
  );
}
