// The names that players have for arguments.
import { type Cell, gridOf, neighbours } from "../board/grid.ts";
import { HIDDEN, hiddenAround, type Position } from "./position.ts";
import type { Pattern, Proof, Step } from "./proof.ts";

type Named = Pick<Proof, "idea" | "reducesTo" | "flank">;

/** An argument is named for its hardest part, and for the last of several. */
export function ideaOf(position: Position, steps: readonly Step[]): Named {
  const rules = steps.map(({ rule }) => rule);
  if (rules.includes("proven")) return { idea: "count" };
  if (rules.includes("so") || rules.includes("tried")) {
    return { idea: "suppose" };
  }
  const at = rules.findLastIndex((rule) => rule.startsWith("at-"));
  return at < 0
    ? { idea: "number" }
    : pairIdea(position, steps[at], steps[at + 1]);
}

function pairIdea(position: Position, bound: Step, rest: Step): Named {
  const { numbers } = position;
  const [low, high] = bound.rule === "at-most" ? [bound, rest] : [rest, bound];
  const [one, two] = [low.numbers[0], high.numbers[0]];
  const minesNeeded = [low, high]
    .map(({ numbers: [number], mines }) => numbers[number] - mines.length);
  // The patterns are named for walls of square cells.
  const isNamed = gridOf(position) !== "hex" && minesNeeded[0] === 1 &&
    minesNeeded[1] <= 2;
  if (!isNamed) return { idea: "overlap" };

  const line = minesNeeded[1] === 2
    ? alongWall(position, one, two, [...low.mines, ...high.mines])
    : [];
  const pair = minesNeeded[1] === 1 ? "one-one" : "one-two";
  const [pattern, beyond]: [Pattern, NumberWithMinesLeft[]] =
    line[0]?.minesNeeded === 1
      ? ["one-two-one", line.slice(0, 1)]
      : line[0]?.minesNeeded === 2 && line[1]?.minesNeeded === 1
      ? ["one-two-two-one", line]
      : [pair, []];
  const isReduced = low.mines.length + high.mines.length > 0 ||
    beyond.some(({ number, minesNeeded }) => numbers[number] !== minesNeeded);
  const flank = beyond.map(({ number }) => number);
  return isReduced
    ? { idea: "reduce", reducesTo: pattern, flank }
    : { idea: pattern, flank };
}

type NumberWithMinesLeft = { number: Cell; minesNeeded: number };

/** The two numbers that follow a 1 and a 2 along a straight wall, if any do. */
function alongWall(
  position: Position,
  one: Cell,
  two: Cell,
  mines: readonly Cell[],
): NumberWithMinesLeft[] {
  const stride = two - one;
  const isMine = (cell: Cell): boolean =>
    mines.includes(cell) || isPlainMine(position, cell);
  const facesWall = (number: Cell): boolean => {
    const wall = hiddenAround(position, number).filter((cell) => !isMine(cell));
    return wall.length === 3 &&
      wall.every((cell, i) => cell === wall[0] + i * Math.abs(stride));
  };
  const line: NumberWithMinesLeft[] = [];
  // A cell with a wall of three has a neighbour on both sides along it.
  for (let last = two; line.length < 2 && facesWall(last); last += stride) {
    const number = last + stride;
    if (position.numbers[number] === HIDDEN) break;
    const known = hiddenAround(position, number).filter(isMine).length;
    line.push({ number, minesNeeded: position.numbers[number] - known });
  }
  return line;
}

/** Whether some number beside a cell has no more hidden cells than mines. */
export function isPlainMine(position: Position, cell: Cell): boolean {
  return neighbours(position, cell).some((number) =>
    position.numbers[number] === hiddenAround(position, number).length
  );
}
