// A player's seats in races.
import {
  type Race,
  type Racer,
  withRacers,
} from "../../engine/matches/race.ts";
import type { PlayerData } from "../accounts/player-data.ts";
import {
  allRecords,
  batchesUnder,
  idOfKey,
  newestIdsUnder,
} from "../database/batches.ts";
import { keys } from "../database/keys.ts";
import { skipIfDamaged, skipIfUnreadable } from "../database/record.ts";
import type { Transact, Transaction } from "../database/transaction.ts";
import {
  loadProgress,
  loadRace,
  peekRace,
  raceCodec,
  writeRace,
} from "./races.ts";

export const racesData: PlayerData = {
  worthAsking: keys.raced,

  erase: (transact, player) =>
    changeRaces(
      transact,
      player,
      ({ racers }) => racers.filter((racer) => racer.player !== player),
    ),

  // If both have a seat in one race, one that has not been played in goes.
  merge: (transact, from, into) =>
    changeRaces(transact, from, async (race, tx) => {
      const begun = (await loadProgress(tx, race.id)).map(({ game }) => game);
      const own = race.racers
        .filter(({ player }) => player === from || player === into);
      const spare = own.length > 1 &&
        own.findLast(({ game }) => !begun.includes(game));
      return race.racers.filter((racer) => racer !== spare)
        .map((racer) =>
          own.includes(racer) ? { ...racer, player: into } : racer
        );
    }),

  names: {
    async *all(transact) {
      for await (const { value } of allRecords(transact, "race", raceCodec)) {
        yield* value.racers;
      }
    },
    async remove(transact, player, matches) {
      const unnamed = (racer: Racer): Racer =>
        racer.player === player && matches(racer.name)
          ? { ...racer, name: undefined }
          : racer;
      await changeRaces(transact, player, ({ racers }) => racers.map(unnamed));
      return 0;
    },
  },
};

/** Replaces the racers in each of a player's races, one race a commit. */
async function changeRaces(
  transact: Transact,
  player: string,
  change: (race: Race, tx: Transaction) => Racer[] | Promise<Racer[]>,
): Promise<void> {
  for await (const entries of batchesUnder(transact, keys.raced(player), 100)) {
    for (const { key } of entries) {
      await transact(async (tx) => {
        const race = await loadRace(tx, idOfKey(key)).catch(skipIfDamaged);
        if (!race) return tx.delete(key);
        writeRace(tx, withRacers(race, await change(race, tx), tx.now), race);
      });
    }
  }
}

/** How many of a player's races are listed. */
const MAX_LISTED_RACES = 10;

/** The races in which a player has a seat, the newest first. An unreadable one is left out. */
export async function racesOf(
  tx: Transaction,
  player: string,
): Promise<Race[]> {
  const ids = await newestIdsUnder(tx, keys.raced(player), MAX_LISTED_RACES);
  const races = await Promise.all(
    ids.map((id) => peekRace(tx, id).catch(skipIfUnreadable)),
  );
  return races.filter((race) => race !== undefined);
}
