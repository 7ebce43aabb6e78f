// What a game's race adds to that game's pages.
import { mayKnowBoard } from "../../engine/matches/race.ts";
import {
  progressOf,
  type RaceView,
  seeRace,
} from "../../engine/matches/standings.ts";
import type { PastGame } from "../../engine/records/history.ts";
import type { Options } from "../../engine/rules/game.ts";
import { skipIfUnreadable } from "../database/record.ts";
import type { Transaction } from "../database/transaction.ts";
import type { SavedGame } from "../games/game-record.ts";
import { loadProgress, loadRace, peekRace, raceOf } from "./races.ts";

/** The standings to show beside a racer's game. */
export async function raceViewFor(
  tx: Transaction,
  { id, game, player }: SavedGame,
): Promise<RaceView | undefined> {
  const race = await raceOf(tx, game);
  if (!race) return undefined;
  // What this very post has done is not among the stored progress yet.
  const progress = [...await loadProgress(tx, race.id), progressOf(id, game)];
  return seeRace(race, progress, player, tx.now);
}

/** Known for a cleared board, from its race's end for as long as the race is kept. */
export async function placeInRace(
  tx: Transaction,
  { game: { options, status, result }, player }: SavedGame,
): Promise<PastGame["place"]> {
  if (
    options.source.kind !== "race" || !options.secretUntil.race ||
    status !== "won"
  ) return;
  const race = await peekRace(tx, options.secretUntil.race).catch(
    skipIfUnreadable,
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

/** Whether a game's board is that of a race which the player may still run. */
export async function isSecretForRace(
  tx: Transaction,
  { secretUntil }: Options,
  player: string,
): Promise<boolean> {
  const race = secretUntil.race && await loadRace(tx, secretUntil.race);
  return !!race && !mayKnowBoard(race, player, tx.now);
}
