import type { SeatRow } from "../../engine/matches/view.ts";
import type { Html } from "../parts/html.ts";

/** How many colours seats.css has. */
const COLOURS = 12;

const letters = new Intl.Segmenter();

function initialOf({ name = "?" }: SeatRow): string {
  return letters.segment(name).containing(0)?.segment.toUpperCase() ?? "?";
}

type BadgeProps = {
  row: SeatRow;
  seat: number;
  /** On a cell: it marks a last move, or a cell that is pointed at. */
  marks?: "move" | "point";
};

/** A player's initial on their colour. The style sheet writes it, so it is neither read out nor copied. */
export function SeatBadge({ row, seat, marks }: BadgeProps): Html {
  return (
    <i
      class="seat"
      aria-hidden="true"
      data-colour={seat % COLOURS}
      data-initial={initialOf(row)}
      data-marks={marks}
    >
    </i>
  );
}
