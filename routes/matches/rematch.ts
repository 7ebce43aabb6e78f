// How the players of one match come to the next.
import {
  isFull,
  type Match,
  phaseOf,
  seatOf,
} from "../../engine/matches/match.ts";
import type { MatchView } from "../../engine/matches/view.ts";
import { skipIfDamaged } from "../../store/database/record.ts";
import type { Transaction } from "../../store/database/transaction.ts";
import { loadMatch, peekMatch } from "../../store/matches/matches.ts";
import { type Ctx, transact } from "../http/context.ts";
import { rulesOf } from "./kinds.ts";
import { matchOrNotFound, MAX_SKIPPED_REMATCHES, takeSeat } from "./seats.ts";

/**
 * A match's rematch, if this player should be taken to it: to be given a seat,
 * which happens once, or because it is starting.
 */
export async function openRematch(
  tx: Transaction,
  match: Match,
  player: string,
): Promise<Match | undefined> {
  const seat = seatOf(match, player);
  const next = seat && match.next &&
    await loadMatch(tx, match.next).catch(skipIfDamaged);
  if (!next) return undefined;
  const phase = phaseOf(next, tx.now);
  const isWaiting = seatOf(next, player)
    ? await rulesOf(next).waitsFor(tx, next, player)
    : !seat.hasFollowed && !isFull(next) &&
      phase !== "ended" && (phase !== "running" || rulesOf(next).entersAtOnce);
  return isWaiting ? next : undefined;
}

/** The newest of a match's rematches. The caller gets a seat in it, unless it has ended. */
export async function followRematches(
  c: Ctx,
  tx: Transaction,
  match: Match,
): Promise<Match | undefined> {
  const { player } = c.get("caller");
  let [newest, lastPlayed] = [match, match];
  for (let n = 0; n <= MAX_SKIPPED_REMATCHES; n++) {
    const next = newest.next &&
      await peekMatch(tx, newest.next).catch(skipIfDamaged);
    if (!next) break;
    if (seatOf(newest, player)) lastPlayed = newest;
    newest = next;
  }
  if (newest === match) return undefined;
  if (phaseOf(newest, tx.now) === "ended") return newest;
  const name = seatOf(lastPlayed, player)?.name;
  return await takeSeat(c, tx, await matchOrNotFound(tx, newest.id), { name });
}

export async function isRematchOpen(
  c: Ctx,
  match: MatchView,
): Promise<boolean> {
  if (!match.next) return false;
  return !!await transact(
    c,
    async (tx) =>
      openRematch(
        tx,
        await matchOrNotFound(tx, match.id),
        c.get("caller").player,
      ),
  );
}
