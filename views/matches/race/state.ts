import { hasFinished } from "../../../engine/matches/race.ts";
import type { RaceView } from "../../../engine/matches/standings.ts";
import { sentences } from "../../parts/sentences.ts";
import type { Visitor } from "../../parts/visitor.ts";
import type { Words } from "../../words/en.ts";
import type { MatchFacts } from "../kind-view.ts";
import { seatName } from "../seat-name.ts";
import { racerResult } from "./speech.ts";

/** How a race stands for a visitor to its page, and what comes next. */
export function raceStateWords(
  { w, settings: { time_zone } }: Visitor,
  { match: race, mayStart }: MatchFacts<RaceView>,
): string {
  const hasJoined = race.own !== undefined;
  const r = w.race;
  if (race.phase === "ended") return r.ended;
  if (!hasJoined && race.isFull) return r.full;
  if (race.start === "anytime") {
    const toBeat = race.rows.find((row) => row.challenge && !row.isOwn);
    return sentences(w, [
      toBeat !== undefined &&
      r.challenged(seatName(w, toBeat), racerResult(w, toBeat)),
      r.openUntil(
        w.format.date(race.endsAt, time_zone),
        w.format.timeWithZone(race.endsAt, time_zone),
      ),
    ]);
  }
  if (race.phase === "running") return r.running;
  if (race.phase === "countdown") {
    return r.startsIn(Math.ceil(race.startsInMs / 1000));
  }
  if (!hasJoined) return r.invited;
  if (!mayStart) return r.waiting;
  return race.rows.some((row) => row.isOwn && row.isHost)
    ? r.hosting
    : r.hostAway;
}

/** Who asks the reader of a link to do what. */
export function previewTitleOf(w: Words, race: RaceView): string {
  const say = w.race.preview;
  const host = race.rows.find(({ isHost }) => isHost);
  if (!host) return w.race.title;
  const name = seatName(w, host);
  if (race.phase === "ended") return say.ended(name);
  return host.challenge && hasFinished(host)
    ? say.challenge(name, racerResult(w, host))
    : say.invitation(name);
}
