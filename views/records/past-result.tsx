import type { PastGame } from "../../engine/records/history.ts";
import type { Html } from "../parts/html.ts";
import type { Words } from "../words/en.ts";

/** Where a game's row links to. A race that was given up may have no replay yet. */
export function pastGamePath({ id, options, played }: PastGame): string {
  const hasReplay = played && (played.won || options.source.kind !== "race");
  return `/games/${id}${hasReplay ? "/replay" : ""}`;
}

/** How a game ended, with its points, its place in a race, or that it became practice. */
export function PastResult({ w, game }: { w: Words; game: PastGame }): Html {
  const { played, result } = game;
  const detail = detailOf(w, game);
  return (
    <>
      {played?.round && !game.becamePractice
        ? w.units.round(played.round)
        : w.history.results[result]}
      {detail && (
        <>
          {" "}
          <small>{detail}</small>
        </>
      )}
    </>
  );
}

function detailOf(w: Words, game: PastGame): string | undefined {
  const { options, played, place } = game;
  const h = w.history;
  if (game.becamePractice) {
    return played?.won ? h.clearedAsPractice : h.becamePractice;
  }
  if (place) return h.place(place.rank, place.racers);
  return played && options.variant.scored
    ? w.units.points(played.score)
    : undefined;
}
