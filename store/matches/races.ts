import { phaseOf } from "../../engine/matches/match.ts";
import {
  finishOf,
  hasFinished,
  type Race,
  type Racer,
  withClosingTime,
  withRacers,
} from "../../engine/matches/race.ts";
import { progressOf, seeRace } from "../../engine/matches/standings.ts";
import type { Transaction } from "../database/transaction.ts";
import type { SavedGame } from "../games/game-record.ts";
import type { MatchStore } from "./match-store.ts";
import { writeMatch } from "./matches.ts";
import { deleteProgress, loadProgress, writeProgress } from "./progress.ts";

export const raceStore: MatchStore<Race> = {
  async see(tx, race, player, playing) {
    const progress = await loadProgress(tx, race);
    if (playing) progress.push(progressOf(playing.id, playing.game));
    return seeRace(race, progress, player, tx.now);
  },

  async record(tx, race, saved, transition) {
    const { id, game } = saved;
    if (!race.seats.some((racer) => racer.game === id)) return;
    const progress = progressOf(id, game);
    if (transition.kind === "started") writeProgress(tx, race, progress);
    if (transition.kind === "moved") {
      const { opened, mines } = progressOf(id, transition.before);
      if (progress.opened !== opened || progress.mines !== mines) {
        writeProgress(tx, race, progress);
      }
    }
    if (transition.kind === "ended") await recordFinish(tx, race, saved);
  },

  erase(tx, race, player) {
    replaceRacers(
      tx,
      race,
      race.seats.filter((seat) => seat.player !== player),
    );
    return Promise.resolve();
  },

  // If both have a seat, one that has not been played in goes.
  async merge(tx, race, from, into) {
    const begun = await begunGames(tx, race);
    const own = race.seats
      .filter(({ player }) => player === from || player === into);
    const spare = own.length > 1 &&
      own.findLast(({ game }) => !begun.includes(game));
    const racers = race.seats.filter((racer) => racer !== spare)
      .map((racer) => own.includes(racer) ? { ...racer, player: into } : racer);
    replaceRacers(tx, race, racers);
  },
};

/** Writes a race with other racers. The progress of those who are gone goes too. */
export function replaceRacers(
  tx: Transaction,
  race: Race,
  racers: readonly Racer[],
): void {
  for (const { game } of race.seats) {
    if (!racers.some((racer) => racer.game === game)) {
      deleteProgress(tx, race, game);
    }
  }
  writeMatch(tx, withRacers(race, racers, tx.now), race);
}

async function recordFinish(
  tx: Transaction,
  race: Race,
  { id, game }: SavedGame,
): Promise<void> {
  const finish = finishOf(game);
  if (!finish || phaseOf(race, tx.now) === "ended") return;
  const racers = race.seats
    .map((racer) => racer.game === id ? { ...racer, finish } : racer);
  const after = withRacers(race, racers, tx.now);
  // If all who came have given up, the race does not wait hours for the rest.
  const isDeserted = !hasFinished({ finish }) &&
    !await isBeingPlayed(tx, after);
  writeMatch(tx, isDeserted ? withClosingTime(after, tx.now) : after, race);
}

async function begunGames(tx: Transaction, race: Race): Promise<string[]> {
  return (await loadProgress(tx, race)).map(({ game }) => game);
}

async function isBeingPlayed(tx: Transaction, race: Race): Promise<boolean> {
  const begun = await begunGames(tx, race);
  return race.seats.some(({ game, finish }) => !finish && begun.includes(game));
}
