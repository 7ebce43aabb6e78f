// A player's seats in races.
import {
  type Race,
  type Racer,
  withRacers,
} from "../../engine/matches/race.ts";
import { batchesUnder, idIn, newestIdsUnder } from "../database/batches.ts";
import { keys } from "../database/keys.ts";
import { unlessDamaged, unlessUnreadable } from "../database/record.ts";
import { type Transact, Transaction } from "../database/transaction.ts";
import { loadProgress, loadRace, peekRace, writeRace } from "./races.ts";

async function changeRaces(
  transact: Transact,
  player: string,
  change: (race: Race, tx: Transaction) => Racer[] | Promise<Racer[]>,
): Promise<void> {
  for await (const entries of batchesUnder(transact, keys.raced(player), 100)) {
    for (const { key } of entries) {
      await transact(async (tx) => {
        const race = await loadRace(tx, idIn(key)).catch(unlessDamaged);
        if (!race) return tx.delete(key);
        writeRace(tx, withRacers(race, await change(race, tx), tx.now), race);
      });
    }
  }
}

/** Changes a player's seat in each of their races, or with nothing takes it away. */
export function changeSeats(
  transact: Transact,
  player: string,
  change: (racer: Racer) => Racer | undefined,
): Promise<void> {
  return changeRaces(
    transact,
    player,
    ({ racers }) =>
      racers.flatMap((racer) =>
        racer.player === player ? change(racer) ?? [] : racer
      ),
  );
}

/** Gives a player's seats to another. Of two in one race, one that is not in use goes. */
export function moveSeats(
  transact: Transact,
  from: string,
  into: string,
): Promise<void> {
  return changeRaces(transact, from, async (race, tx) => {
    const begun = (await loadProgress(tx, race.id)).map(({ game }) => game);
    const own = race.racers.filter(({ player }) =>
      player === from || player === into
    );
    const spare = own.length > 1 &&
      own.findLast(({ game }) => !begun.includes(game));
    return race.racers.filter((racer) => racer !== spare)
      .map((racer) => own.includes(racer) ? { ...racer, player: into } : racer);
  });
}

/** So many of a player's races are offered. */
const OFFERED = 10;

/** The races in which a player has a seat, the newest first. An unreadable one is left out. */
export async function racesOf(
  tx: Transaction,
  player: string,
): Promise<Race[]> {
  const ids = await newestIdsUnder(tx, keys.raced(player), OFFERED);
  const races = await Promise.all(
    ids.map((id) => peekRace(tx, id).catch(unlessUnreadable)),
  );
  return races.filter((race) => race !== undefined);
}
