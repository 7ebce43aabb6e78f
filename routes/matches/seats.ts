// How a player gets a seat in a match.
import {
  isFull,
  type Match,
  type MatchPlan,
  phaseOf,
  type Seat,
  seatOf,
} from "../../engine/matches/match.ts";
import { loadPlayer, writePlayer } from "../../store/accounts/players.ts";
import { isRemovedName } from "../../store/accounts/removed-names.ts";
import { skipIfDamaged } from "../../store/database/record.ts";
import type { Transaction } from "../../store/database/transaction.ts";
import { loadMatchView } from "../../store/matches/kinds.ts";
import {
  loadMatch,
  peekPrevious,
  writeMatch,
} from "../../store/matches/matches.ts";
import { matchWords } from "../../views/matches/kinds.ts";
import type { Ctx } from "../http/context.ts";
import { Refused } from "../http/refusals.ts";
import { GAME_ID } from "../play/access.ts";
import { rulesOf } from "./kinds.ts";

/** A match's address. What was asked for under /races is answered under /races. */
export function matchPath(c: Ctx, id: string): string {
  return `${c.req.path.startsWith("/races") ? "/races" : "/matches"}/${id}`;
}

export async function matchOrNotFound(
  tx: Transaction,
  id = "",
): Promise<Match> {
  const match = GAME_ID.test(id) && await loadMatch(tx, id);
  if (!match) throw new Refused(404, (w) => w.match.unknown);
  return match;
}

/**
 * The page for a player who has just got a seat: their game, or the match's
 * own.
 */
export async function pathAfterJoining(
  c: Ctx,
  tx: Transaction,
  match: Match,
): Promise<string> {
  const rules = rulesOf(match);
  const game = rules.entersAtOnce && await rules.enter(c, tx, match);
  return game || matchPath(c, match.id);
}

/** Makes a match, with the caller as its host. */
export async function hostMatch(
  c: Ctx,
  tx: Transaction,
  plan: MatchPlan,
  name?: string,
): Promise<Match> {
  return takeSeat(c, tx, await rulesOf(plan).create(c, tx, plan), { name });
}

/** Gives the caller a seat unless they have one, and returns the match with it. */
export async function takeSeat<S extends Seat, M extends Match<S>>(
  c: Ctx,
  tx: Transaction,
  match: M & Match<S>,
  wanted: Partial<S>,
): Promise<M> {
  const { player } = c.get("caller");
  if (seatOf(match, player)) return match;
  if (phaseOf(match, tx.now) === "ended") {
    throw new Refused(409, (w) => matchWords(w, match).ended);
  }
  if (isFull(match)) throw new Refused(409, (w) => matchWords(w, match).full);
  const record = await loadPlayer(tx, player);
  const name = isRemovedName(record, wanted.name) ? undefined : wanted.name;
  writePlayer(tx, player, { ...record, name: name ?? record.name });
  const after = await rulesOf(match).withSeat(c, tx, match, {
    player,
    wins: await carryOverWins(tx, match, player),
    ...wanted,
    name: record.isBarred ? undefined : name,
  });
  writeMatch(tx, after, match.seats.length > 0 ? match : undefined);
  return after as M;
}

/** A player can skip this many rematches and still keep their wins. */
export const MAX_SKIPPED_REMATCHES = 20;

/** Notes that a player has gone on to a rematch, and gives the wins that they bring. */
async function carryOverWins(
  tx: Transaction,
  { previous }: Match,
  player: string,
): Promise<number> {
  const match = previous && await loadMatch(tx, previous).catch(skipIfDamaged);
  if (!match) return 0;
  if (!seatOf(match, player)) return await winsBefore(tx, match, player);
  const seats = match.seats.map((seat): Seat =>
    seat.player === player ? { ...seat, hasFollowed: true } : seat
  );
  writeMatch(tx, { ...match, seats }, match);
  return await winsAfter(tx, match, player);
}

/** The wins of a player who sat out a match, from the last one before it that they were in. */
async function winsBefore(
  tx: Transaction,
  satOut: Match,
  player: string,
): Promise<number> {
  let match: Match | undefined = satOut;
  for (let n = 0; match && n < MAX_SKIPPED_REMATCHES; n++) {
    match = await peekPrevious(tx, match);
    if (match && seatOf(match, player)) return winsAfter(tx, match, player);
  }
  return 0;
}

async function winsAfter(
  tx: Transaction,
  match: Match,
  player: string,
): Promise<number> {
  const { rows } = await loadMatchView(tx, match, player);
  return rows.find(({ isOwn }) => isOwn)?.wins ?? 0;
}
