import { type Cell, cellName, columnName } from "../../../engine/board/grid.ts";
import type { TurnEvent } from "../../../engine/commands/turn.ts";
import type { Advice } from "../../../engine/learn/advice.ts";
import {
  countHidden,
  spareFlags,
  type View,
} from "../../../engine/rules/view.ts";
import { ghostStatus } from "../../matches/race/ghost.tsx";
import {
  correctionWords,
  hintWords,
  oddsWords,
  taskWords,
} from "../../learn/advice-speech.ts";
import { sentences } from "../../parts/sentences.ts";
import { variantView } from "../../variants/variant-views.ts";
import type { Words } from "../../words/en.ts";
import { sourceView } from "../source-views.ts";
import { stateWords } from "./cell.ts";
import { causeWords, recapWords } from "./ending.ts";
import { openedWords, shownMinesWords } from "./opening.ts";

/** The seconds left at which a game with a limit warns. */
export const WARNING_SECONDS = [30, 10];

export function eventWords(
  w: Words,
  view: View,
  event: TurnEvent,
  advice: Advice,
): string[] {
  const name = (cell: Cell): string => cellName(view.options, cell);
  switch (event.kind) {
    case "opened":
      return openedWords(w, view, event);
    case "marked":
      return [w.say.marked[event.mark](name(event.cell))];
    case "mismatch":
      return [w.say.mismatch(name(event.cell), event.needs, event.has)];
    case "wasted":
      return [w.say.wasted[event.why](name(event.cell))];
    case "refused":
      if (event.why === "not-in-mode") {
        return [variantView(view.options).noSuchMove(w)];
      }
      return event.why === "game-over"
        ? [w.say.refused[event.why], causeWords(w, view)]
        : [w.say.refused[event.why]];
    case "pointed":
      return [w.team.pointed(name(event.cell))];
    case "warn":
      return [w.fair.warning];
    case "claim":
      return [w.duel.claimed];
    case "join":
    case "leave":
      return [w.team.moves[event.kind]];
    case "pause":
      return [w.say.paused];
    case "resume":
      return [w.say.resumed, ...shownMinesWords(w, view, event)];
    case "end":
      return shownMinesWords(w, view, event);
    case "undo":
      return [w.learn.undo.done];
    case "correction":
      return correctionWords(w, view, event);
    case "nudge":
    case "why":
    case "hint":
      return advice.hint ? hintWords(w, view, advice.hint) : [];
    case "odds":
      return advice.odds ? [oddsWords(w, view, advice.odds)] : [];
    case "odds off":
      return [w.solver.oddsOff];
    case "around":
      return [
        w.say.cell(name(event.cell), stateWords(w, event.state)),
        ...event.flags.length > 0 ? [w.say.flags(event.flags.map(name))] : [],
        ...event.mines.length > 0 ? [w.say.mines(event.mines.map(name))] : [],
        w.say.hidden(event.hidden.map(name)),
      ];
    case "row":
    case "column": {
      const isRow = event.kind === "row";
      const line = isRow ? String(event.line + 1) : columnName(event.line);
      // A column says "C2 1": with the row alone, "2 1" would be hard to follow.
      const place = (at: number): string =>
        isRow ? columnName(at) : line + (at + 1);
      const runs = event.runs.map(({ from, to, state }) =>
        w.say.run(place(from), place(to), stateWords(w, state))
      );
      return [w.say[event.kind](line, runs.join(w.comma))];
    }
    case "no-next":
      return [w.say.noNext];
    case "help":
      return [w.say.help];
    case "status":
      return statusWords(w, event.view, event.hidden);
  }
}

export function statusWords(w: Words, view: View, hidden: number): string[] {
  if (view.result) return [recapWords(w, view)];
  const { limitMs } = view.options;
  const variant = variantView(view.options);
  const isBoardInPlay = view.status !== "paused" && view.status !== "between";
  const spare = spareFlags(view);
  const counts = spare > 0 ? [w.say.spareFlags(spare)] : [
    ...view.status === "between" ? [] : [w.say.minesLeft(view.minesLeft)],
    ...isBoardInPlay ? [w.say.hiddenCount(hidden)] : [],
  ];
  return [
    ...view.status === "paused" ? [w.say.paused] : [],
    ...variant.status(w, view),
    ...counts,
    limitMs
      ? w.say.secondsLeft(secondsLeft(view, limitMs))
      : w.say.seconds(Math.floor(view.elapsedMs / 1000)),
    ...ghostStatus(w, view),
    variant.prompt(w, view),
  ];
}

export function secondsLeft({ elapsedMs }: View, limitMs: number): number {
  return Math.ceil((limitMs - elapsedMs) / 1000);
}

/** Describes the state of a game, for a page or reply that reports no move. */
export function gameStateWords(w: Words, view: View, advice: Advice): string {
  if (view.result) return recapWords(w, view);
  if (view.status === "paused") return w.say.paused;
  if (advice.hint) return sentences(w, hintWords(w, view, advice.hint));
  if (advice.odds) return oddsWords(w, view, advice.odds);
  if (spareFlags(view) > 0) return w.say.spareFlags(spareFlags(view));
  if (view.isMistimed) return w.say.mistimed;
  const task = taskWords(w, view);
  if (task) return task;
  if (view.start !== undefined) {
    return w.say.startAt(cellName(view.options, view.start));
  }
  return sourceView(view.options).greeting?.(w, view) ||
    variantView(view.options).greeting(w, view);
}

/** A page's message when it has no result and no notable state to report. */
export function greetingWords(w: Words, view: View): string {
  const variant = variantView(view.options);
  if (!view.dealt) {
    const { grid } = view.options;
    return sentences(w, [
      !!grid && w.grids.explained[grid],
      variant.firstMove(w),
    ]);
  }
  if (variant.greetsWithStatus) {
    return sentences(w, statusWords(w, view, countHidden(view)));
  }
  const isCopy = view.options.source.kind === "retried" && view.moves > 0;
  return sentences(w, [
    isCopy && w.learn.undo.copy,
    w.say.minesLeft(view.minesLeft),
  ]);
}

/** What a button asks before it ends a game, or leaves it for another. */
export function confirmWords(
  w: Words,
  view: View,
  id: "end" | "start",
): string {
  return variantView(view.options).askAgain(w)[id];
}
