import { type Cell, neighbours } from "../../engine/board/grid.ts";
import { isOpenDrill } from "../../engine/learn/drills.ts";
import { startCellOf } from "../../engine/rules/source.ts";
import {
  changedCells,
  isFinished,
  type View,
} from "../../engine/rules/view.ts";
import type { Work } from "../../engine/work.ts";
import { RaceChanges } from "../matches/standings.tsx";
import { HUGE_CELLS } from "../parts/fit.ts";
import type { Html } from "../parts/html.ts";
import { pageTitle } from "../parts/page.tsx";
import { variantView } from "../variants/variant-views.ts";
import { BoardName, cellButton, drawBoard } from "./board.tsx";
import { CommandForm } from "./command-box.tsx";
import { Controls } from "./controls.tsx";
import { type EndFacts, EndPanel } from "./end-panel.tsx";
import { Clock, Counter, Face, Header } from "./header.tsx";
import { countOf, Readout } from "./information.tsx";
import { SeenField } from "./move-fields.tsx";
import { Offer } from "./offer.tsx";
import { LevelTabs } from "./restart.tsx";
import { MORPH, type Screen } from "./screen.ts";
import { greetingWords } from "./speech/events.ts";
import { hasEnded } from "./speech/report.ts";
import { gameTitle } from "./speech/titles.ts";
import { Veil } from "./veil.tsx";

/** The cells to morph one by one, or nothing if the whole board is quicker. */
function cellsToSend(
  { view, settings }: Screen,
  shown: View,
): Cell[] | undefined {
  if (shown.version === view.version) return [];
  if (shown.round?.number !== view.round?.number) return undefined;
  const isAdvised = (each: View): boolean =>
    each.showsHint || each.showsOdds || each.result?.verdict !== undefined;
  if (isAdvised(shown) || isAdvised(view)) return undefined;
  const ring = shown.start === view.start
    ? []
    : startCellOf(view.options) ?? [];
  const changed = changedCells(shown, view);
  const faded = (settings.fade ? changed : [])
    .flatMap((cell) => neighbours(view.options, cell))
    .filter((cell) => isFinished(shown, cell) !== isFinished(view, cell));
  const cells = new Set(changed.concat(ring, faded));
  const most = Math.max(100, view.cells.length / 10);
  return cells.size > most ? undefined : [...cells];
}

/** The board and the figures around it, as far as they differ from `shown`. */
export function* drawBoardChanges(
  screen: Screen,
  shown?: View,
  blank?: View,
): Work<Html> {
  const { view } = screen;
  // A new status comes with the whole board, unless that would keep a click waiting.
  const isPartial = shown?.status === view.status ||
    view.cells.length > HUGE_CELLS;
  const known = blank ?? (isPartial ? shown : undefined);
  const cells = known && cellsToSend(screen, known);
  const board = cells?.map((cell) => cellButton(screen, cell, MORPH)) ??
    (yield* drawBoard(screen, MORPH));
  const { readouts } = variantView(view.options);
  return (
    <>
      {board}
      {cells && shown?.status !== view.status && (
        // Not swapped, which would go through every cell: the script has a header.
        <table id="board" data-status={view.status}></table>
      )}
      {shown?.minesLeft !== view.minesLeft && (
        <Counter screen={screen} swap={MORPH} />
      )}
      {readouts
        .filter((id) => !shown || countOf(shown, id) !== countOf(view, id))
        .map((id) => <Readout screen={screen} id={id} swap={MORPH} />)}
      {(shown?.status !== view.status ||
        shown.round?.number !== view.round?.number) && (
        <Face screen={screen} swap={MORPH} />
      )}
      <Clock screen={screen} swap={MORPH} />
    </>
  );
}

export type UpdateProps = {
  screen: Screen;
  /** What the page shows now, if that is known. */
  shown?: View;
  /** The blank board that the script has drawn for a restart. */
  blank?: View;
  said: string;
  undealt?: Cell;
  endFacts?: EndFacts;
  back?: string;
};

/** The answer to a move or a poll: the parts of the page that changed. */
export function* drawUpdate(props: UpdateProps): Work<Html> {
  const { screen, shown, said, undealt, endFacts, back } = props;
  const { view } = screen;
  const changes = yield* drawBoardChanges(screen, shown, props.blank);
  const newStatus = shown?.status !== view.status ||
    shown.round?.number !== view.round?.number;
  const newControls = newStatus || shown.table !== view.table ||
    shown.mayEarnDay !== view.mayEarnDay;
  const newOffer = newStatus || undealt !== undefined ||
    shown.showsHint || view.showsHint ||
    isOpenDrill(shown) !== isOpenDrill(view) ||
    (shown?.moves === 0 && view.moves > 0);
  return (
    <>
      {changes}
      <SeenField screen={screen} swap={MORPH} />
      {newStatus && <Veil screen={screen} swap={MORPH} />}
      {newControls && <Controls screen={screen} swap={MORPH} />}
      {newOffer && (
        <Offer screen={screen} undealt={undealt} back={back} swap={MORPH} />
      )}
      {(!shown || hasEnded(shown, view) || (shown.result && !view.result)) && (
        <EndPanel
          screen={screen}
          endFacts={endFacts}
          swap={MORPH}
        />
      )}
      <RaceChanges screen={screen} />
      {said && <Said text={said} />}
    </>
  );
}

/** The answer to a restart in place: every part that names its game. */
export function* drawNewGame(props: UpdateProps): Work<Html> {
  const { screen } = props;
  const { w, view } = screen;
  const said = props.said || greetingWords(w, view);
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
      {yield* drawUpdate({ ...props, said })}
    </>
  );
}

/** Only the text is swapped: a live region that is replaced stays silent. */
export function Said({ text }: { text: string }): Html {
  return <p id="said" hx-swap-oob="textContent">{text}</p>;
}
