import { cellName } from "../../../engine/board/grid.ts";
import type { Command } from "../../../engine/commands/command.ts";
import type { Misreading } from "../../../engine/commands/parse.ts";
import type { TurnEvent } from "../../../engine/commands/turn.ts";
import type { Advice } from "../../../engine/learn/advice.ts";
import { isUnsolvedDrill } from "../../../engine/learn/drills.ts";
import { isHelpVerb } from "../../../engine/rules/move.ts";
import {
  countHidden,
  spareFlags,
  type View,
} from "../../../engine/rules/view.ts";
import { sentences } from "../../parts/sentences.ts";
import { variantView } from "../../variants/variant-views.ts";
import type { Words } from "../../words/en.ts";
import { cellWords } from "./cell.ts";
import { endingWords } from "./ending.ts";
import {
  eventWords,
  gameStateWords,
  secondsLeft,
  statusWords,
  WARNING_SECONDS,
} from "./events.ts";
import { openedWords } from "./opening.ts";

/** A plain form's answer travels in an address, which has to stay short. */
const MAX_SAID_CHARACTERS = 1400;

/** A longer run of like results is shortened. */
const SHORT_RUN = 5;

/** The words for one event, or for a run of like ones. */
type Part = { readonly event: TurnEvent; readonly text: string };

/** What to say of a post: each result, and the ending if it came since `before`. */
export function turnWords(
  w: Words,
  before: View,
  view: View,
  events: readonly TurnEvent[],
  advice: Advice,
): string {
  const justEnded = hasEnded(before, view);
  // The ending comes last, and speaks for whatever was sent after it.
  const isHalted = view.status === "between" && view.moves > before.moves;
  const hasTakenTurn = !!view.turns && !view.result &&
    view.moves > before.moves;
  const told = events.filter((event, i) =>
    !((justEnded || isHalted) && isAfterEnd(event)) &&
    !isRestated(event, events.slice(i + 1))
  );
  const lastMark = told.findLast(({ kind }) => kind === "marked");
  const spare = view.moves > before.moves ? spareFlags(view) : 0;
  // The words stay on the page, so a post that pauses names no cell of its board.
  const boardFrom = Math.max(
    0,
    told.findLastIndex((each) => "nextBoard" in each),
  );
  const unnamed = new Set(
    view.status === "paused" ? told.slice(boardFrom) : [],
  );
  const wordsOf = (event: TurnEvent): string =>
    sentences(
      w,
      unnamed.has(event) ? wordsWithoutCells(w, view, event) : [
        ...eventWords(w, view, event, advice),
        event === lastMark && "minesLeft" in event && spare === 0 &&
        w.say.minesLeft(event.minesLeft),
      ],
    );
  const parts = runsOf(told).flatMap((run) => runParts(w, view, run, wordsOf));
  return sentences(w, [
    ...cutToLength(w, parts),
    view.showsOdds && !advice.odds && view.version > before.version &&
    w.solver.noOdds,
    before.table !== undefined && !view.table &&
    (view.isMistimed ? w.say.mistimed : w.say.nowPractice),
    before.mayEarnDay && !view.mayEarnDay && w.daily.helped,
    isUnsolvedDrill(before) && !isUnsolvedDrill(view) && w.learn.drills.solved,
    spare > 0 && w.say.spareFlags(spare),
    (isHalted || hasTakenTurn) && variantView(view.options).prompt(w, view),
    justEnded && endingWords(w, view),
  ]);
}

/** After an undo, a game that had ended can end again. */
export function hasEnded(before: View, view: View): boolean {
  return view.result !== undefined &&
    (!before.result || view.moves > before.moves);
}

function isAfterEnd(event: TurnEvent): boolean {
  return event.kind === "status"
    ? event.view.result !== undefined
    : event.kind === "refused" &&
      ["game-over", "reward-first"].includes(event.why);
}

/** Whether a later event says the same, or says it as it now stands. */
function isRestated(event: TurnEvent, later: readonly TurnEvent[]): boolean {
  const topicOf = (each: TurnEvent): string => {
    if (each.kind === "nudge" || each.kind === "why") return "hint";
    return each.kind === "refused" ? each.why : each.kind;
  };
  return (isHelpVerb(event.kind) ||
    ["refused", "status", "help"].includes(event.kind)) &&
    later.some((each) => topicOf(each) === topicOf(event));
}

function wordsWithoutCells(w: Words, view: View, event: TurnEvent): string[] {
  if (event.kind === "opened") {
    return openedWords(w, view, event, { namesCells: false });
  }
  if (event.kind === "resume") return [w.say.resumed];
  const lacksDetector = event.kind === "wasted" && event.why === "no-detector";
  const namesCell = ("cell" in event && !lacksDetector) || "runs" in event;
  return namesCell ? [] : eventWords(w, view, event, {});
}

