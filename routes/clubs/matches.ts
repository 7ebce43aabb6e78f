// The seam between clubs and matches. A club's page posts the ordinary form for a
// match, with the club's link in it, so every kind of match can be started there.
import type { Club } from "../../engine/clubs/club.ts";
import { isFull, phaseOf, seatOf } from "../../engine/matches/match.ts";
import { markClubUsed } from "../../store/clubs/clubs.ts";
import { matchesOfClub, updateMatches } from "../../store/clubs/matches.ts";
import type { Transaction } from "../../store/database/transaction.ts";
import type { OpenMatch } from "../../views/clubs/matches.tsx";
import { type Ctx, runner, transact } from "../http/context.ts";
import { tryHousekeeping } from "../records/housekeeping.ts";
import { membersClub } from "./access.ts";

/** Lists a match that is being made on the page of one of the caller's clubs. */
export async function listMatchInClub(
  c: Ctx,
  tx: Transaction,
  { link, match }: { link: string; match: string },
): Promise<void> {
  const { id } = await markClubUsed(tx, await membersClub(c, tx, link));
  await updateMatches(tx, id, match);
}

export async function openMatches(c: Ctx, club: Club): Promise<OpenMatch[]> {
  const { player } = c.get("caller");
  const now = c.get("services").now();
  const matches = await transact(c, (tx) => matchesOfClub(tx, club));
  if (matches.some(({ id }) => !club.matches.includes(id))) {
    await tryHousekeeping(
      c,
      () => runner(c)((tx) => updateMatches(tx, club.id)),
    );
  }
  return matches.flatMap((match) => {
    const { id, kind, seats } = match;
    const phase = phaseOf(match, now);
    const isOwn = seatOf(match, player) !== undefined;
    if (phase === "ended" || (isFull(match) && !isOwn)) return [];
    const names = seats.filter(({ hasLeft }) => !hasLeft).map(({ name }) =>
      name
    );
    return { id, kind, phase, names };
  });
}
