import { type Cell, cellName } from "../../engine/board/grid.ts";
import type { TurnEvent } from "../../engine/commands/turn.ts";
import { isUnsolvedDrill } from "../../engine/learn/drills.ts";
import type { Opened } from "../../engine/rules/move.ts";
import { spareFlags, type View } from "../../engine/rules/view.ts";
import type { ReadoutName } from "../variants/variant-view.ts";
import { variantView } from "../variants/variant-views.ts";
import { hasEnded, isPlainSuccess } from "./speech/report.ts";

/** Whether a mine has just been survived, in a variant that cheers that. */
function isSaved({ options }: View, { exploded, lives }: Opened): boolean {
  return variantView(options).cheersSurvival && exploded.length > 0 &&
    lives > 0;
}

/** Ids of the elements whose short animation a post's events call for. */
export function cuesOf(view: View, events: readonly TurnEvent[]): string[] {
  const names = (cells: readonly Cell[]): string[] =>
    cells.map((cell) => cellName(view.options, cell));
  // The script expects every cue to name an element of the page.
  const shown = (...ids: ReadoutName[]): ReadoutName[] =>
    ids.filter((id) => variantView(view.options).readouts.includes(id));
  const boardFrom = Math.max(0, events.findLastIndex((e) => "nextBoard" in e));
  const cues = events.slice(boardFrom).flatMap((event) => {
    if (event.kind === "mismatch") return names(event.pressed);
    if (event.kind === "correction") return names([event.cell]);
    if (event.kind !== "opened") return [];
    const { cells, exploded, detected, found } = event;
    const livesChanged = exploded.length > 0 || found.includes("suit");
    return [
      ...names([...exploded, ...detected]),
      ...names(cells.filter((cell) => view.found.has(cell))),
      ...livesChanged ? shown("lives", "suits") : [],
      ...isSaved(view, event) ? ["face"] : [],
      ...found.includes("detector") ? shown("detectors") : [],
    ];
  });
  // They travel in a header or an address, and only the last few are noticed.
  return view.status === "paused" ? [] : [...new Set(cues)].slice(-24);
}

/** Whether the page shows all that a post's words say, so that they need not show. */
export function isRoutine(
  before: View,
  view: View,
  events: readonly TurnEvent[],
): boolean {
  if (hasEnded(before, view)) return true;
  return spareFlags(view) === 0 && !view.turns && !isUnsolvedDrill(before) &&
    events.length > 0 &&
    events.every(isPlainSuccess);
}

/** The names of the sounds in sound.js that a post calls for, each once. */
export function soundsOf(
  before: View,
  view: View,
  events: readonly TurnEvent[],
): string[] {
  const sounds = events.flatMap((event): string[] => {
    switch (event.kind) {
      case "marked":
        return [event.mark === "flag" ? "flag" : "unmark"];
      case "opened":
        if (isSaved(view, event)) return ["blast", "saved"];
        if (event.exploded.length > 0) return ["blast"];
        if (event.found.length > 0) return ["item"];
        return [event.move.verb === "open" ? "open" : "chord"];
      default:
        return ["refused", "wasted", "mismatch", "correction"].includes(
            event.kind,
          )
          ? ["refused"]
          : [];
    }
  });
  const hasWon = view.status !== before.status &&
    ["won", "between"].includes(view.status);
  return [...new Set(sounds), ...hasWon ? ["win"] : []];
}
