// Why a game was lost on a mine.
import { allCells, type Cell, neighbours } from "../board/grid.ts";
import { hasSolver } from "../rules/state.ts";
import { isHidden, type View } from "../rules/view.ts";
import type { Verdict } from "../solver/judge.ts";

/** A guess is poor if another had a risk that was lower by at least this much. */
const POOR_GUESS_MARGIN = 0.1;

type Forced = Extract<Verdict, { kind: "forced" }>;
type Risky = Exclude<Verdict, { kind: "safe" }>;

type LossCause =
  /** A chord on `number` trusted flags that lay on safe cells. */
  | { kind: "wrong-flag"; number: Cell; flags: Cell[]; verdict?: Risky }
  /** Some cell was provably safe, or the one that went off provably a mine. */
  | { kind: "avoidable"; verdict: Risky }
  | { kind: "poor-guess" | "unlucky"; verdict: Forced }
  /** The position was too tangled for the solver. */
  | { kind: "unknown" };

/** The mines that ended a game, if mines did. */
export function fatalMines({ result, cells, lastCell, options }: View): Cell[] {
  if (result?.ending !== "mine") return [];
  if (lastCell !== undefined && cells[lastCell] === "exploded") {
    return [lastCell];
  }
  return result.fatalMines?.slice() ??
    allCells(options).filter((cell) => cells[cell] === "exploded");
}

export function causeOfLoss(view: View): LossCause | undefined {
  const { options, result } = view;
  if (result?.ending !== "mine") return undefined;
  const { verdict } = result;
  // An imported recording can lose on its first cell, which is judged as free.
  if (verdict?.kind === "safe") return undefined;
  const number = fatalChord(view);
  if (number !== undefined) {
    const flags = wrongFlagsAround(view, number);
    return { kind: "wrong-flag", number, flags, verdict };
  }
  if (!hasSolver(options)) return undefined;
  if (!verdict) return { kind: "unknown" };
  if (verdict.kind === "needless" || verdict.risk === 1) {
    return { kind: "avoidable", verdict };
  }
  // In whole points, as the player is told them.
  const [risk, best, margin] = [verdict.risk, verdict.best, POOR_GUESS_MARGIN]
    .map((chance) => Math.round(100 * chance));
  return { kind: risk - best >= margin ? "poor-guess" : "unlucky", verdict };
}

/** The number whose chord set off the fatal mine, if a chord did. */
function fatalChord(view: View): Cell | undefined {
  const { options, cells, lastCell } = view;
  const [mine] = fatalMines(view);
  if (mine === undefined || mine === lastCell) return undefined;
  // In a chain of chords, it need not be the number that was clicked.
  const chorded = neighbours(options, mine).filter((cell) =>
    typeof cells[cell] === "number" &&
    wrongFlagsAround(view, cell).length > 0 &&
    !neighbours(options, cell).some((each) =>
      isHidden(cells[each]) || cells[each] === "mine"
    )
  );
  return chorded.find((cell) => cell === lastCell) ?? chorded.at(0);
}

function wrongFlagsAround({ options, cells }: View, cell: Cell): Cell[] {
  return neighbours(options, cell).filter((each) =>
    cells[each] === "wrong-flag"
  );
}
