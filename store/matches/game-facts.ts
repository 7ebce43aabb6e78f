// What a game's match adds to that game's pages.
import {
  hidesGame,
  isRace,
  mayKnowBoard,
  type Race,
  racerOf,
} from "../../engine/matches/race.ts";
import { isShared, seatNumberOf } from "../../engine/matches/shared.ts";
import { seeRace } from "../../engine/matches/standings.ts";
import type { MatchView } from "../../engine/matches/view.ts";
import type { PastGame } from "../../engine/records/history.ts";
import type { Options } from "../../engine/rules/game.ts";
import { raceIdOf } from "../../engine/rules/source.ts";
import { skipIfUnreadable } from "../database/record.ts";
import type { Transaction } from "../database/transaction.ts";
import type { SavedGame } from "../games/game-record.ts";
import { loadMatchView } from "./kinds.ts";
import { loadMatch, matchOf, peekMatch } from "./matches.ts";

/** The match to show beside a game, if it is played in one. */
export async function matchViewFor(
  tx: Transaction,
  saved: SavedGame,
  player: string,
): Promise<MatchView | undefined> {
  const match = await matchOf(tx, saved.game);
  return match && await loadMatchView(tx, match, player, saved);
}

/** The seat in a shared game that one of these players has, if any has. */
export async function seatIn(
  tx: Transaction,
  { game }: SavedGame,
  players: readonly (string | undefined)[],
): Promise<number | undefined> {
  const match = await matchOf(tx, game);
  return players.map((player) =>
    match && player ? seatNumberOf(match, player) : undefined
  )
    .find((seat) => seat !== undefined);
}

/**
 * Like `seatIn`, but not checked at the commit, so that it can be called for a
 * whole list of games.
 */
export async function peekSeatIn(
  tx: Transaction,
  saved: SavedGame,
  player: string,
): Promise<number | undefined> {
  const match = isShared(saved.game) &&
    await peekMatch(tx, saved.id).catch(skipIfUnreadable);
  return match ? seatNumberOf(match, player) : undefined;
}

/** Known for a cleared board, from its race's end for as long as the race is kept. */
export async function placeInRace(
  tx: Transaction,
  { game: { options, status, result }, player }: SavedGame,
): Promise<PastGame["place"]> {
  const id = raceIdOf(options);
  if (!id || status !== "won") return undefined;
  const race = await peekMatch(tx, id).catch(skipIfUnreadable);
  if (!race || !isRace(race)) return undefined;
  // Finishers are ranked by their times, so nobody's progress is needed.
  const { phase, rows } = seeRace(race, [], player, tx.now);
  const own = rows.find(({ isOwn, finish }) =>
    isOwn && finish?.at === result?.endedAt
  );
  if (phase !== "ended" || !own) return undefined;
  return { rank: own.rank, racers: rows.length };
}

/** The race that is being run on a game's board, if any. */
export async function raceOnBoard(
  tx: Transaction,
  { secretUntil }: Options,
): Promise<Race | undefined> {
  const race = secretUntil.race && await loadMatch(tx, secretUntil.race);
  return race && isRace(race) && tx.now < race.endsAt ? race : undefined;
}

/** Whether a game's board is that of a race which the player may still run. */
export async function isSecretForRace(
  tx: Transaction,
  options: Options,
  player: string,
): Promise<boolean> {
  const race = await raceOnBoard(tx, options);
  return race !== undefined && hidesGame(race, options, player, tx.now);
}

/** Whether a game is another racer's, in a race that this player has finished. */
export async function mayWatch(
  tx: Transaction,
  { id, game }: SavedGame,
  player: string,
): Promise<boolean> {
  const race = await matchOf(tx, game);
  return !!race && isRace(race) && racerOf(race, player) !== undefined &&
    race.seats.some((racer) => racer.game === id) &&
    mayKnowBoard(race, player, tx.now);
}
