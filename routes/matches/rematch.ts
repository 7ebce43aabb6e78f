// How the racers of one race come to the next.
import {
  MAX_RACERS,
  phaseOf,
  type Race,
  racerOf,
} from "../../engine/matches/race.ts";
import type { RaceView } from "../../engine/matches/standings.ts";
import { skipIfDamaged } from "../../store/database/record.ts";
import type { Transaction } from "../../store/database/transaction.ts";
import { loadGame } from "../../store/games/games.ts";
import { loadRace, peekRace } from "../../store/matches/races.ts";
import { type Ctx, transact } from "../http/context.ts";
import { MAX_SKIPPED_REMATCHES, raceOrNotFound, takeSeat } from "./seats.ts";

/**
 * A race's rematch, if this racer should be taken to it: to be given a seat,
 * which happens once, or because it is starting.
 */
export async function openRematch(
  tx: Transaction,
  race: Race,
  player: string,
): Promise<Race | undefined> {
  const racer = racerOf(race, player);
  const next = racer && race.next &&
    await loadRace(tx, race.next).catch(skipIfDamaged);
  if (!next) return undefined;
  const [phase, seat] = [phaseOf(next, tx.now), racerOf(next, player)];
  const isWaiting = seat
    ? next.startsAt !== undefined && phase !== "ended" &&
      !await loadGame(tx, seat.game)
    : !racer.hasFollowed && next.racers.length < MAX_RACERS &&
      (phase === "lobby" || phase === "countdown");
  return isWaiting ? next : undefined;
}

/** Leads the caller to the newest of a race's rematches, with a seat unless it has ended. */
export async function followRematches(
  c: Ctx,
  tx: Transaction,
  race: Race,
): Promise<string | undefined> {
  const { player } = c.get("caller");
  let [newest, lastRaced] = [race, race];
  for (let n = 0; n <= MAX_SKIPPED_REMATCHES; n++) {
    const next = newest.next &&
      await peekRace(tx, newest.next).catch(skipIfDamaged);
    if (!next) break;
    if (racerOf(newest, player)) lastRaced = newest;
    newest = next;
  }
  if (newest === race) return undefined;
  if (phaseOf(newest, tx.now) !== "ended") {
    const name = racerOf(lastRaced, player)?.name;
    await takeSeat(c, tx, await raceOrNotFound(tx, newest.id), { name });
  }
  return `/races/${newest.id}`;
}

export async function isRematchOpen(c: Ctx, race?: RaceView): Promise<boolean> {
  if (!race?.next) return false;
  return !!await transact(
    c,
    async (tx) =>
      openRematch(
        tx,
        await raceOrNotFound(tx, race.id),
        c.get("caller").player,
      ),
  );
}