/** A move that did what was asked, and brought no mine, no item and no other board. */
export function isPlainSuccess(event: TurnEvent): boolean {
  return event.kind === "marked" ||
    (event.kind === "opened" && event.move.verb !== "detect" &&
      !event.nextBoard &&
      !event.cleared && event.exploded.length === 0 &&
      event.found.length === 0);
}

/** Groups plain successes in a row, and clicks in a row wasted for one reason. */
function runsOf(events: readonly TurnEvent[]): TurnEvent[][] {
  const sortOf = (event: TurnEvent): string | false =>
    isPlainSuccess(event) ? "plain" : event.kind === "wasted" && event.why;
  const runs: TurnEvent[][] = [];
  for (const event of events) {
    const run = runs.at(-1);
    if (run && sortOf(event) && sortOf(event) === sortOf(run[0])) {
      run.push(event);
    } else runs.push([event]);
  }
  return runs;
}

function runParts(
  w: Words,
  view: View,
  run: readonly TurnEvent[],
  wordsOf: (event: TurnEvent) => string,
): Part[] {
  const [first, ...rest] = run;
  const last = run[run.length - 1];
  if (
    view.status === "paused" || run.length === 1 ||
    (isPlainSuccess(first) && run.length <= SHORT_RUN)
  ) {
    return run.map((event) => ({ event, text: wordsOf(event) }));
  }
  if (first.kind !== "wasted") {
    const text = sentences(w, [w.say.played(rest.length), wordsOf(last)]);
    return [{ event: last, text }];
  }
  const others = new Set(
    rest.flatMap((each) => "cell" in each ? each.cell : []),
  );
  others.delete(first.cell);
  const names = [...others].map((cell) => cellName(view.options, cell));
  const likewise = names.length > SHORT_RUN
    ? w.say.likewiseMany(names.length)
    : names.length > 0 && w.say.likewise(names);
  return [{ event: first, text: sentences(w, [wordsOf(first), likewise]) }];
}

/** Cuts a long report short, in words, but never at a mine or an item. */
function cutToLength(w: Words, parts: readonly Part[]): (string | false)[] {
  let length = 0;
  // One answer is told whole however long, or it could never be had.
  const cut = parts.filter(({ event, text }, i) =>
    (length += text.length) > MAX_SAID_CHARACTERS && i > 0 &&
    (!("exploded" in event) || isPlainSuccess(event))
  );
  const isAnswer = ({ event }: Part): boolean =>
    "runs" in event || event.kind === "around";
  return [
    ...parts.filter((part) => !cut.includes(part)).map(({ text }) => text),
    !cut.every(isAnswer) && w.say.untold,
    cut.some(isAnswer) && w.say.more,
  ];
}

/**
 * What to say of a post that comes again after its sender has gone on. What it
 * did is old news, so this tells how its last cell, or else the game, stands.
 */
export function repeatWords(
  w: Words,
  view: View,
  commands: readonly Command[],
  answers: readonly TurnEvent[],
  advice: Advice,
): string {
  const last = commands.at(-1);
  const move = last && "ask" in last ? undefined : last;
  const isHalted = view.result !== undefined || view.status === "paused";
  const hasToldState = isHalted &&
    answers.some(({ kind }) => kind === "status");
  const said = sentences(w, [
    turnWords(w, view, view, answers, advice),
    move !== undefined && "cell" in move && view.status !== "paused" &&
    cellWords(w, view, move.cell),
    !hasToldState && gameStateWords(w, view, advice),
  ]);
  if (said) return said;
  if (move && "verb" in move && move.verb === "resume") return w.say.resumed;
  return sentences(w, statusWords(w, view, countHidden(view)));
}

/** Without script no clock warns, so each result tells how little is left. */
export function warningWords(
  w: Words,
  view: View,
  events: readonly TurnEvent[],
): string {
  const { limitMs } = view.options;
  if (!limitMs || view.status !== "playing") return "";
  const left = secondsLeft(view, limitMs);
  const isNews = left <= WARNING_SECONDS[0] &&
    !events.some(({ kind }) => kind === "status");
  return isNews ? w.space + w.say.secondsLeft(left) : "";
}

/** A misread word is quoted back at this length at most. */
const QUOTED_CHARACTERS = 24;

export function misreadingWords(w: Words, { why, word }: Misreading): string {
  const quoted = [...word].slice(0, QUOTED_CHARACTERS).join("");
  return w.problems.command[why](quoted);
}
