import type { RaceView } from "../../../engine/matches/standings.ts";
import { isHosting } from "../../../engine/matches/view.ts";
import { sentences } from "../../parts/sentences.ts";
import type { Visitor } from "../../parts/visitor.ts";
import type { Words } from "../../words/en.ts";
import type { MatchFacts } from "../kind-view.ts";
import { seatName } from "../seat-name.ts";

/** How a race stands for a visitor to its page, and what comes next. */
export function raceStateWords(
  { w }: Visitor,
  { match: race, mayStart, wasRemoved }: MatchFacts<RaceView>,
): string {
  const { phase, own, rows } = race;
  const r = w.race;
  if (phase === "ended") return race.isDealt ? r.ended : r.lapsed;
  if (wasRemoved) return r.removed;
  if (!own && race.isFull) return r.full;
  if (!rows.some(({ isHost }) => isHost)) return r.emptied;
  if (race.start === "anytime") return anytimeWords(w, race);
  if (phase === "running") return r.running;
  if (phase === "countdown") {
    // Without script a visitor's page does not reload, so it must stay true.
    return own ? r.startsIn(Math.ceil(race.startsInMs / 1000)) : r.started;
  }
  if (!own) return r.invited;
  if (!mayStart) return r.waiting;
  return isHosting(race) ? r.hosting : r.hostAway;
}

function anytimeWords(w: Words, { rows, own, timeToBeatMs }: RaceView): string {
  const r = w.race;
  const maker = rows.find(({ challenge }) => challenge);
  if (maker?.isOwn) return r.challengeMade;
  if (own?.isDone) return r.played;
  if (!maker) return own ? r.yoursToPlay : r.invitedAnytime;
  return timeToBeatMs === undefined
    ? r.challengedToClear(seatName(w, maker))
    : r.challenged(seatName(w, maker), w.units.time(timeToBeatMs));
}

/** The small print of a race at any time. */
export function raceNote(
  { w, settings: { time_zone } }: Visitor,
  { start, phase, endsAt, rows }: RaceView,
): string | false {
  return start === "anytime" && phase === "running" && sentences(w, [
    w.race.openUntil(
      w.format.date(endsAt, time_zone),
      w.format.timeWithZone(endsAt, time_zone),
    ),
    rows.some((row) => row.isOwn && row.challenge) && w.race.hiddenFromRacers,
  ]);
}

/** Who asks the reader of a link to do what. */
export function previewTitleOf(w: Words, race: RaceView): string {
  const say = w.race.preview;
  const host = race.rows.find(({ isHost }) => isHost);
  if (!host) return w.race.title;
  const name = seatName(w, host);
  if (race.phase === "ended") return say.ended(name);
  return race.timeToBeatMs === undefined
    ? say.invitation(name)
    : say.challenge(name, w.units.time(race.timeToBeatMs));
}
