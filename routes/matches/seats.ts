// How a player gets a seat in a race, and a game in it.
import {
  HOST_AWAY_MS,
  MAX_RACERS,
  phaseOf,
  type Race,
  type Racer,
  racerGame,
  racerOf,
  withRacers,
} from "../../engine/matches/race.ts";
import { winsAfter } from "../../engine/matches/standings.ts";
import { loadPlayer, writePlayer } from "../../store/accounts/players.ts";
import { isRemovedName } from "../../store/accounts/removed-names.ts";
import { skipIfDamaged } from "../../store/database/record.ts";
import type { Transaction } from "../../store/database/transaction.ts";
import { loadGame } from "../../store/games/games.ts";
import { startGame } from "../../store/games/save.ts";
import {
  hostSeenAt,
  loadRace,
  noteHostSeen,
  peekRace,
  writeRace,
} from "../../store/matches/races.ts";
import type { Ctx } from "../http/context.ts";
import { Refused } from "../http/refusals.ts";
import { GAME_ID } from "../play/access.ts";
import { newGameId } from "../play/start.ts";

export async function raceOrNotFound(tx: Transaction, id = ""): Promise<Race> {
  const race = GAME_ID.test(id) && await loadRace(tx, id);
  if (!race) throw new Refused(404, (w) => w.race.unknown);
  return race;
}

/** Gives the caller a seat unless they have one, and returns the race with it. */
export async function takeSeat(
  c: Ctx,
  tx: Transaction,
  race: Race,
  seat: Partial<Racer>,
): Promise<Race> {
  const { player } = c.get("caller");
  if (racerOf(race, player)) return race;
  if (phaseOf(race, tx.now) === "ended") {
    throw new Refused(409, (w) => w.race.ended);
  }
  if (race.racers.length >= MAX_RACERS) {
    throw new Refused(409, (w) => w.race.full);
  }
  const record = await loadPlayer(tx, player);
  const name = isRemovedName(record, seat.name) ? undefined : seat.name;
  writePlayer(tx, player, { ...record, name: name ?? record.name });
  const racer = {
    player,
    game: newGameId(),
    wins: await carryOverWins(tx, race, player),
    ...seat,
    name: record.isBarred ? undefined : name,
  };
  const after = withRacers(race, [...race.racers, racer], tx.now);
  writeRace(tx, after, race);
  return after;
}

/** A player can skip this many rematches and still keep their wins. */
export const MAX_SKIPPED_REMATCHES = 20;

/** Notes that a player has gone on to a rematch, and gives the wins that they bring. */
async function carryOverWins(
  tx: Transaction,
  { previous }: Race,
  player: string,
): Promise<number> {
  const race = previous && await loadRace(tx, previous).catch(skipIfDamaged);
  if (!race) return 0;
  if (!racerOf(race, player)) return await winsBefore(tx, race, player);
  const racers = race.racers.map((racer): Racer =>
    racer.player === player ? { ...racer, hasFollowed: true } : racer
  );
  writeRace(tx, { ...race, racers }, race);
  return winsAfter(race, player, tx.now);
}

/** The wins of a player who sat out a race, from the last one before it that they were in. */
async function winsBefore(
  tx: Transaction,
  satOut: Race,
  player: string,
): Promise<number> {
  let id = satOut.previous;
  for (let n = 0; id && n < MAX_SKIPPED_REMATCHES; n++) {
    const race = await peekRace(tx, id).catch(skipIfDamaged);
    if (race && racerOf(race, player)) return winsAfter(race, player, tx.now);
    id = race?.previous;
  }
  return 0;
}

/** Makes the caller's game unless it is there, and gives its address if they may play. */
export async function enterRace(
  c: Ctx,
  tx: Transaction,
  race: Race,
): Promise<string | undefined> {
  const { player } = c.get("caller");
  const racer = racerOf(race, player);
  if (!racer || racer.finish || !race.board) return undefined;
  if (phaseOf(race, tx.now) !== "running") return undefined;
  const id = racer.game;
  if (!await loadGame(tx, id)) {
    const { game, played } = racerGame(race, race.board, racer, tx.now);
    await startGame(tx, { id, player, game }, played);
  }
  return `/games/${id}`;
}

/** The time when a waiting host was last seen is written at most this often. */
const HOST_NOTED_MS = HOST_AWAY_MS / 4;

/** Whether the caller may start a race: they host it, or its host is away. */
export async function mayStart(
  c: Ctx,
  tx: Transaction,
  race: Race,
): Promise<boolean> {
  const racer = racerOf(race, c.get("caller").player);
  if (!racer || phaseOf(race, tx.now) !== "lobby") return false;
  const awayMs = tx.now - await hostSeenAt(tx, race);
  if (racer !== race.racers[0]) return awayMs >= HOST_AWAY_MS;
  if (awayMs >= HOST_NOTED_MS) noteHostSeen(tx, race);
  return true;
}
