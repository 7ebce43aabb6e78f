// A club: some players who share one lasting link.
import { DAY_MS } from "../rules/days.ts";

export const MAX_MEMBERS = 100;
/** A player in this many can join no other. A merge keeps the clubs of both, and so may leave more. */
export const MAX_CLUBS_PER_PLAYER = 10;
/** A club expires once no member has used it for this long. */
export const CLUB_LIFE_DAYS = 400;
export const KEPT_MATCHES = 10;

export type Club = {
  /** Never shown. Pages know a club by its `link`, which can be replaced. */
  readonly id: string;
  readonly link: string;
  /** The link before the last replacement, which still works for members. */
  readonly formerLink?: string;
  /** Absent if the operator has removed it. */
  readonly name?: string;
  readonly owner: string;
  /** Players, in the order in which they joined. */
  readonly members: readonly string[];
  /** The UTC day on which a member last used it. */
  readonly usedDay: number;
  /** The latest matches that were started here, newest first. */
  readonly matches: readonly string[];
};

export function clubExpiry({ usedDay }: Club): number {
  return (usedDay + 1 + CLUB_LIFE_DAYS) * DAY_MS;
}

/** An owner who leaves is followed by whoever has been a member longest. The last to leave ends the club. */
export function withoutMember(club: Club, player: string): Club | undefined {
  const members = club.members.filter((each) => each !== player);
  if (members.length === 0) return undefined;
  const owner = club.owner === player ? members[0] : club.owner;
  return { ...club, members, owner };
}

/** The club once one player has become another, who may be a member too. */
export function withMemberMerged(club: Club, from: string, into: string): Club {
  const moved = (player: string): string => player === from ? into : player;
  const members = [...new Set(club.members.map(moved))];
  return { ...club, members, owner: moved(club.owner) };
}
