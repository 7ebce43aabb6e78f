// Turns another program's recording into moves, by playing it under our rules.
import type { Cell } from "../board/grid.ts";
import type { Layout } from "../board/layout.ts";
import type { BoardProblem, RecordingFormat } from "../formats/problem.ts";
import { readRecording, recordingIn } from "../formats/read.ts";
import {
  problemFrom,
  type Recording,
  Unreadable,
} from "../formats/recordings/recording.ts";
import { HOUR_MS } from "../rules/days.ts";
import type { Game, Status } from "../rules/game.ts";
import type { Shape } from "../rules/levels.ts";
import type { CellMove, TimedMove } from "../rules/move.ts";
import { play } from "../rules/play.ts";
import { newGame } from "../rules/state.ts";
import { classicOptions } from "../variants/options.ts";
import type { Work } from "../work.ts";
import { type ClickCounts, type ClickKind, Mouse, NO_CLICKS } from "./mouse.ts";

/** Within both limits, a recording's moves fit in one record. */
export const MAX_RECORDED_CLICKS = 10_000;
export const MAX_RECORDED_HOURS = 24;

/** A player's older recordings make way for newer ones. */
export const MAX_RECORDINGS = 100;

export const RECORDED_RESULTS = ["won", "lost", "unfinished"] as const;
type RecordedResult = typeof RECORDED_RESULTS[number];

export type RecordedGame = {
  readonly layout: Layout;
  readonly moves: readonly TimedMove[];
  /** Clicks outside the board, which count but are not moves. Stored under this name. */
  readonly strays: ClickCounts;
};

/** What the list of recordings shows of each. */
export type RecordingFacts = Shape & {
  readonly format: RecordingFormat;
  /** The player's name in the file. It may be empty. */
  readonly name: string;
  readonly result: RecordedResult;
  readonly elapsedMs: number;
};

export type ReadGame = { facts: RecordingFacts; game: RecordedGame };

/** A click, with its move unless it was beside the board. */
type Click = { click: ClickKind; move?: CellMove; elapsedMs: number };

/** The game before its first move. It counts as dealt, because those programs make the first cell safe too. */
export function gameAtStart(layout: Layout): Game {
  const shape = { ...layout, mines: layout.mines.length };
  return newGame(classicOptions(shape), 0, layout);
}

export function resultSoFar(status: Status): RecordedResult {
  return status === "won" || status === "lost" ? status : "unfinished";
}

/** The game in a file of any format that holds one. */
export function* readGame(
  bytes: Uint8Array,
): Work<ReadGame | { problem: BoardProblem }> {
  const read = readRecording(bytes);
  if ("problem" in read) return read;
  yield;
  try {
    return yield* playRecording(read.recording);
  } catch (error) {
    return problemFrom(error);
  }
}

/** The first cell opens early in a recording, so the search for it stops here. */
const MAX_EVENTS_BEFORE_START = 10_000;

/** The cell that a file's player opened first, if it holds a game and that cell was safe. */
export function recordedStart(bytes: Uint8Array): Cell | undefined {
  const read = recordingIn(bytes);
  if (!read || "problem" in read) return undefined;
  const game = gameAtStart(read.recording.layout);
  const playing = clicksOf(read.recording, game);
  try {
    for (let events = 0; events < MAX_EVENTS_BEFORE_START; events++) {
      if (playing.next().done || game.status !== "ready") break;
    }
  } catch (error) {
    // The board of a RAWVF can be played even if its events are damaged.
    if (!(error instanceof Unreadable)) throw error;
  }
  return game.counts.safe > 0 ? game.lastCell : undefined;
}

function* playRecording(recording: Recording): Work<ReadGame> {
  const { format, name, layout } = recording;
  if (recording.hasOtherRules) throw unwatchable("other-rules");
  const game = gameAtStart(layout);
  const clicks = yield* clicksOf(recording, game);
  const moves = timedMoves(clicks);
  const elapsedMs = moves.at(-1)?.elapsedMs;
  if (elapsedMs === undefined) throw unwatchable("no-clicks");
  if (
    clicks.length > MAX_RECORDED_CLICKS ||
    elapsedMs > MAX_RECORDED_HOURS * HOUR_MS
  ) throw unwatchable("too-long");

  const strays = { ...NO_CLICKS };
  for (const { click, move } of clicks) if (!move) strays[click]++;
  const { width, height, mines } = game.options;
  const result = resultSoFar(game.status);
  return {
    facts: { format, name, width, height, mines, result, elapsedMs },
    game: { layout, moves, strays },
  };
}

function unwatchable(why: "other-rules" | "no-clicks" | "too-long"): Error {
  return new Unreadable({ kind: "unwatchable", why });
}

/** The clicks that count. Changes `game`. */
function* clicksOf(
  recording: Recording,
  game: Game,
): Work<Click[]> {
  const mouse = new Mouse();
  const clicks: Click[] = [];
  let { questionMarks } = recording;
  let startMs: number | undefined;
  /** A right click that changed nothing, while its button is still down. */
  let idleRightClick: Click | undefined;
  for (const { action, cell, timeMs } of recording.events) {
    yield;
    // The rest is still read, so that a truncated file is noticed.
    if (game.result) continue;
    if (action === "switch-question-marks") questionMarks = !questionMarks;
    const heldBoth = mouse.holdsBoth;
    const click = mouse.act(action);
    // That right click was only the first half of this chord.
    if (idleRightClick && heldBoth && !mouse.holdsBoth) {
      clicks.splice(clicks.lastIndexOf(idleRightClick), 1);
      idleRightClick = undefined;
    }
    if (!mouse.holdsRight) idleRightClick = undefined;
    if (!click) continue;

    const move = cell === undefined
      ? undefined
      : moveOf(game, click, cell, questionMarks);
    const kind = move && play(game, move, 0).kind;
    if (kind === "opened") startMs ??= timeMs;
    const counted = { click, move, elapsedMs: timeMs - (startMs ?? timeMs) };
    if (click === "right") {
      idleRightClick = kind === "marked" ? undefined : counted;
    }
    clicks.push(counted);
    // One more than the limit may yet turn out to be half of a chord.
    if (clicks.length > MAX_RECORDED_CLICKS + 1) break;
  }
  return clicks;
}

function moveOf(
  { covers }: Game,
  click: ClickKind,
  cell: Cell,
  questionMarks: boolean,
): CellMove {
  if (click !== "right") {
    return { verb: click === "left" ? "open" : click, cell };
  }
  if (covers[cell] === "flag" && questionMarks) {
    return { verb: "question", cell };
  }
  const isMarked = covers[cell] === "flag" || covers[cell] === "question";
  return { verb: isMarked ? "unmark" : "flag", cell };
}

/** A file's times may go backwards. These never do, and they end at its last time. */
function timedMoves(clicks: readonly Click[]): TimedMove[] {
  const endMs = clicks.findLast(({ move }) => move)?.elapsedMs ?? 0;
  let latestMs = 0;
  return clicks.flatMap(({ move, elapsedMs }) => {
    if (!move) return [];
    latestMs = Math.max(latestMs, Math.min(elapsedMs, endMs));
    return { move, elapsedMs: latestMs };
  });
}
