import { hasFinished } from "../../../engine/matches/race.ts";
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

export function hasGivenUp(row: RaceRow): boolean {
  return row.finish !== undefined && !hasFinished(row) && !row.challenge;
}

/**
 * The text of a race's live region. Every change to it is spoken, so it changes
 * only when someone comes, goes, takes the lead or finishes.
 */
export function raceNews(w: Words, race: RaceView): string {
  const { rows, phase, closing } = race;
  const r = w.race;
  if (phase === "lobby" || phase === "countdown") return lobbyNews(w, race);
  const finishers = rows.filter(hasFinished);
  const own = finishers.find((row) => row.isOwn && rows.length > 1);
  const place = own !== undefined && w.ending.rank.listed(own.rank);
  if (phase === "ended") {
    if (finishers.length === 0) return race.isDealt ? r.nobodyWon : "";
    return rows[0].isOwn
      ? r.youWon
      : sentences(w, [r.won(seatName(w, rows[0])), place]);
  }
  // A player's own finish is told by their game.
  const [last] = finishers.filter(({ isOwn }) => !isOwn)
    .sort((a, b) => (b.finish?.at ?? 0) - (a.finish?.at ?? 0));
  const isClosingNews = closing?.why === "idle" ||
    finishers.filter(({ computer }) => !computer).length === 1;
  return sentences(w, [
    place,
    last !== undefined && r.finished(seatName(w, last), racerResult(w, last)),
    finishers.length === 0 && leadWords(w, race),
    closing !== undefined && isClosingNews && r.closing[closing.why],
  ]);
}

/** A lobby with more people than this is counted, and not named. */
const MAX_NAMED = 4;

/**
 * It tells of people only, so the computer's racers come and go without a word.
 * Nothing is stored of somebody who has left, so it names those who remain.
 */
function lobbyNews(w: Words, { rows, hasShrunk }: RaceView): string {
  const names = rows.filter(({ computer }) => !computer)
    .map((row) => seatName(w, row));
  if (hasShrunk && names.length > 0) {
    return names.length > MAX_NAMED
      ? w.race.someoneLeft(w.race.people(names.length))
      : w.race.someoneLeft(w.format.list(names));
  }
  return names.length > 1
    ? w.race.joined(names.at(-1)!, w.race.people(names.length))
    : "";
}

/** Only somebody who is still playing leads. */
function leadWords(w: Words, { rows }: RaceView): string {
  const [top] = rows;
  const leader = rows.find(({ finish, percent }) => !finish && percent > 0);
  if (rows.length < 2) return "";
  return sentences(w, [
    hasGivenUp(top) && !top.isOwn && w.race.gaveUp(seatName(w, top)),
    leader !== undefined &&
    (leader.isOwn ? w.race.youLead : w.race.leads(seatName(w, leader))),
  ]);
}

/** For the front page: the friends who have played since the host last looked. */
export function unseenWords(w: Words, { rows }: RaceView): string | false {
  const unseen = rows.filter(({ isUnseen }) => isUnseen);
  return unseen.length > 0 &&
    w.race.havePlayed(seatName(w, unseen[0]), unseen.length - 1);
}

/** The top rows. If the player is below them, their own row replaces the last. */
export function topRows({ rows }: RaceView, count: number): RaceRow[] {
  const own = rows.slice(count).find(({ isOwn }) => isOwn);
  return own ? [...rows.slice(0, count - 1), own] : rows.slice(0, count);
}

const SPOKEN_ROWS = 5;

export function standingsWords(w: Words, race: RaceView): string {
  const places = topRows(race, SPOKEN_ROWS).map((row) =>
    w.race.place(
      row.rank,
      row.isOwn ? w.leaderboard.you : seatName(w, row),
      racerResult(w, row),
    )
  );
  const { closing } = race;
  return sentences(w, [
    ...places,
    closing !== undefined &&
    w.race.closesInWords(Math.ceil(closing.inMs / 1000)),
  ]);
}
