// What a match, or the ghost of an earlier try, adds to the game screen.
import type { Cell } from "../../engine/board/grid.ts";
import type { Html } from "../parts/html.ts";
import type { GameScreen, PartProps } from "../play/screen.ts";
import type { CellInMatch } from "./kind-view.ts";
import { kindView } from "./kinds.ts";
import { GhostChanges, GhostPanel } from "./race/ghost.tsx";

export function MatchPanel({ screen }: PartProps): Html | null {
  const { match } = screen;
  return match
    ? kindView(match).Panel({ screen, match })
    : GhostPanel({ screen });
}

export function MatchChanges({ screen }: PartProps): Html | null {
  const { match } = screen;
  return match
    ? kindView(match).PanelChanges({ screen, match })
    : GhostChanges({ screen });
}

/** For the end panel: the ways on in the match. */
export function matchEndActions({ w, match, playable }: GameScreen): Html[] {
  if (!match) return [];
  const { endActions, WatcherAction } = kindView(match);
  if (playable) return endActions(w, match);
  return WatcherAction ? [<WatcherAction w={w} match={match} />] : [];
}

export function MatchPlace({ screen: { w, match } }: PartProps): Html | null {
  const place = match && kindView(match).place?.(w, match);
  return place ? <b id="place">{place}</b> : null;
}

export function MatchControls({ screen }: PartProps): Html | null {
  const { match } = screen;
  return (match && kindView(match).Controls?.({ screen, match })) ?? null;
}

export function MatchResults({ screen: { w, match } }: PartProps): Html | null {
  return (match && kindView(match).Results?.({ w, match })) ?? null;
}

export function cellInMatch(
  screen: GameScreen,
  cell: Cell,
): CellInMatch | undefined {
  const { match } = screen;
  return match && kindView(match).cell?.(screen, match, cell);
}
