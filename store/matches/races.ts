import { phaseOf } from "../../engine/matches/match.ts";
import {
  closingOf,
  finishOf,
  hasFinished,
  type Race,
  type Racer,
  withEndTime,
  withRacerChanged,
} from "../../engine/matches/race.ts";
import {
  hasMoved,
  progressOf,
  seeRace,
} from "../../engine/matches/standings.ts";
import type { Game } from "../../engine/rules/game.ts";
import type { Transaction } from "../database/transaction.ts";
import type { SavedGame } from "../games/game-record.ts";
import type { MatchStore } from "./match-store.ts";
import { writeMatch } from "./matches.ts";
import { deleteProgress, loadProgress, writeProgress } from "./progress.ts";

export const raceStore: MatchStore<Race> = {
  async see(tx, race, player, playing) {
    const stored = await loadProgress(tx, race);
    const progress = playing
      ? [...stored, progressOf(playing.id, playing.game)]
      : stored;
    return seeRace(race, progress, player, tx.now);
  },

  async record(tx, race, saved, transition) {
    if (!race.seats.some((racer) => racer.game === saved.id)) return;
    if (transition.kind === "started") recordStart(tx, race, saved);
    if (transition.kind === "moved") {
      recordMove(tx, race, saved, transition.before);
    }
    if (transition.kind === "ended") await recordFinish(tx, race, saved);
  },

  erase: (tx, race, player) =>
    replaceRacers(
      tx,
      race,
      race.seats.filter((seat) => seat.player !== player),
    ),

  // If both players have a seat, one whose game has not begun is removed.
  async merge(tx, race, from, into) {
    const begun = (await loadProgress(tx, race)).map(({ game }) => game);
    const own = race.seats
      .filter(({ player }) => player === from || player === into);
    const spare = own.length > 1 &&
      own.findLast(({ game }) => !begun.includes(game));
    const racers = race.seats.filter((racer) => racer !== spare)
      .map((racer) => own.includes(racer) ? { ...racer, player: into } : racer);
    await replaceRacers(tx, race, racers);
  },
};

/** Writes a race with other racers. The progress of those who are gone goes too. */
export async function replaceRacers(
  tx: Transaction,
  race: Race,
  seats: readonly Racer[],
): Promise<void> {
  const gone = race.seats.filter(({ game }) =>
    !seats.some((racer) => racer.game === game)
  );
  for (const { game } of gone) deleteProgress(tx, race, game);
  const hasShrunk = gone.length > 0 || race.hasShrunk;
  await writeWithEndTime(tx, { ...race, seats, hasShrunk }, race);
}

function recordStart(
  tx: Transaction,
  race: Race,
  { id, game }: SavedGame,
): void {
  writeProgress(tx, race, progressOf(id, game));
  if (race.start === "anytime") {
    writeMatch(tx, withRacerChanged(race, id, { beganAt: tx.now }), race);
  }
}

function recordMove(
  tx: Transaction,
  race: Race,
  { id, game }: SavedGame,
  before: Game,
): void {
  const [was, is] = [progressOf(id, before), progressOf(id, game)];
  // The opening is move 1. Even a flag after it shows that the racer is there.
  const isFirst = before.moves === 1;
  if (isFirst || is.opened !== was.opened || is.mines !== was.mines) {
    writeProgress(tx, race, is);
  }
  // Whoever has finished may be watching this board, flags and all.
  if (race.seats.some((racer) => hasFinished(racer) || racer.challenge)) {
    tx.announce(race.id);
  }
  if (!game.result && closingOf(race, tx.now) === "idle") {
    writeMatch(tx, withEndTime(race, true, tx.now), race);
  }
}

async function recordFinish(
  tx: Transaction,
  race: Race,
  { id, game }: SavedGame,
): Promise<void> {
  const finish = finishOf(game);
  if (!finish || phaseOf(race, tx.now) === "ended") return;
  await writeWithEndTime(tx, withRacerChanged(race, id, { finish }), race);
}

async function writeWithEndTime(
  tx: Transaction,
  race: Race,
  before: Race,
): Promise<void> {
  const progress = await loadProgress(tx, race);
  const isBeingPlayed = race.seats
    .some((racer) => !racer.finish && hasMoved(race, progress, racer));
  writeMatch(tx, withEndTime(race, isBeingPlayed, tx.now), before);
}
