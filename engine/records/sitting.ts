// The games that a player has played one after another, just now.
import type { LatestGame } from "../accounts/player.ts";

export type Sitting = {
  /** The personal best in the table of the game on the board. */
  readonly bestMs?: number;
  readonly games: readonly LatestGame[];
};

/** A longer break ends a sitting. */
const MAX_BREAK_MS = 30 * 60_000;

/** `latest` and the result are both newest first. */
export function sittingIn(
  latest: readonly LatestGame[],
  now: number,
): LatestGame[] {
  const afterBreak = latest.findIndex(({ endedAt }, i) => {
    const next = latest[i - 1];
    return (next ? next.endedAt - next.elapsedMs : now) - endedAt >
      MAX_BREAK_MS;
  });
  return latest.slice(0, afterBreak < 0 ? undefined : afterBreak);
}
