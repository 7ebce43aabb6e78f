import { type Cell, neighbours } from "../../engine/board/grid.ts";
import { showsAdvice } from "../../engine/learn/advice.ts";
import { isUnsolvedDrill } from "../../engine/learn/drills.ts";
import { startCellOf } from "../../engine/rules/source.ts";
import {
  changedCells,
  isNumberFinished,
  type View,
} from "../../engine/rules/view.ts";
import type { Work } from "../../engine/work.ts";
import { MatchChanges } from "../matches/game-parts.tsx";
import { HUGE_CELLS } from "../parts/fit.ts";
import type { Html } from "../parts/html.ts";
import { pageTitle } from "../parts/page.tsx";
import { SittingPanel } from "../records/sitting.tsx";
import { variantView } from "../variants/variant-views.ts";
import { BoardOverlay } from "./board-overlay.tsx";
import { BoardName, cellButton, drawBoard } from "./board.tsx";
import { CommandForm } from "./command-box.tsx";
import { Controls } from "./controls.tsx";
import { type EndFacts, EndPanel } from "./end-panel.tsx";
import { Clock } from "./clock.tsx";
import { Counter, Face, Header } from "./header.tsx";
import { MessageActions } from "./message-actions.tsx";
import { SeenField } from "./move-fields.tsx";
import { LevelTabs } from "./restart.tsx";
import { type GameScreen, MORPH } from "./screen.ts";
import { greetingWords } from "./speech/events.ts";
import { hasEnded } from "./speech/report.ts";
import { gameTitle } from "./speech/titles.ts";
import { Readout, readoutValue } from "./variant-panel.tsx";

/** The page shows one of these views. Empty if what it shows is not known. */
type Shown = readonly View[];

/** Whether some aspect of the game may look otherwise on the page than it now does. */
function differs(
  shown: Shown,
  view: View,
  aspect: (view: View) => unknown,
): boolean {
  return shown.length === 0 ||
    shown.some((each) => aspect(each) !== aspect(view));
}

const statusOf = ({ status }: View): string => status;
const stageOf = ({ status, round }: View): string => status + round?.number;

/** What the Help button and the Odds switch show. */
function helpState({ showsHint, hintPart, showsOdds }: View): string {
  return [showsHint, typeof hintPart, showsOdds].join();
}

/** The cells that look otherwise than in `shown`, or nothing if any might. */
function cellsChangedSince(
  { view, settings }: GameScreen,
  shown: View,
): Cell[] | undefined {
  if (shown.version === view.version) return [];
  if (shown.round?.number !== view.round?.number) return undefined;
  if (shown.result || showsAdvice(shown) || showsAdvice(view)) return undefined;
  const ring = shown.start === view.start
    ? []
    : startCellOf(view.options) ?? [];
  const changed = changedCells(shown, view);
  const faded = (settings.fade ? changed : [])
    .flatMap((cell) => neighbours(view.options, cell))
    .filter((cell) =>
      isNumberFinished(shown, cell) !== isNumberFinished(view, cell)
    );
  return changed.concat(ring, faded);
}

/** Whether sending the whole board is quicker than morphing so many cells. */
export function areTooManyCells(view: View, count: number): boolean {
  return count > Math.max(100, view.cells.length / 10);
}

/** The cells to morph one by one, or nothing if the whole board is quicker. */
function cellsToSend(screen: GameScreen, shown: Shown): Cell[] | undefined {
  const cells = new Set<Cell>();
  for (const each of shown) {
    const changed = cellsChangedSince(screen, each);
    if (!changed) return undefined;
    for (const cell of changed) cells.add(cell);
  }
  const isWhole = shown.length === 0 ||
    areTooManyCells(screen.view, cells.size);
  return isWhole ? undefined : [...cells];
}

/**
 * Programs that parse replies expect the whole board with a new status, so it
 * is sent unless it is huge.
 */
function boardForPrograms(shown: Shown, view: View): Shown {
  const isHuge = view.cells.length > HUGE_CELLS;
  return isHuge || !differs(shown, view, statusOf) ? shown : [];
}

/** The board as far as it differs from `board`, and its figures from `shown`. */
function* drawBoardAndFigures(
  screen: GameScreen,
  shown: Shown,
  board: Shown,
): Work<Html> {
  const { view } = screen;
  const cells = cellsToSend(screen, board);
  const { readouts } = variantView(view.options);
  return (
    <>
      {cells?.map((cell) => cellButton(screen, cell, MORPH)) ??
        (yield* drawBoard(screen, MORPH))}
      {cells && differs(shown, view, statusOf) && (
        // Not swapped, which would go through every cell: the script has a header.
        <table id="board" data-status={view.status}></table>
      )}
      {differs(shown, view, (each) => each.minesLeft) && (
        <Counter screen={screen} swap={MORPH} />
      )}
      {readouts
        .filter((id) => differs(shown, view, (each) => readoutValue(each, id)))
        .map((id) => <Readout screen={screen} id={id} swap={MORPH} />)}
      {differs(shown, view, stageOf) && <Face screen={screen} swap={MORPH} />}
      <Clock screen={screen} swap={MORPH} />
    </>
  );
}

