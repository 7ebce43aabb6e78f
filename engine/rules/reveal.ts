import { cellsWithin } from "../board/distance.ts";
import type { Field } from "../board/field.ts";
import { type Cell, neighbours, type Size } from "../board/grid.ts";
import type { Game } from "./game.ts";
import type {
  CellMove,
  ChainedChord,
  Opened,
  Outcome,
  WastedClick,
} from "./move.ts";
import { detectors, lives, setCover } from "./state.ts";

/** Why a cell cannot be opened, if it cannot. */
export function whyCannotOpen(game: Game, cell: Cell): WastedClick | undefined {
  switch (game.covers[cell]) {
    case "flag":
      return "flagged";
    case "detected":
      return "detected";
    case "open":
      return game.field?.mined[cell] ? "exploded" : "already-open";
    default:
      return undefined;
  }
}

export function open(game: Game, field: Field, cell: Cell): Opened {
  const opened = uncover(game, field, [cell]);
  return openedOutcome(game, field, { verb: "open", cell }, opened);
}

export function chord(game: Game, cell: Cell): Outcome {
  const { field } = game;
  if (!field || game.covers[cell] !== "open") {
    return { kind: "wasted", cell, why: "not-open" };
  }
  if (field.mined[cell]) return { kind: "wasted", cell, why: "exploded" };
  const needs = field.numbers[cell];
  const has = flagsAround(game, cell);
  const pressed = openableAround(game, cell);
  if (has !== needs) return { kind: "mismatch", cell, needs, has, pressed };
  if (pressed.length === 0) {
    return { kind: "wasted", cell, why: "nothing-to-open" };
  }

  const move = { verb: "chord", cell } as const;
  if (!game.options.chain) {
    return openedOutcome(game, field, move, uncover(game, field, pressed));
  }
  const chainedChords: ChainedChord[] = [];
  const centres = [cell];
  // The list grows as the chain goes on.
  for (const next of centres) {
    if (lives(game) === 0) break;
    if (field.mined[next]) continue;
    if (flagsAround(game, next) !== field.numbers[next]) continue;
    const pressed = openableAround(game, next);
    if (pressed.length === 0) continue;
    const opened = uncover(game, field, pressed);
    const shown = new Map(opened.map((each) => [each, field.numbers[each]]));
    chainedChords.push({ pressed, shown });
    centres.push(...opened);
  }
  return openedOutcome(game, field, move, centres.slice(1), chainedChords);
}

export function detect(game: Game, cell: Cell): Outcome {
  const { field, covers } = game;
  if (!field || detectors(game) === 0) {
    return { kind: "wasted", cell, why: "no-detector" };
  }
  const unknown = [cell, ...neighbours(game.options, cell)]
    .filter((each) => covers[each] !== "open" && covers[each] !== "detected")
    .sort((a, b) => a - b);
  if (unknown.length === 0) {
    return { kind: "wasted", cell, why: "nothing-to-learn" };
  }
  game.detectorsSpent++;
  const mines = unknown.filter((each) => field.mined[each]);
  for (const mine of mines) setCover(game, mine, "detected");
  const opened = uncover(
    game,
    field,
    unknown.filter((each) => !field.mined[each]),
  );
  return openedOutcome(game, field, { verb: "detect", cell }, [
    ...mines,
    ...opened,
  ]);
}

/** A bomb reaches so many cells from its centre, across and down. */
const BOMB_REACH = 2;

/** The block that a bomb opens, as far as it lies on the board. */
export function bombBlock(size: Size, centre: Cell): Cell[] {
  return cellsWithin(size, centre, BOMB_REACH);
}

export function bomb(game: Game, field: Field, cell: Cell): Opened {
  const hidden = bombBlock(game.options, cell).filter((each) =>
    !whyCannotOpen(game, each)
  );
  return openedOutcome(
    game,
    field,
    { verb: "bomb", cell },
    uncover(game, field, hidden),
  );
}

/** Opens cells, floods outward from zeros, and lists all that came open. */
function uncover(game: Game, field: Field, cells: readonly Cell[]): Cell[] {
  const opened = [...cells];
  for (const cell of opened) setCover(game, cell, "open");
  if (!game.options.variant.floods) return opened;
  for (const cell of opened) {
    if (field.mined[cell] || field.numbers[cell] > 0) continue;
    for (const next of openableAround(game, cell)) {
      setCover(game, next, "open");
      opened.push(next);
    }
  }
  return opened;
}

/** A mine that is shown counts as flagged, since it cannot be. */
function flagsAround(game: Game, cell: Cell): number {
  return neighbours(game.options, cell).filter((each) =>
    ![undefined, "already-open"].includes(whyCannotOpen(game, each))
  ).length;
}

function openableAround(game: Game, cell: Cell): Cell[] {
  return neighbours(game.options, cell).filter((each) =>
    !whyCannotOpen(game, each)
  );
}

function openedOutcome(
  game: Game,
  field: Field,
  move: CellMove,
  changed: readonly Cell[],
  chainedChords?: readonly ChainedChord[],
): Opened {
  const mines = changed.filter((cell) => field.mined[cell]);
  const cells = changed.filter((cell) => !field.mined[cell]);
  return {
    kind: "opened",
    move,
    cells,
    numbers: cells.map((cell) => field.numbers[cell]),
    exploded: mines.filter((cell) => game.covers[cell] === "open"),
    detected: mines.filter((cell) => game.covers[cell] === "detected"),
    found: cells.flatMap((cell) => field.items.get(cell) ?? []),
    lives: lives(game),
    chainedChords,
  };
}
