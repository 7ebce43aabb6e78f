// Joining and leaving a club, and reading its members.
import { createHash } from "node:crypto";
import { namesakeNumbers } from "../../engine/accounts/name.ts";
import { type Club, withoutMember } from "../../engine/clubs/club.ts";
import {
  BEST_TABLES,
  type Member,
  outcomesOf,
} from "../../engine/clubs/results.ts";
import { changePlayer, loadPlayer, writePlayer } from "../accounts/players.ts";
import { loadDailyRecord } from "../daily/record.ts";
import { keys } from "../database/keys.ts";
import { skipIfDamaged, skipIfUnreadable } from "../database/record.ts";
import type { Found, Transaction } from "../database/transaction.ts";
import { allStatistics } from "../records/statistics.ts";
import { replaceClub } from "./clubs.ts";
import {
  bestCodec,
  deleteRows,
  type Membership,
  nameCodec,
  outcomesCodec,
  writeBest,
  writeJoined,
  writeOutcomes,
} from "./rows.ts";

export function memberId(club: Club, player: string): string {
  return createHash("sha256").update(club.id + player).digest("hex")
    .slice(0, 12);
}

/**
 * Copies a member's results so far to a club, and adds it to the clubs that get
 * their later ones. A game that ends meanwhile writes the player too, so this
 * commit then runs again and includes it.
 */
export async function shareResults(
  tx: Transaction,
  membership: Membership,
): Promise<void> {
  const { club, player } = membership;
  await changePlayer(tx, player, (record) => ({
    ...record,
    clubs: [...new Set([...record.clubs ?? [], club])],
  }));
  writeJoined(tx, membership);
  const [daily, statistics = []] = await Promise.all([
    loadDailyRecord(tx, player).catch(skipIfUnreadable),
    allStatistics(tx, player).catch(skipIfUnreadable),
  ]);
  if (daily?.days.length) writeOutcomes(tx, membership, outcomesOf(daily));
  for (const { table, best } of statistics) {
    if (best && BEST_TABLES.includes(table)) {
      writeBest(tx, membership, table, best.elapsedMs);
    }
  }
}

/** Deletes what a club has of a player, and stops the recorder from sending more. */
export async function withdrawResults(
  tx: Transaction,
  membership: Membership,
): Promise<void> {
  deleteRows(tx, membership);
  const record = await loadPlayer(tx, membership.player).catch(skipIfDamaged);
  if (!record?.clubs?.includes(membership.club)) return;
  const clubs = record.clubs.filter((each) => each !== membership.club);
  writePlayer(tx, membership.player, {
    ...record,
    clubs: clubs.length > 0 ? clubs : undefined,
  });
}

export async function removeMember(
  tx: Transaction,
  club: Club,
  player: string,
): Promise<void> {
  replaceClub(tx, club, withoutMember(club, player));
  await withdrawResults(tx, { club: club.id, player });
}

/**
 * A club's members as `viewer` sees them, in the order in which they joined.
 * One member's unreadable row must not close the club to all the others.
 */
export async function loadMembers(
  tx: Transaction,
  club: Club,
  viewer: string,
  { withBests } = { withBests: false },
): Promise<Member[]> {
  const [names, days, bests] = await Promise.all([
    tx.listReadable(keys.clubNames(club.id), nameCodec).then(byPlayer),
    tx.listReadable(keys.clubDays(club.id), outcomesCodec).then(byPlayer),
    withBests
      ? tx.listReadable(keys.clubBests(club.id), bestCodec).then(byPlayer)
      : undefined,
  ]);
  const nameOf = (player: string): string | undefined =>
    names.get(player)?.[0].value;
  const namesakes = namesakeNumbers(club.members.map(nameOf));
  return club.members.map((player, i) => ({
    id: memberId(club, player),
    name: nameOf(player),
    namesake: namesakes[i],
    isOwn: player === viewer,
    isOwner: player === club.owner,
    days: days.get(player)?.[0].value ?? [],
    bestsMs: Object.fromEntries(
      bests?.get(player)?.map(({ key, value }) => [key[3], value]) ?? [],
    ),
  }));
}

/** A row's key is its kind, its club and then its player. */
function byPlayer<T>(rows: Found<T>[]): Map<unknown, Found<T>[]> {
  return Map.groupBy(rows, ({ key }) => key[2]);
}
