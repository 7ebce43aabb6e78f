import { z } from "zod";
import { type Club, clubExpiry } from "../../engine/clubs/club.ts";
import { dayOf } from "../../engine/rules/days.ts";
import { dayNumber } from "../daily/record.ts";
import { idOfKey } from "../database/batches.ts";
import { keys } from "../database/keys.ts";
import { type Codec, keyPart, plain } from "../database/record.ts";
import type { Transaction } from "../database/transaction.ts";
import { memberRowExpiry, renewRows } from "./rows.ts";

export const clubCodec: Codec<Club> = plain(z.strictObject({
  id: keyPart,
  link: keyPart,
  formerLink: keyPart.optional(),
  name: z.string().optional(),
  owner: keyPart,
  members: z.array(keyPart).min(1).readonly(),
  usedDay: dayNumber,
  matches: z.array(keyPart).readonly(),
}));

const linkCodec: Codec<string> = plain(keyPart);

/** What a new club counts against the daily allowance, and so does a new member. */
export const CLUB_BYTES = 2000;

export function loadClub(
  tx: Transaction,
  id: string,
): Promise<Club | undefined> {
  return tx.get(keys.club(id), clubCodec);
}

/** The club that a link leads to, or last led to. */
export async function clubAt(
  tx: Transaction,
  link: string,
): Promise<Club | undefined> {
  const id = await tx.peekOne(keys.clubLink(link), linkCodec);
  return id === undefined ? undefined : await loadClub(tx, id);
}

export async function joinedIds(
  tx: Transaction,
  player: string,
): Promise<string[]> {
  const entries = await tx.entries({ prefix: keys.joined(player) });
  return entries.map(({ key }) => idOfKey(key));
}

/** A player's clubs, by name. The commit does not check them, and unreadable ones are left out. */
export async function clubsOf(
  tx: Transaction,
  player: string,
): Promise<Club[]> {
  const ids = await joinedIds(tx, player);
  return (await tx.peekReadable(ids.map(keys.club), clubCodec))
    .filter(({ members }) => members.includes(player))
    .sort((a, b) => (a.name ?? "").localeCompare(b.name ?? ""));
}

function linksOf(club?: Club): string[] {
  return [club?.link, club?.formerLink].filter((link) => link !== undefined);
}

/** Writes a club, or without one deletes it, and keeps its links in step. */
export function replaceClub(
  tx: Transaction,
  before: Club | undefined,
  after: Club | undefined,
): void {
  for (const link of linksOf(before)) {
    if (!linksOf(after).includes(link)) tx.delete(keys.clubLink(link));
  }
  if (!after) return before && tx.delete(keys.club(before.id));
  tx.set(keys.club(after.id), clubCodec, after, clubExpiry(after));
  for (const link of linksOf(after)) {
    tx.set(keys.clubLink(link), linkCodec, after.id, clubExpiry(after));
  }
}

/**
 * Notes that a member uses a club, which puts off its expiry. Call it before any
 * row is changed, as it may write them all again.
 */
export async function markClubUsed(tx: Transaction, club: Club): Promise<Club> {
  const usedDay = dayOf(tx.now);
  if (usedDay <= club.usedDay) return club;
  if (memberRowExpiry(usedDay) > memberRowExpiry(club.usedDay)) {
    await renewRows(tx, club.id, club.members);
  }
  replaceClub(tx, club, { ...club, usedDay });
  return { ...club, usedDay };
}
