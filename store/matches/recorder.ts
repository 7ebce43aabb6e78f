import {
  finishOf,
  hasFinished,
  phaseOf,
  type Race,
  withClosingTime,
  withRacers,
} from "../../engine/matches/race.ts";
import { progressOf } from "../../engine/matches/standings.ts";
import type { Transition } from "../../engine/rules/transitions.ts";
import type { Transaction } from "../database/transaction.ts";
import type { SavedGame } from "../games/game-record.ts";
import { loadProgress, raceOf, writeProgress, writeRace } from "./races.ts";

/** Tells a game's race how far the game has come, and how it ended. */
export async function recordForRace(
  tx: Transaction,
  saved: SavedGame,
  transition: Transition,
): Promise<SavedGame> {
  const { id, game } = saved;
  const race = await raceOf(tx, game);
  if (!race?.racers.some((racer) => racer.game === id)) return saved;
  const progress = progressOf(id, game);
  if (transition.kind === "started") writeProgress(tx, race, progress);
  if (transition.kind === "moved") {
    const { opened, mines } = progressOf(id, transition.before);
    if (progress.opened !== opened || progress.mines !== mines) {
      writeProgress(tx, race, progress);
    }
  }
  if (transition.kind === "ended") await recordFinish(tx, race, saved);
  return saved;
}

async function recordFinish(
  tx: Transaction,
  race: Race,
  { id, game }: SavedGame,
): Promise<void> {
  const finish = finishOf(game);
  if (!finish || phaseOf(race, tx.now) === "ended") return;
  const racers = race.racers
    .map((racer) => racer.game === id ? { ...racer, finish } : racer);
  const after = withRacers(race, racers, tx.now);
  // If all who came have given up, the race does not wait hours for the rest.
  const isDeserted = !hasFinished({ finish }) &&
    !await isBeingPlayed(tx, after);
  writeRace(tx, isDeserted ? withClosingTime(after, tx.now) : after, race);
}

async function isBeingPlayed(tx: Transaction, race: Race): Promise<boolean> {
  const begun = (await loadProgress(tx, race.id)).map(({ game }) => game);
  return race.racers.some(({ game, finish }) =>
    !finish && begun.includes(game)
  );
}
