// How a player gets into a club, whether they make it or join it.
import { z } from "zod";
import { nameProblem } from "../../engine/accounts/name.ts";
import {
  type Club,
  MAX_CLUBS_PER_PLAYER,
  MAX_MEMBERS,
} from "../../engine/clubs/club.ts";
import { changePlayer, loadPlayer } from "../../store/accounts/players.ts";
import { isRemovedName } from "../../store/accounts/removed-names.ts";
import { CLUB_BYTES, clubsOf, replaceClub } from "../../store/clubs/clubs.ts";
import { shareResults, withdrawResults } from "../../store/clubs/members.ts";
import { writeName } from "../../store/clubs/rows.ts";
import type { Transaction } from "../../store/database/transaction.ts";
import type { Ctx } from "../http/context.ts";
import { complain, readName } from "../http/forms.ts";
import { Refused } from "../http/refusals.ts";
import { isMember } from "./access.ts";

export const nameField = z.string().default("")
  .transform((typed) => typed.trim());

export function checkName(form: { name: string }, ctx: z.RefinementCtx): void {
  readName(ctx, form.name);
}

export function checkClubName(
  form: { club: string },
  ctx: z.RefinementCtx,
): void {
  const problem = nameProblem(form.club);
  if (!problem) return;
  complain(
    ctx,
    "club",
    (w) => problem === "empty" ? w.clubs.needsName : w.problems.name[problem],
  );
}

/** Refuses a name that the operator has removed. A barred player takes part without one. */
export async function nameUnlessBarred(
  c: Ctx,
  tx: Transaction,
  name: string,
): Promise<string | undefined> {
  const player = await loadPlayer(tx, c.get("caller").player);
  if (player.isBarred) return undefined;
  if (isRemovedName(player, name)) throw nameNotAllowed();
  return name;
}

function nameNotAllowed(): Refused {
  return new Refused(409, (w) => w.clubs.nameNotAllowed);
}

/** For a change of name, which would otherwise be reported as saved. */
export async function requireAllowedName(
  c: Ctx,
  tx: Transaction,
  name: string,
): Promise<string> {
  if (await nameUnlessBarred(c, tx, name) !== undefined) return name;
  throw nameNotAllowed();
}

/** Makes the caller a member under a name. One who is a member already only gets the name. */
export async function join(
  c: Ctx,
  tx: Transaction,
  club: Club,
  typed: string,
): Promise<void> {
  const { player } = c.get("caller");
  if (!isMember(c, club)) {
    if (club.members.length >= MAX_MEMBERS) {
      throw new Refused(409, (w) => w.clubs.full);
    }
    await requireRoomForClub(tx, player);
    tx.addedBytes += CLUB_BYTES;
  }
  const members = [...new Set([...club.members, player])];
  replaceClub(tx, club, { ...club, members });
  const membership = { club: club.id, player };
  const name = await nameUnlessBarred(c, tx, typed);
  writeName(tx, membership, name);
  await shareResults(tx, membership);
  await changePlayer(tx, player, (p) => ({ ...p, name: p.name ?? name }));
}

/** Refuses a player who has no room for another club. Those that have expired take none. */
async function requireRoomForClub(
  tx: Transaction,
  player: string,
): Promise<void> {
  // Read first: the commit checks it, and so notices a join in another tab.
  const { clubs: listed = [] } = await loadPlayer(tx, player);
  const live = (await clubsOf(tx, player)).map(({ id }) => id);
  if (live.length >= MAX_CLUBS_PER_PLAYER) {
    throw new Refused(409, (w) => w.clubs.tooMany);
  }
  for (const club of listed.filter((id) => !live.includes(id))) {
    await withdrawResults(tx, { club, player });
  }
}
