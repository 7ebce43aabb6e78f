import {
  KEPT_LATEST,
  KEPT_REMOVED_NAMES,
  KEPT_UNFINISHED,
  type Player,
} from "./player.ts";

export function mergedPlayer(ours: Player, theirs: Player): Player {
  const unfinished = [ours, theirs]
    .flatMap((each) => each.unfinished.map((id, age) => ({ id, age })))
    .sort((a, b) => a.age - b.age).map(({ id }) => id);
  const name = ours.name ?? theirs.name;
  return {
    ...ours,
    name,
    autoName: ours.autoName ?? (theirs.autoName && (name ?? theirs.autoName)),
    unfinished: [...new Set(unfinished)].slice(0, 2 * KEPT_UNFINISHED),
    latest: [...ours.latest, ...theirs.latest].sort((a, b) =>
      b.endedAt - a.endedAt
    )
      .slice(0, KEPT_LATEST),
    playing: ours.playing ?? theirs.playing,
    firstBest: ours.firstBest ?? theirs.firstBest,
    ...theirs.removedNames && {
      removedNames: [...ours.removedNames ?? [], ...theirs.removedNames].slice(
        -KEPT_REMOVED_NAMES,
      ),
    },
  };
}
