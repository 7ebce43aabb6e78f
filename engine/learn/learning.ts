import type { Game } from "../rules/game.ts";
import {
  type Lesson,
  LESSON_NAMES,
  lessonOf,
  puzzleOf,
} from "../rules/source.ts";
import type { Transition } from "../rules/transitions.ts";
import type { Idea } from "../solver/proof.ts";
import {
  type Drill,
  drillFrom,
  drillIdOf,
  drillStateOf,
  isSameDrill,
} from "./drills.ts";
import {
  mergedProgress,
  NO_PROGRESS,
  type PuzzleProgress,
  withMiss,
  withPuzzleEnded,
  withPuzzleStarted,
} from "./puzzles/progress.ts";

/** How long a player's learning is kept, from its last change. */
export const LEARNING_LIFE_DAYS = 400;

/** The most drills that are kept. That many of the largest board still fit one record. */
export const KEPT_DRILLS = 12;

type Counts<Name extends string> = Readonly<Partial<Record<Name, number>>>;

/** A player's progress in lessons and puzzles, and the drills that wait for them. */
export type Learning = {
  /** The positions cleared in each lesson. */
  readonly cleared: Counts<Lesson>;
  /** How many games were lost by overlooking each idea. */
  readonly missed: Counts<Idea>;
  /** Newest first. */
  readonly drills: readonly Drill[];
  readonly puzzles: PuzzleProgress;
};

export const NO_LEARNING: Learning = {
  cleared: {},
  missed: {},
  drills: [],
  puzzles: NO_PROGRESS,
};

type Change = (learning: Learning) => Learning;

/** How something that happened to the game with this id changes its player's learning, if it does. */
export function learningChange(
  id: string,
  game: Game,
  transition: Transition,
): Change | undefined {
  const { kind } = transition;
  if (!puzzleOf(game.options)) {
    return kind === "moved"
      ? changeByTurn(id, transition.before, game)
      : undefined;
  }
  if (kind !== "started" && kind !== "ended") return undefined;
  const change = kind === "started" ? withPuzzleStarted : withPuzzleEnded;
  return (old) => ({ ...old, puzzles: change(old.puzzles, id, game) });
}

function changeByTurn(
  id: string,
  before: Game,
  game: Game,
): Change | undefined {
  const lesson = lessonOf(game.options);
  // An undo takes a win back, or one position could count many times.
  const wins = Number(game.status === "won") - Number(before.status === "won");
  if (lesson && wins !== 0) {
    return (old) =>
      mergedLearning(old, { ...NO_LEARNING, cleared: { [lesson]: wins } });
  }
  const hasEnded = game.result !== before.result;
  const isSolved = drillStateOf(before) === "unsolved" &&
    drillStateOf(game) === "solved";
  const drill = hasEnded ? drillFrom(id, game) : undefined;
  if (!isSolved && !drill) return undefined;
  return (old) => {
    const rest = isSolved ? withoutDrill(old, drillIdOf(game.options)) : old;
    if (!drill || rest.drills.some((each) => isSameDrill(each, drill))) {
      return rest;
    }
    // After an undo a game can be lost again, but it leaves one drill.
    const puzzles = withMiss(rest.puzzles, drill.missed, drill.lostAt);
    return mergedLearning({ ...withoutDrill(rest, id), puzzles }, {
      ...NO_LEARNING,
      missed: { [drill.missed]: 1 },
      drills: [drill],
    });
  };
}

function withoutDrill(learning: Learning, id?: string): Learning {
  const drills = learning.drills.filter(({ options }) =>
    drillIdOf(options) !== id
  );
  return { ...learning, drills };
}

export function mergedLearning(a: Learning, b: Learning): Learning {
  return {
    cleared: addCounts(a.cleared, b.cleared),
    missed: addCounts(a.missed, b.missed),
    drills: [...b.drills, ...a.drills].sort((x, y) => y.lostAt - x.lostAt)
      .slice(0, KEPT_DRILLS),
    puzzles: mergedProgress(a.puzzles, b.puzzles),
  };
}

function addCounts<Name extends string>(
  a: Counts<Name>,
  b: Counts<Name>,
): Counts<Name> {
  const sums: Partial<Record<Name, number>> = { ...a };
  for (const name in b) {
    const sum = (a[name] ?? 0) + (b[name] ?? 0);
    if (sum > 0) sums[name] = sum;
    else delete sums[name];
  }
  return sums;
}

export function nextLesson(lesson: Lesson): Lesson | undefined {
  return LESSON_NAMES.at(LESSON_NAMES.indexOf(lesson) + 1);
}
