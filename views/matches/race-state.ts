import { MAX_RACERS } from "../../engine/matches/race.ts";
import type { RaceView } from "../../engine/matches/standings.ts";
import { sentences } from "../parts/sentences.ts";
import type { Words } from "../words/en.ts";
import { racerName, racerResult } from "./speech.ts";

/** How a race stands for a visitor to its page, and what comes next. */
export function raceStateWords(
  w: Words,
  { race, mayStart }: { race: RaceView; mayStart: boolean },
  hasJoined: boolean,
): string {
  const r = w.race;
  if (race.phase === "ended") return r.ended;
  if (!hasJoined && race.rows.length >= MAX_RACERS) return r.full;
  if (race.start === "anytime") {
    const toBeat = race.rows.find((row) => row.challenge && !row.isOwn);
    const hour = new Date(race.endsAt).toISOString().slice(11, 16);
    return sentences(w, [
      toBeat !== undefined &&
      r.challenged(racerName(w, toBeat), racerResult(w, toBeat)),
      r.openUntil(w.format.date(race.endsAt), hour),
    ]);
  }
  if (race.phase === "running") return r.running;
  if (race.phase === "countdown") {
    return r.startsIn(secondsToStart(race));
  }
  if (!hasJoined) return r.invited;
  if (!mayStart) return r.waiting;
  return race.rows.some((row) => row.isOwn && row.isHost)
    ? r.hosting
    : r.hostAway;
}

export function secondsToStart({ startsInMs }: RaceView): number {
  return Math.ceil(startsInMs / 1000);
}
