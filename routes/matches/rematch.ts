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
import { readOnce } from "../../store/matches/read-once.ts";
import { type Ctx, transact } from "../http/context.ts";
import { rulesOf } from "./kinds.ts";
import { matchOrNotFound, MAX_SKIPPED_REMATCHES, takeSeat } from "./seats.ts";

/**
 * A match's rematch, if this player should be taken to it: to be given a seat,
 * which happens once, or because it is starting.
 */
export async function rematchToFollow(
  tx: Transaction,
  match: Match,
  player: string,
): Promise<Match | undefined> {
  const seat = seatOf(match, player);
  const next = seat && match.next &&
    await loadMatch(tx, match.next).catch(skipIfDamaged);
  if (!next) return undefined;
  const phase = phaseOf(next, tx.now);
  const rules = rulesOf(next);
  const isWaiting = seatOf(next, player)
    ? await rules.hasStartedWithout(tx, next, player)
    : !seat.hasFollowed && !isFull(next) &&
      phase !== "ended" && (phase !== "running" || rules.entersAtOnce) &&
      (await rules.tookPart?.(tx, match, player) ?? true);
  return isWaiting ? next : undefined;
}

/** A match's rematch, the rematch of that, and so on. */
const rematchesOf = readOnce(async (tx, match: Match) => {
  const rematches: Match[] = [];
  for (let id = match.next; id && rematches.length <= MAX_SKIPPED_REMATCHES;) {
    const next = await peekMatch(tx, id).catch(skipIfDamaged);
    if (next) rematches.push(next);
    id = next?.next;
  }
  return rematches;
});

/** The rematch that a match's players have gone on to, unless that has ended too. */
export async function currentRematch(
  tx: Transaction,
  match: Match,
): Promise<Match | undefined> {
  const newest = (await rematchesOf(tx, match)).at(-1);
  return newest && phaseOf(newest, tx.now) !== "ended" ? newest : undefined;
}

/** The newest of a match's rematches. The caller gets a seat in it, unless it has ended. */
export async function followRematches(
  c: Ctx,
  tx: Transaction,
  match: Match,
): Promise<Match | undefined> {
  const rematches = await rematchesOf(tx, match);
  const newest = rematches.at(-1);
  if (!newest || phaseOf(newest, tx.now) === "ended") return newest;
  const name = [match, ...rematches]
    .flatMap((each) => seatOf(each, c.get("caller").player) ?? []).at(-1)?.name;
  return await takeSeat(c, tx, await matchOrNotFound(tx, newest.id), { name });
}

export async function shouldFollowRematch(
  c: Ctx,
  match: MatchView,
): Promise<boolean> {
  if (!match.next) return false;
  return !!await transact(
    c,
    async (tx) =>
      rematchToFollow(
        tx,
        await matchOrNotFound(tx, match.id),
        c.get("caller").player,
      ),
  );
}
