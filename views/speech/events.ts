import type { Advice } from "../../engine/analysis/advice.ts";
import { type Cell, cellName, columnName } from "../../engine/board/grid.ts";
import type { TurnEvent } from "../../engine/commands/turn.ts";
import { isOpenDrill } from "../../engine/lessons/drills.ts";
import { MODES } from "../../engine/rules/modes.ts";
import type { Opened } from "../../engine/rules/move.ts";
import {
  type CellState,
  countHidden,
  type View,
} from "../../engine/rules/view.ts";
import type { Words } from "../words/en.ts";
import { correctionWords, hintWords, oddsWords } from "./advice.ts";
import { causeWords, recapWords } from "./ending.ts";
import { betweenWords, choiceWords, onwardWords } from "./expedition.ts";
import { sentences } from "./sentences.ts";

/** Above this many cells, a chord says how many it opened and not which. */
const MAX_CELLS_NAMED = 8;

/** The seconds left at which a game with a limit warns. */
export const WARNINGS = [30, 10];

export function stateWords(w: Words, state: CellState): string {
  if (typeof state !== "number") return w.cell.states[state];
  return state === 0 ? w.cell.states.blank : String(state);
}

/** What a move did to the lives and items. It names no cell. */
export function itemWords(w: Words, outcome: Opened): string[] {
  const { exploded, found, lives } = outcome;
  const suits = found.filter((item) => item === "suit").length;
  const news: string[] = [];
  if (exploded.length > 0 && lives > 0) {
    news.push(
      lives < Infinity
        ? w.say.survived(lives)
        : w.race.penalty(exploded.length),
    );
  }
  if (found.length > 0) news.push(w.say.found(suits, found.length - suits));
  if (suits > 0) news.push(w.say.lives(lives));
  return news;
}

export function eventWords(
  w: Words,
  view: View,
  event: TurnEvent,
  advice: Advice,
): string[] {
  const name = (cell: Cell): string => cellName(view.options, cell);
  switch (event.kind) {
    case "opened":
      return [
        ...event.onward ? onwardWords(w, event.onward) : [],
        ...openedWords(w, view, event),
        ...itemWords(w, event),
      ];
    case "marked":
      return [w.say.marked[event.mark](name(event.cell))];
    case "mismatch":
      return [w.say.mismatch(name(event.cell), event.needs, event.has)];
    case "wasted":
      return [w.say.wasted[event.why](name(event.cell))];
    case "refused":
      if (event.why === "not-in-mode" && MODES[view.options.mode].contested) {
        return [w.race.notHere];
      }
      return event.why === "game-over"
        ? [w.say.refused[event.why], causeWords(w, view)]
        : [w.say.refused[event.why]];
    case "pause":
      return [w.say.paused];
    case "resume":
      return [w.say.resumed];
    case "end":
      return [];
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
      // Down a column whole names are said, or "2 1" would be all digits.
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

export function cellWords(w: Words, view: View, cell: Cell): string {
  const state = stateWords(w, view.cells[cell]);
  return w.say.cell(cellName(view.options, cell), state);
}

function openedWords(w: Words, view: View, outcome: Opened): string[] {
  const { move, cells, detected, exploded } = outcome;
  const name = (cell: Cell): string => cellName(view.options, cell);
  if (exploded.length > 0) return [w.say.exploded(exploded.map(name))];
  const count = w.say.opened(cells.length);
  if (move.verb === "detect") {
    // In an expedition a detector is often spent on a last doubtful cell.
    const isMineAlone = view.round !== undefined && cells.length === 0;
    return [w.say.detected(detected.map(name)), ...isMineAlone ? [] : [count]];
  }
  if (move.verb === "open" && cells.length > 1) {
    return [cellWords(w, view, move.cell), count];
  }
  return cells.length > MAX_CELLS_NAMED
    ? [count]
    : cells.map((cell) => cellWords(w, view, cell));
}

export function statusWords(w: Words, view: View, hidden: number): string[] {
  if (view.result) return [recapWords(w, view)];
  const { mode, limitMs } = view.options;
  return [
    ...view.round ? [w.expedition.onBoard(view.round)] : [],
    ...view.status === "paused" ? [w.say.paused] : [],
    ...MODES[mode].scored
      ? [w.say.score(view.score), w.say.kit(view.lives, view.detectors)]
      : [],
    ...view.status === "between" ? [] : [w.say.minesLeft(view.minesLeft)],
    ...["paused", "between"].includes(view.status)
      ? []
      : [w.say.hiddenCount(hidden)],
    limitMs
      ? w.say.secondsLeft(secondsLeft(view, limitMs))
      : w.say.seconds(Math.floor(view.elapsedMs / 1000)),
    ...view.status === "between" ? [choiceWords(w, view)] : [],
  ];
}

export function secondsLeft({ elapsedMs }: View, limitMs: number): number {
  return Math.ceil((limitMs - elapsedMs) / 1000);
}

/** What to say of a game when there is no move to tell of. */
export function stateOfPlay(w: Words, view: View, advice: Advice): string {
  if (view.result) return recapWords(w, view);
  if (view.status === "paused") return w.say.paused;
  if (view.status === "between") return betweenWords(w, view);
  if (advice.hint) return sentences(w, hintWords(w, view, advice.hint));
  if (advice.odds) return oddsWords(w, view, advice.odds);
  if (view.isMistimed) return w.say.mistimed;
  if (isOpenDrill(view)) return w.learn.drills.task;
  const { lesson, origin, start = 0 } = view.options;
  if (lesson && view.moves === 0) {
    const { text, goal } = w.learn.lessons[lesson];
    return sentences(w, [text, w.learn.goal, goal]);
  }
  if (origin === "race" && view.moves === 1) {
    return sentences(w, [
      w.race.go,
      cellWords(w, view, start),
      w.say.opened(view.score),
    ]);
  }
  return view.start === undefined
    ? ""
    : w.say.startAt(cellName(view.options, view.start));
}

/** What a page says when there is nothing else to say. */
export function greetingWords(w: Words, view: View): string {
  if (!view.dealt) return view.round ? w.expedition.begin : w.say.begin;
  if (view.round) return sentences(w, statusWords(w, view, countHidden(view)));
  const isCopy = view.options.origin === "retried" && view.moves > 0;
  return sentences(w, [
    isCopy && w.learn.undo.copy,
    w.say.minesLeft(view.minesLeft),
  ]);
}

/** What a button asks before it ends a game, or leaves it for another. */
export function askAgainWords(
  w: Words,
  view: View,
  id: "end" | "start",
): string {
  return (view.round ? w.expedition : w.game).askAgain[id];
}
