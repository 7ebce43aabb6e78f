import type { PastGame } from "../../engine/records/history.ts";

/** Where a game's row leads. A race that was given up may have no replay yet. */
export function pathOfPast({ id, options, played }: PastGame): string {
  const hasReplay = played && (played.won || options.source.kind !== "race");
  return `/games/${id}${hasReplay ? "/replay" : ""}`;
}
