// A match is one record, which changes only when someone comes, goes or finishes.
import { type Match, matchExpiry, NOBODY } from "../../engine/matches/match.ts";
import type { Game } from "../../engine/rules/game.ts";
import { matchIdOf } from "../../engine/rules/source.ts";
import { idOfKey } from "../database/batches.ts";
import { keys } from "../database/keys.ts";
import { ms, plain, skipIfDamaged } from "../database/record.ts";
import type { Transaction } from "../database/transaction.ts";
import { matchCodec } from "./match-record.ts";
import { readOnce } from "./read-once.ts";

const timeCodec = plain(ms);

export function loadMatch(
  tx: Transaction,
  id: string,
): Promise<Match | undefined> {
  return tx.get(keys.match(id), matchCodec);
}

/** Reads a match without a check at the commit, which can take only a few. */
export function peekMatch(
  tx: Transaction,
  id: string,
): Promise<Match | undefined> {
  return tx.peekOne(keys.match(id), matchCodec);
}

/** The match of which this is a rematch, if it can still be read. The commit does not check it. */
export async function peekPrevious(
  tx: Transaction,
  { previous }: Pick<Match, "previous">,
): Promise<Match | undefined> {
  if (!previous) return undefined;
  return await peekMatch(tx, previous).catch(skipIfDamaged);
}

/** What a new match counts against the daily allowance. */
const ABOUT_MATCH_BYTES = 1000;

/** The players of a match's seats, including those who have left. */
export function playersOf(match?: Match): string[] {
  const players = match?.seats.map(({ player }) => player) ?? [];
  return [...new Set(players)].filter((player) => player !== NOBODY);
}

/** Writes a match and its players' pointers to it. One with no players is deleted. */
export function writeMatch(
  tx: Transaction,
  match: Match,
  before?: Match,
): void {
  const { id } = match;
  const expiresAt = matchExpiry(match);
  const [players, earlier] = [playersOf(match), playersOf(before)];
  tx.announce(id);
  if (!before) tx.addedBytes += ABOUT_MATCH_BYTES;
  for (const player of earlier.filter((each) => !players.includes(each))) {
    tx.delete([...keys.seats(player), id]);
  }
  for (const player of players.filter((each) => !earlier.includes(each))) {
    tx.set([...keys.seats(player), id], timeCodec, tx.now, expiresAt);
  }
  if (players.length > 0) {
    tx.set(keys.match(id), matchCodec, match, expiresAt);
  } else {
    tx.delete(keys.match(id));
    tx.delete(keys.lobby(id));
  }
}

/** Writes a match that its last player has left. It is kept while it is open, so that its link still works. */
export function writeEmptiedMatch(tx: Transaction, before: Match): void {
  const match = { ...before, seats: [] };
  tx.announce(match.id);
  for (const player of playersOf(before)) {
    tx.delete([...keys.seats(player), match.id]);
  }
  tx.set(keys.match(match.id), matchCodec, match, match.endsAt);
}

/** The match in which a game is played. A retry of its board is played in none. */
export async function matchOf(
  tx: Transaction,
  { options }: Game,
): Promise<Match | undefined> {
  const id = matchIdOf(options);
  return id ? await loadMatch(tx, id) : undefined;
}

/** When a game's match ends, if it is in one. A match that is gone has ended. */
export async function matchEndOf(
  tx: Transaction,
  game: Game,
): Promise<number | undefined> {
  if (!matchIdOf(game.options)) return undefined;
  return (await matchOf(tx, game))?.endsAt ?? game.movedAt;
}

/** How many of a player's newest matches are read, and how many of those that have ended are listed. */
const MAX_READ = 30;
const MAX_ENDED = 10;

/** The matches that a player joined last, the newest first. An unreadable one is left out. */
export async function matchesOf(
  tx: Transaction,
  player: string,
): Promise<Match[]> {
  const joinedAt = ({ value }: { value: unknown }): number =>
    Number(Object(value).data) || 0;
  const newest = (await tx.entries({ prefix: keys.seats(player) }))
    .sort((a, b) => joinedAt(b) - joinedAt(a))
    .slice(0, MAX_READ);
  const ids = newest.map(({ key }) => idOfKey(key));
  const matches = await tx.peekReadable(ids.map(keys.match), matchCodec);
  const unlisted = matches.filter(({ endsAt }) => endsAt <= tx.now).slice(
    MAX_ENDED,
  );
  return matches.filter((match) => !unlisted.includes(match));
}

/** When a lobby's host was last seen there. */
export const hostSeenAt = readOnce(async (tx, match: Match) => {
  const seenAt = await tx.peekOne(keys.lobby(match.id), timeCodec).catch(
    skipIfDamaged,
  );
  return seenAt ?? match.createdAt;
});

export function noteHostSeen(tx: Transaction, match: Match): void {
  tx.set(keys.lobby(match.id), timeCodec, tx.now, match.endsAt);
}
