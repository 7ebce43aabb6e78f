// In a lesson or a drill, a wrong click is stopped and explained.
import { allCells, type Cell, neighbours } from "../board/grid.ts";
import type { Game } from "../rules/game.ts";
import type { Move } from "../rules/move.ts";
import { lessonOf } from "../rules/source.ts";
import { positionOf, see, type View } from "../rules/view.ts";
import { explain } from "../solver/explain.ts";
import { odds } from "../solver/odds.ts";
import type { Proof } from "../solver/proof.ts";
import type { Budget, Work } from "../work.ts";
import { pressedBy } from "./advice.ts";
import { safeCellsNear } from "./drill-place.ts";
import { drillStateOf, placeAskedAbout } from "./drills.ts";

export type Correction =
  & { readonly kind: "correction"; readonly cell: Cell }
  & (
    /** A provable mine was to be opened, or a provably safe cell flagged. */
    | { why: "disproven"; isMine: boolean; proof?: Proof; view: View }
    | { why: "guess" | "unproven-flag"; risk: number }
    /** A guess is needed, but not this one. */
    | { why: "riskier"; risk: number; best: number }
    /** It is safe, but a drill asks about another part of the board. */
    | { why: "elsewhere"; place: Cell }
    | { why: "flag-first" }
    | { why: "chord-instead"; number: Cell }
  );

/** What is wrong with a move, if anything is, and if the game is a lesson or an unsolved drill. */
export function* correctionFor(
  game: Game,
  move: Move,
  budget: Budget,
): Work<Correction | undefined> {
  const isCoached = lessonOf(game.options) !== undefined ||
    drillStateOf(game) === "unsolved";
  const isJudged = move.verb === "open" || move.verb === "chord" ||
    move.verb === "flag";
  if (!isCoached || !isJudged) return undefined;
  const view = see(game, 0);
  const pressed = pressedBy(view, move.verb, move.cell);
  const isIdle = pressed.length === 0 ||
    (move.verb === "chord" && !canChord(view, move.cell));
  const position = positionOf(view);
  const chances = isIdle ? undefined : yield* odds(position, budget);
  if (!chances) return undefined;

  const cell = pressed.reduce((a, b) => chances[b] > chances[a] ? b : a);
  const risk = chances[cell];
  const about = { kind: "correction", cell } as const;
  const isFlag = move.verb === "flag";
  if (risk === (isFlag ? 0 : 1)) {
    const proof = yield* explain(position, cell, !isFlag, budget);
    return { ...about, why: "disproven", isMine: !isFlag, proof, view };
  }
  if (isFlag) {
    return risk < 1 ? { ...about, why: "unproven-flag", risk } : undefined;
  }
  const best = allCells(position)
    .filter((each) => typeof view.cells[each] !== "number")
    .reduce((least, each) => Math.min(least, chances[each]), 1);
  if (risk > best) {
    return best === 0
      ? { ...about, why: "guess", risk }
      : { ...about, why: "riskier", risk, best };
  }
  const place = placeAskedAbout(view);
  if (place !== undefined) {
    const answers = safeCellsNear(position, chances, place);
    return pressed.some((each) => answers.includes(each))
      ? undefined
      : { ...about, why: "elsewhere", place };
  }
  // A hint says to open a cell, so do not correct a player who follows it.
  return move.verb === "open" && !view.showsHint
    ? lessonRuleBroken(view, cell)
    : undefined;
}

/** The lessons on flags and chords are about how a safe cell is opened. */
function lessonRuleBroken(view: View, cell: Cell): Correction | undefined {
  const { options, minesLeft } = view;
  const about = { kind: "correction", cell } as const;
  if (lessonOf(options) === "flag" && minesLeft > 0) {
    return { ...about, why: "flag-first" };
  }
  const number = neighbours(options, cell).find((each) => canChord(view, each));
  return lessonOf(options) === "chord" && number !== undefined
    ? { ...about, why: "chord-instead", number }
    : undefined;
}

function canChord({ options, cells }: View, cell: Cell): boolean {
  return cells[cell] ===
    neighbours(options, cell).filter((each) => cells[each] === "flag").length;
}
