// A club lists the matches that were started on its page. They know nothing of it.
import { type Club, KEPT_MATCHES } from "../../engine/clubs/club.ts";
import { type Match, phaseOf } from "../../engine/matches/match.ts";
import { keys } from "../database/keys.ts";
import { skipIfUnreadable } from "../database/record.ts";
import type { Transaction } from "../database/transaction.ts";
import { matchCodec } from "../matches/match-record.ts";
import { loadClub, replaceClub } from "./clubs.ts";

/** How many rematches one look at a club follows. The next look goes on from there. */
const REMATCHES_FOLLOWED = 3;

async function peekMatches(
  tx: Transaction,
  ids: readonly string[],
): Promise<Match[]> {
  const wanted = ids.map(keys.match);
  // One call reads them all, unless one of them is unreadable.
  return await tx.peek(wanted, matchCodec).catch(skipIfUnreadable) ??
    await tx.peekReadable(wanted, matchCodec);
}

/** A club's matches, with a rematch in the place of the match that it follows. */
export async function matchesOfClub(
  tx: Transaction,
  club: Club,
): Promise<Match[]> {
  let matches = await peekMatches(tx, club.matches);
  for (let step = 0; step < REMATCHES_FOLLOWED; step++) {
    const later = await peekMatches(tx, matches.flatMap((m) => m.next ?? []));
    if (later.length === 0) break;
    matches = matches
      .map((match) => later.find(({ id }) => id === match.next) ?? match);
  }
  return matches;
}

/**
 * Updates a club's list of matches: rematches replace their matches, and
 * `started` goes first.
 */
export async function updateMatches(
  tx: Transaction,
  id: string,
  started?: string,
): Promise<void> {
  const club = await loadClub(tx, id);
  if (!club) return;
  const hasEnded = (match: Match): number =>
    Number(phaseOf(match, tx.now) === "ended");
  // One that has ended stays while there is room, as it may get a rematch.
  const ids = (await matchesOfClub(tx, club))
    .sort((a, b) => hasEnded(a) - hasEnded(b)).map((match) => match.id);
  const matches = [...new Set(started ? [started, ...ids] : ids)];
  replaceClub(tx, club, { ...club, matches: matches.slice(0, KEPT_MATCHES) });
}
