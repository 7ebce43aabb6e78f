import { hasFinished, usualClosing } from "../../../engine/matches/race.ts";
import type { RaceRow, RaceView } from "../../../engine/matches/standings.ts";
import { sentences } from "../../parts/sentences.ts";
import type { Words } from "../../words/en.ts";
import { seatName } from "../seat-name.ts";

/** A racer's time, or how far they have come. */
export function racerResult(w: Words, { finish, percent }: RaceRow): string {
  return finish?.timeMs === undefined
    ? w.format.percent(percent / 100)
    : w.units.time(finish.timeMs);
}

/**
 * The text of a race's live region. Every change to it is spoken, so it changes
 * only when someone joins, takes the lead or finishes.
 */
export function raceNews(w: Words, race: RaceView): string {
  const { rows, phase, start, endsAt } = race;
  const r = w.race;
  const [first] = rows;
  const finishers = rows.filter(hasFinished);
  const own = finishers.find((row) => row.isOwn && rows.length > 1);
  const place = own !== undefined && w.leaderboard.yourRank(own.rank);
  if (phase === "ended") {
    if (finishers.length === 0) return r.nobodyWon;
    return first.isOwn
      ? r.youWon
      : sentences(w, [r.won(seatName(w, first)), place]);
  }
  if (phase !== "running") {
    const newest = rows[rows.length - 1];
    return rows.length > 1 ? r.joined(seatName(w, newest), rows.length) : "";
  }
  // A player's own finish is told by their game.
  const [last] = finishers.filter(({ isOwn }) => !isOwn)
    .sort((a, b) => (b.finish?.at ?? 0) - (a.finish?.at ?? 0));
  if (finishers.length > 0) {
    return sentences(w, [
      place,
      last !== undefined &&
      r.finished(seatName(w, last), racerResult(w, last)),
      start === "together" && finishers.length === 1 &&
      (endsAt > usualClosing(rows) ? r.closingLater : r.closing),
    ]);
  }
  if (first.percent === 0 || rows.length === 1) return "";
  return first.isOwn ? r.youLead : r.leads(seatName(w, first));
}

/** The top rows. If the player is below them, their own row replaces the last. */
export function topRows({ rows }: RaceView, count: number): RaceRow[] {
  const own = rows.slice(count).find(({ isOwn }) => isOwn);
  return own ? [...rows.slice(0, count - 1), own] : rows.slice(0, count);
}

const SPOKEN_ROWS = 5;

export function standingsWords(w: Words, race: RaceView): string {
  return sentences(
    w,
    topRows(race, SPOKEN_ROWS).map((row) =>
      w.race.place(
        row.rank,
        row.isOwn ? w.leaderboard.you : seatName(w, row),
        racerResult(w, row),
      )
    ),
  );
}
