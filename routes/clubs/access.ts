// Who may see a club, and who may change it.
import { randomBytes } from "node:crypto";
import type { Club } from "../../engine/clubs/club.ts";
import { dayOf } from "../../engine/rules/days.ts";
import { loadPlayer } from "../../store/accounts/players.ts";
import { clubAt, loadClub, markClubUsed } from "../../store/clubs/clubs.ts";
import { shareResults } from "../../store/clubs/members.ts";
import type { Transaction } from "../../store/database/transaction.ts";
import { type Ctx, runner } from "../http/context.ts";
import { Refused } from "../http/refusals.ts";
import { tryHousekeeping } from "../records/housekeeping.ts";

const LINK = /^[0-9a-f]{16}$/;

export function newLink(): string {
  return randomBytes(8).toString("hex");
}

export function isMember(c: Ctx, club: Club): boolean {
  return club.members.includes(c.get("caller").player);
}

/** The club at a link. One that was replaced leads only its members there. */
export async function visibleClub(
  c: Ctx,
  tx: Transaction,
  link = c.req.param("link") ?? "",
): Promise<Club> {
  const club = LINK.test(link) && await clubAt(tx, link);
  if (club && (club.link === link || isMember(c, club))) return club;
  throw new Refused(404, (w) => w.clubs.unknown);
}

export async function membersClub(
  c: Ctx,
  tx: Transaction,
  link?: string,
): Promise<Club> {
  const club = await visibleClub(c, tx, link);
  if (!isMember(c, club)) throw new Refused(409, (w) => w.clubs.membersOnly);
  return club;
}

/** For a change that only the owner may make. */
export async function ownedClub(c: Ctx, tx: Transaction): Promise<Club> {
  const club = await visibleClub(c, tx);
  if (club.owner === c.get("caller").player) {
    return await markClubUsed(tx, club);
  }
  throw new Refused(409, (w) => w.clubs.ownerOnly);
}

/** Keeps the clubs that a member has looked at from expiring. It writes once a day. */
export async function noteVisit(c: Ctx, clubs: readonly Club[]): Promise<void> {
  if (clubs.length === 0) return;
  const { player } = c.get("caller");
  const today = dayOf(c.get("services").now());
  await tryHousekeeping(c, async () => {
    const { clubs: listed } = await runner(c)((tx) => loadPlayer(tx, player));
    for (const { id, usedDay } of clubs) {
      // A player who never plays may have lost their record to expiry, and
      // their list of clubs with it.
      const isForgotten = !listed?.includes(id);
      if (usedDay >= today && !isForgotten) continue;
      await runner(c)(async (tx) => {
        const club = await loadClub(tx, id);
        if (!club?.members.includes(player)) return;
        await markClubUsed(tx, club);
        if (isForgotten) await shareResults(tx, { club: id, player });
      });
    }
  });
}
