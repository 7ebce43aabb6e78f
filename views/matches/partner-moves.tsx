// What the others did since the version that a page shows, for static/js/partners.js.
import { cellName } from "../../engine/board/grid.ts";
import {
  cellsTouchedSince,
  type SeatEvent,
} from "../../engine/rules/seating.ts";
import type { View } from "../../engine/rules/view.ts";
import type { Html } from "../parts/html.ts";
import type { GameScreen, Swap } from "../play/screen.ts";

/** More cells than this come as a flood, which nobody clicks into by surprise. */
const MAX_CELLS_LISTED = 200;

export function othersEventsSince(
  { seating, seat }: View,
  seen = Infinity,
): SeatEvent[] {
  return seating?.events
    .filter((event) => event.seat !== seat && event.version > seen) ?? [];
}

/** How the move that made a version is marked on the board. */
export function markOf({ seating }: View, version: number): "move" | "point" {
  const event = seating?.events.find((each) => each.version === version);
  return event?.kind === "point" ? "point" : "move";
}

type Props = {
  screen: GameScreen;
  /** The sentences to tell, each with the version that it belongs to. */
  news: readonly { version: number; text: string }[];
  swap?: Swap;
};

export function PartnerMoves(
  { screen: { view, seen = Infinity }, news, swap }: Props,
): Html {
  const { seating, options } = view;
  const touched = seating ? cellsTouchedSince(seating, seen) : [];
  const cellsOf = (seat: number): string =>
    touched.filter((cell) => seating?.touches[cell]?.seat === seat)
      .slice(0, MAX_CELLS_LISTED).map((cell) => cellName(options, cell)).join(
        " ",
      );
  const moves = seating?.lastMoves.filter(({ version }) => version > seen) ??
    [];
  return (
    <div id="partner-moves" hidden hx-swap-oob={swap}>
      {moves.map(({ seat, version, cell }) => (
        <b
          data-version={version}
          data-by={seat}
          // In turns the opponent's moves stay marked, and the server draws that.
          data-cell={view.turns ? undefined : cellName(options, cell)}
          data-marks={markOf(view, version)}
          data-changed={seat === view.seat ? undefined : cellsOf(seat)}
        >
        </b>
      ))}
      {news.map(({ version, text }) => <p data-version={version}>{text}</p>)}
    </div>
  );
}
