import { cellName } from "../../../engine/board/grid.ts";
import type { TeamRow, TeamView } from "../../../engine/matches/team.ts";
import type { SeatEvent } from "../../../engine/rules/seating.ts";
import type { View } from "../../../engine/rules/view.ts";
import { sentences } from "../../parts/sentences.ts";
import type { Words } from "../../words/en.ts";
import { othersEventsSince } from "../partner-moves.tsx";
import { seatName } from "../seat-name.ts";

function eventWords(
  w: Words,
  team: TeamView,
  view: View,
  event: SeatEvent,
): string {
  const { kind, seat, cell = 0 } = event;
  const row = team.rows.at(seat);
  const name = row ? seatName(w, row) : w.spectator.somebody;
  return w.team.events[kind === "bomb" ? "mine" : kind](
    name,
    cellName(view.options, cell),
  );
}

/** The others' arrivals, pointing and mines, oldest first. */
export function newsSince(
  w: Words,
  team: TeamView,
  view: View,
  seen?: number,
): { version: number; text: string }[] {
  const events = othersEventsSince(view, seen);
  const lastMine = events.findLast(({ kind }) => kind === "mine");
  return events.map((event) => ({
    version: event.version,
    text: sentences(w, [
      eventWords(w, team, view, event),
      event === lastMine && view.lives > 0 && w.team.livesLeft(view.lives),
    ]),
  }));
}

function hasMovedLately({ isOwn, lately }: TeamRow): boolean {
  return !isOwn && lately.opened + lately.flags + lately.mines > 0;
}

/** Sums up what the partners have done since the player's own last move. */
export function partnersWords(w: Words, { rows }: TeamView): string {
  const say = w.team;
  const moved = rows.filter(hasMovedLately);
  const others = rows.filter(({ isOwn, hasLeft }) => !isOwn && !hasLeft);
  return sentences(w, [
    others.length > 0
      ? say.playingWith(others.map((row) => seatName(w, row)))
      : say.alone,
    ...moved.map((row) => say.lately(seatName(w, row), row.lately)),
    others.length > 0 && moved.length === 0 && say.nothingLately,
  ]);
}

export function teamStateWords(w: Words, team: TeamView): string {
  if (team.phase === "ended") {
    return w.team.outcomes[team.status === "won" ? "won" : "lost"];
  }
  if (!team.own && team.isFull) return w.team.full;
  return team.own ? w.team.hosting : w.team.invited;
}

function progressWords(w: Words, { cleared, lives, phase }: TeamView): string {
  return phase === "ended" || cleared === 0
    ? ""
    : w.team.progress(Math.floor(cleared * 100) / 100, lives);
}

/** For the list of a player's matches. */
export function teamSummary(w: Words, team: TeamView): string {
  if (team.phase === "ended") {
    return sentences(w, [
      teamStateWords(w, team),
      !!team.next && w.team.hasNext,
    ]);
  }
  const opened = team.rows.filter(hasMovedLately)
    .reduce((sum, { lately }) => sum + lately.opened, 0);
  return sentences(w, [
    progressWords(w, team) || w.team.notBegun,
    opened > 0 && w.team.openedLately(opened),
  ]);
}
