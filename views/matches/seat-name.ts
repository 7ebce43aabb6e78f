import type { SeatRow } from "../../engine/matches/view.ts";
import type { Words } from "../words/en.ts";

export function seatName(w: Words, { name, namesake }: SeatRow): string {
  return (name ?? w.spectator.somebody) +
    (namesake > 1 ? ` (${namesake})` : "");
}
