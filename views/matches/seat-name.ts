import type { SeatRow } from "../../engine/matches/view.ts";
import type { Words } from "../words/en.ts";

export function seatName(w: Words, row: SeatRow): string {
  const { name, computer, namesake, isOwn } = row;
  const unnamed = isOwn ? w.match.you : w.spectator.somebody;
  return (computer ? w.match.computer.names[computer] : name ?? unnamed) +
    (namesake > 1 ? ` (${namesake})` : "");
}
