// Stored games, as the lists of a player's results show them.
import { seeRace } from "../../engine/matches/standings.ts";
import { type PastGame, pastGame } from "../../engine/records/history.ts";
import { unlessUnreadable } from "../database/record.ts";
import type { Transaction } from "../database/transaction.ts";
import type { SavedGame } from "../games/game-record.ts";
import { peekGames } from "../games/games.ts";
import { peekRace } from "../matches/races.ts";
import { leftAt } from "./history.ts";

/** Those of some games that still exist and can be read. */
export async function pastGames(
  tx: Transaction,
  ids: readonly string[],
): Promise<PastGame[]> {
  const games = await peekGames(tx, ids);
  return await Promise.all(
    games.map(async (saved) =>
      pastGame(saved.id, saved.game, {
        leftAt: leftAt(saved),
        abandonedIn: saved.abandonedIn,
        place: await placeInRace(tx, saved),
      })
    ),
  );
}

/** Known for a cleared board, from its race's end for as long as the race is kept. */
async function placeInRace(
  tx: Transaction,
  { game: { options, status, result }, player }: SavedGame,
): Promise<PastGame["place"]> {
  if (
    options.source.kind !== "race" || !options.secretUntil.race ||
    status !== "won"
  ) return;
  const race = await peekRace(tx, options.secretUntil.race).catch(
    unlessUnreadable,
  );
  if (!race) return undefined;
  // Finishers are ranked by their times, so nobody's progress is needed.
  const { phase, rows } = seeRace(race, [], player, tx.now);
  const own = rows.find(({ isOwn, finish }) =>
    isOwn && finish?.at === result?.endedAt
  );
  if (phase !== "ended" || !own) return undefined;
  return { rank: own.rank, racers: rows.length };
}
