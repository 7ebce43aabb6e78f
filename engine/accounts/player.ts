import type { StreakRun } from "../daily/streak.ts";
import type { Played } from "../records/ranking.ts";
import { DAY_MS } from "../rules/days.ts";
import type { Options, Table } from "../rules/game.ts";
import type { Source } from "../rules/source.ts";
import { type VariantName, variantName } from "../variants/variants.ts";

/** How long a game is kept, from its start, unless it has been a best. */
export const GAME_LIFE_DAYS = 90;
/** How long a cookie lasts, and the records of someone who never returns. */
export const PLAYER_LIFE_DAYS = 400;
/** A player who starts a game this long after their first has returned. */
const RETURN_MS = DAY_MS / 2;

export const KEPT_UNFINISHED = 5;
export const KEPT_LATEST = 5;
export const KEPT_REMOVED_NAMES = 10;

/** One of a player's last results. */
export type LatestGame =
  & Played
  & Pick<Options, "level">
  & { readonly mode: VariantName; readonly origin?: Source["kind"] };

/** What is kept about a player, apart from each table's statistics. */
export type Player = {
  readonly name?: string;
  /** The name under which new bests enter the hall of fame automatically. */
  readonly autoName?: string;
  /** Games that may still be running, newest first. */
  readonly unfinished: readonly string[];
  /** The last games to end, practice too, newest first. */
  readonly latest: readonly LatestGame[];
  /** These two are of format 3 and before, until they are carried over to the daily record. */
  readonly daily?: { readonly day: number; readonly game: string };
  readonly streak?: StreakRun & { readonly earlier?: number };
  /** They have a daily record. Without this, the front page saves that read. */
  readonly hasDailyRecord?: true;
  /** The clubs that are sent their results. */
  readonly clubs?: readonly string[];
  /** The game that was begun last, until it ends, and where it is ranked. */
  readonly playing?: { readonly game: string; readonly table?: Table };
  /**
   * When their records expire. Absent once they have returned: they then never
   * do.
   */
  readonly leavesAt?: number;
  /** The game whose end panel suggests a recovery code. */
  readonly firstBest?: string;
  /** All of their stored games are in their history. */
  readonly hasHistory?: true;
  /** The operator keeps them out of the hall of fame. */
  readonly isBarred?: true;
  /** Hashes of the names that the operator has taken from them, oldest first. */
  readonly removedNames?: readonly string[];
  /** Players who have joined this one, and whose records are not merged yet. */
  readonly merging?: readonly string[];
};

export function newPlayer(now: number): Player {
  return {
    unfinished: [],
    latest: [],
    leavesAt: now + PLAYER_LIFE_DAYS * DAY_MS,
    hasHistory: true,
  };
}

/** Whether a player who has come only once so far is now back. */
export function isReturning({ leavesAt }: Player, now: number): boolean {
  return leavesAt !== undefined &&
    now >= leavesAt - PLAYER_LIFE_DAYS * DAY_MS + RETURN_MS;
}

/** `running` names the player's other games that can still be played. */
export function afterStart(
  player: Player,
  id: string,
  { name, source }: Options,
  running: readonly string[],
): Player {
  return {
    ...player,
    // A retry asks for no name, so its name may be just "Anonymous".
    name: source.kind === "retried" ? player.name : name ?? player.name,
    unfinished: [id, ...running].slice(0, KEPT_UNFINISHED),
  };
}

export function afterEnding(
  player: Player,
  { variant, level, source }: Options,
  played: Played,
): Player {
  const mode = variantName(variant);
  // An undo and a second ending may come in one post.
  const earlier = player.latest.filter(({ game }) => game !== played.game);
  return {
    ...player,
    unfinished: player.unfinished.filter((id) => id !== played.game),
    latest: [{ ...played, mode, level, origin: source.kind }, ...earlier]
      .slice(0, KEPT_LATEST),
  };
}

/** The player once an undo has taken back a game's ending. */
export function afterRevival(player: Player, id: string): Player {
  return {
    ...player,
    unfinished: [id, ...player.unfinished].slice(0, KEPT_UNFINISHED),
    latest: player.latest.filter(({ game }) => game !== id),
  };
}

/**
 * The player once a game has been counted, so that it cannot count as abandoned
 * too.
 */
export function withoutPlaying(player: Player, game: string): Player {
  const { playing, ...rest } = player;
  return playing?.game === game ? rest : player;
}