/** The board and the figures around it, as far as they differ from `before`. */
export function drawBoardChanges(
  screen: GameScreen,
  before?: View,
): Work<Html> {
  const shown = before ? [before] : [];
  return drawBoardAndFigures(
    screen,
    shown,
    boardForPrograms(shown, screen.view),
  );
}

/** How some moves are told: in words, and by animations and sounds. */
export type Report = {
  readonly said: string;
  readonly cues: readonly string[];
  readonly sounds?: readonly string[];
  readonly isRoutine: boolean;
};

export type UpdateProps = {
  screen: GameScreen;
  shown?: Shown;
  /** What the board shows, where only that is known: it was blanked for a restart. */
  board?: Shown;
  said?: string;
  /** In place of `said`. The nth is for a page that has heard of n batches of the post. */
  reports?: readonly Report[];
  undealt?: Cell;
  endFacts?: EndFacts;
  back?: string;
};

/** The answer to a move or a poll: the parts of the page that changed. */
export function* drawUpdate(props: UpdateProps): Work<Html> {
  const { screen, shown = [], said, reports, undealt, endFacts, back } = props;
  const { view } = screen;
  const board = props.board ??
    (reports ? shown : boardForPrograms(shown, view));
  const newStage = differs(shown, view, stageOf);
  const newControls = newStage || differs(shown, view, (each) => each.table) ||
    differs(shown, view, (each) => each.mayEarnDay) ||
    differs(shown, view, helpState);
  const newOffer = newStage || undealt !== undefined ||
    [view, ...shown].some((each) => each.showsHint) ||
    differs(shown, view, isUnsolvedDrill) ||
    differs(shown, view, (each) => each.moves > 0);
  const newEnding = differs(shown, view, (each) => !each.result) ||
    shown.some((each) => hasEnded(each, view));
  return (
    <>
      {yield* drawBoardAndFigures(screen, shown, board)}
      <SeenField screen={screen} swap={MORPH} />
      {newStage && <BoardOverlay screen={screen} swap={MORPH} />}
      {newControls && <Controls screen={screen} swap={MORPH} />}
      {newOffer && (
        <MessageActions
          screen={screen}
          undealt={undealt}
          back={back}
          swap={MORPH}
        />
      )}
      {newEnding && (
        <EndPanel screen={screen} endFacts={endFacts} swap={MORPH} />
      )}
      <MatchChanges screen={screen} />
      {said && <Said text={said} />}
      {reports && <Reports reports={reports} />}
    </>
  );
}

export function Reports({ reports }: { reports: readonly Report[] }): Html {
  return (
    <div id="news" hidden hx-swap-oob={MORPH}>
      {reports.map(({ said, cues, sounds, isRoutine }) => (
        <p
          data-cues={cues.join(" ") || undefined}
          data-sounds={sounds?.join(" ")}
          data-routine={isRoutine ? "" : undefined}
        >
          {said}
        </p>
      ))}
    </div>
  );
}

/** The answer to a restart in place: every part that names its game. */
export function* drawNewGame(props: UpdateProps): Work<Html> {
  const { screen } = props;
  const { w, view } = screen;
  const greeting = greetingWords(w, view);
  const reports = props.reports?.map((report) => ({
    ...report,
    said: report.said || greeting,
  }));
  const said = reports ? undefined : props.said || greeting;
  const title = gameTitle(w, view.options);
  return (
    <>
      <title>{pageTitle(w, title)}</title>
      <h1 id="title" hx-swap-oob={MORPH}>{title}</h1>
      {!view.options.variant.scored && (
        <LevelTabs screen={screen} swap={MORPH} />
      )}
      <BoardName screen={screen} swap={MORPH} />
      <CommandForm screen={screen} swap={MORPH} />
      <Header screen={screen} swap={MORPH} />
      <SittingPanel screen={screen} swap={MORPH} />
      {yield* drawUpdate({ ...props, said, reports })}
    </>
  );
}

/** Only the text is swapped: a live region that is replaced stays silent. */
export function Said({ text }: { text: string }): Html {
  return <p id="said" hx-swap-oob="textContent">{text}</p>;
}
