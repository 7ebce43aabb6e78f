// The update for a game that several share. Others move in between, so what the
// page shows is known only by its version, and the game knows what changed since.
import { type Cell, neighbours } from "../../engine/board/grid.ts";
import { cellsTouchedSince } from "../../engine/rules/seating.ts";
import type { Work } from "../../engine/work.ts";
import { MatchChanges } from "../matches/game-parts.tsx";
import type { Html } from "../parts/html.ts";
import { cellButton } from "./board.tsx";
import { Clock } from "./clock.tsx";
import { Counter } from "./header.tsx";
import { SeenField } from "./move-fields.tsx";
import { type GameScreen, MORPH } from "./screen.ts";
import {
  areTooManyCells,
  drawUpdate,
  Reports,
  Said,
  type UpdateProps,
} from "./update.tsx";

/** The cells to send, or nothing if the whole page may have changed. */
function cellsSince({ view, settings, seen }: GameScreen): Cell[] | undefined {
  const { seating, version, options } = view;
  // In turns, each move also changes the marks on cells that it does not touch.
  if (!seating || seen === undefined || view.turns) return undefined;
  if (seen < seating.statusSince || seen > version) return undefined;
  const touched = cellsTouchedSince(seating, seen);
  if (areTooManyCells(view, touched.length)) return undefined;
  const mayFade = (settings.fade ? touched : [])
    .flatMap((cell) => neighbours(options, cell))
    .filter((cell) => typeof view.cells[cell] === "number");
  return [...new Set([...touched, ...mayFade])];
}

export function* drawSharedUpdate(
  props: UpdateProps,
  seen?: number,
): Work<Html> {
  const { said, reports, undealt } = props;
  const screen = { ...props.screen, seen };
  const cells = undealt === undefined ? cellsSince(screen) : undefined;
  if (!cells) return yield* drawUpdate({ ...props, screen });
  return (
    <>
      {cells.map((cell) => cellButton(screen, cell, MORPH))}
      <Counter screen={screen} swap={MORPH} />
      <Clock screen={screen} swap={MORPH} />
      <SeenField screen={screen} swap={MORPH} />
      <MatchChanges screen={screen} />
      {said && <Said text={said} />}
      {reports && <Reports reports={reports} />}
    </>
  );
}
