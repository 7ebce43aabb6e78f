import type { Child } from "hono/jsx";
import { type Cell, cellName, columnName } from "../../engine/board/grid.ts";
import { isCertain } from "../../engine/learn/hint-steps.ts";
import { type CellState, isNumberFinished } from "../../engine/rules/view.ts";
import type { Work } from "../../engine/work.ts";
import { type LossRing, shadingOf } from "../learn/shading.ts";
import { cellInMatch } from "../matches/game-parts.tsx";
import type { Html } from "../parts/html.ts";
import type { Words } from "../words/en.ts";
import {
  cueAttribute,
  focusAttributes,
  type GameScreen,
  movesPath,
  type PartProps,
  type Swap,
} from "./screen.ts";
import { stateWords } from "./speech/cell.ts";

/** What a cell reads as without styles, which put a picture in its place. */
const SIGNS: Partial<Record<CellState, string>> = {
  0: ".",
  hidden: "#",
  flag: "F",
  question: "?",
  mine: "*",
  exploded: "X",
  "wrong-flag": "!",
  detected: "D",
  found: "*",
};

function upTo(length: number): number[] {
  return Array.from({ length }, (_, i) => i);
}

function boardRow(number: number | string, cells: Child): Html {
  return (
    <tr>
      <td aria-hidden="true">{number}</td>
      {cells}
    </tr>
  );
}

function headRow(labels: Child): Html {
  return (
    <tr>
      <td></td>
      {labels}
    </tr>
  );
}

/** A cell without rings, odds or items, as nearly all are. */
function ordinaryCell(
  name: string,
  state: CellState,
  label: string,
  path: string,
  swap?: Swap,
): Html {
  return (
    <button
      id={name}
      type="submit"
      name="cell"
      value={name}
      data-state={state}
      aria-label={label}
      hx-post={path}
      hx-swap-oob={swap}
    >
      {SIGNS[state] ?? state}
    </button>
  );
}

/**
 * The markup from which the script draws a blank board of any size. It travels
 * as text, or a program that looks for cells in the page would find one more.
 */
export function blankBoardTemplate(w: Words): Record<string, string> {
  const label = "{name}" + w.comma + stateWords(w, "hidden");
  return {
    head: String(headRow("{labels}")),
    label: String(<td>{"{name}"}</td>),
    row: String(boardRow("{number}", "{cells}")),
    cell: String(<td>{ordinaryCell("{name}", "hidden", label, "{path}")}</td>),
  };
}

function* drawRows(screen: GameScreen): Work<Html[]> {
  const { width, height } = screen.view.options;
  const rows: Html[] = [];
  for (const row of upTo(height)) {
    const cells = upTo(width).map((column) => (
      <td>{cellButton(screen, row * width + column)}</td>
    ));
    rows.push(boardRow(row + 1, cells));
    yield;
  }
  return rows;
}

/** A board can have 10,000 cells, so drawing it is work. */
export function* drawBoard(screen: GameScreen, swap?: Swap): Work<Html> {
  const rows = yield* drawRows(screen);
  const { view } = screen;
  const { width } = view.options;
  // The labels are hidden from speech: read out, they put every count off by one.
  return (
    <table id="board" data-status={view.status} hx-swap-oob={swap}>
      <caption class="unseen">
        <BoardName screen={screen} />
      </caption>
      <thead aria-hidden="true">
        {headRow(upTo(width).map((column) => <td>{columnName(column)}</td>))}
      </thead>
      <tbody>{rows}</tbody>
    </table>
  );
}

export function BoardName({ screen: { w, view }, swap }: PartProps): Html {
  const { width, height, mines, grid } = view.options;
  return (
    <span id="board-name" hx-swap-oob={swap}>
      {w.game.board(w.units.shape(width, height, mines))}
      {grid && w.comma + w.grids.explained[grid]}
    </span>
  );
}

/** Why a cell is ringed, if it is. */
function ringOf(
  screen: GameScreen,
  cell: Cell,
): "hint" | "start" | LossRing | undefined {
  const { view, advice } = screen;
  if (advice.hint?.cell === cell) {
    if (view.hintPart !== "nudge") return "hint";
    if (advice.hint.kind === "start") return "start";
  }
  return view.start === cell ? "start" : shadingOf(screen).lossRings.get(cell);
}

export function cellButton(
  screen: GameScreen,
  cell: Cell,
  swap?: Swap,
): Html {
  const { w, view, advice: { hint, odds }, playable } = screen;
  const name = cellName(view.options, cell);
  const state = view.cells[cell];
  const item = view.found.get(cell);
  const chance = typeof state === "number" ? undefined : odds?.[cell];
  const ring = ringOf(screen, cell);
  const { basis, shared, quiet } = shadingOf(screen);
  const inMatch = cellInMatch(screen, cell);
  const isBasis = basis.has(cell);
  const isShared = !isBasis && shared.has(cell);

  let label = name + w.comma + stateWords(w, state);
  if (inMatch?.label) label += w.comma + inMatch.label;
  if (item) label += w.comma + w.cell.items[item];
  if (chance !== undefined) label += w.comma + w.cell.odds(chance);
  if (ring) label += w.comma + w.cell[ring];
  if (isBasis) label += w.comma + w.proof.basis;
  if (isShared) label += w.comma + w.proof.shared;
  const text = chance === undefined || quiet.has(cell)
    ? SIGNS[state] ?? state
    : percentDigits(chance);
  const isFaded = screen.settings.fade && isNumberFinished(view, cell);

  const isOrdinary = playable && !item && !inMatch && chance === undefined &&
    !ring &&
    !isBasis && !isShared && !isFaded && screen.focus !== name &&
    !screen.cues?.includes(name);
  // Nearly every cell is ordinary, and a board can have 10,000 of them.
  if (isOrdinary) {
    return ordinaryCell(name, state, label, movesPath(screen), swap);
  }
  return (
    <button
      id={name}
      name="cell"
      value={name}
      data-state={state}
      aria-label={label}
      hx-post={playable ? movesPath(screen) : undefined}
      hx-swap-oob={swap}
      type={playable ? "submit" : "button"}
      data-item={item}
      data-odds={chance?.toFixed(4)}
      data-hint={ring === "hint" ? hint?.kind : undefined}
      data-finished={isFaded ? "" : undefined}
      data-ring={ring}
      data-basis={isBasis ? "" : undefined}
      data-shared={isShared ? "" : undefined}
      data-inner={quiet.has(cell) ? "" : undefined}
      data-cue={cueAttribute(screen, name)}
      {...focusAttributes(screen, name)}
    >
      {text}
      {inMatch?.badges}
    </button>
  );
}

/** 0 and 100 are kept for what is certain. */
function percentDigits(chance: number): string {
  const percent = Math.round(chance * 100);
  return String(
    isCertain(chance) ? percent : Math.min(99, Math.max(1, percent)),
  );
}
