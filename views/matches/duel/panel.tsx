// What a duel adds to the game screen.
import type { Cell } from "../../../engine/board/grid.ts";
import { cellNamed } from "../../../engine/commands/parse.ts";
import type { DuelRow, DuelView } from "../../../engine/matches/duel.ts";
import { DUEL } from "../../../engine/variants/duel/constants.ts";
import type { Html } from "../../parts/html.ts";
import { Icon } from "../../parts/icon.tsx";
import { ButtonForm } from "../../play/move-fields.tsx";
import {
  commandAttributes,
  type GameScreen,
  MORPH,
  type Swap,
} from "../../play/screen.ts";
import type { Words } from "../../words/en.ts";
import type { CellInMatch } from "../kind-view.ts";
import { PartnerMoves } from "../partner-moves.tsx";
import { seatName } from "../seat-name.ts";
import { OwnerMark } from "./owner-mark.tsx";
import { type OpponentsTurn, opponentsTurn } from "./speech.ts";

type Props = { screen: GameScreen; match: DuelView; swap?: Swap };

/** duel.css has a delay for so many of the computer's moves in a row. */
const STEPS_SHOWN = 8;

export function DuelPanel({ screen, match }: Props): Html {
  const { w, view, tool, focus = "" } = screen;
  const aimed = tool === "bomb" && cellNamed(view.options, focus) !== undefined
    ? focus
    : undefined;
  return (
    <section
      class="information duel"
      aria-label={w.duel.players}
      data-aim-words={w.duel.aimed("{cell}")}
      data-title-words={w.duel.yourMove}
    >
      <Scores screen={screen} match={match} />
      <Turn screen={screen} match={match} />
      <input form="play" type="hidden" name="aimed" value={aimed ?? "none"} />
      {aimed && <p id="aim" class="without-script">{w.duel.aimed(aimed)}</p>}
      <PartnerMoves screen={screen} news={[]} />
    </section>
  );
}

export function DuelPanelChanges({ screen, match }: Props): Html {
  return (
    <>
      <Scores screen={screen} match={match} swap={MORPH} />
      <Turn screen={screen} match={match} swap={MORPH} />
      <PartnerMoves screen={screen} news={[]} swap={MORPH} />
    </>
  );
}

function Scores({ screen: { w }, match, swap }: Props): Html {
  return (
    <ul id="duellists" hx-swap-oob={swap}>
      {match.rows.map((row, seat) => <Duellist w={w} row={row} seat={seat} />)}
    </ul>
  );
}

function Duellist(
  { w, row, seat }: { w: Words; row: DuelRow; seat: number },
): Html {
  return (
    <li
      data-seat={seat}
      data-found={row.found}
      data-computer={row.computer}
      data-colour={seat}
      data-to-move={row.isToMove ? "" : undefined}
      class={row.isOwn ? "own" : undefined}
    >
      <OwnerMark seat={seat} />
      <bdi>{seatName(w, row)}</bdi>{" "}
      <b>
        {w.format.number(row.found)}
        <small>{w.duel.outOf(DUEL.target)}</small>
      </b>
      {row.hasBomb && (
        <span class="bomb" title={w.duel.hasBomb}>
          <Icon name="bomb" />
          <span class="unseen">{w.duel.hasBomb}</span>
        </span>
      )}
    </li>
  );
}

function Turn({ screen, match, swap }: Props): Html {
  const { w } = screen;
  const mover = match.rows.find(({ isToMove }) => isToMove);
  // Whoever was brought along is told why the board has changed.
  const isNewRematch = match.previous !== undefined && screen.view.moves === 0;
  return (
    <div id="turn-line" hx-swap-oob={swap}>
      <p id="turn" data-value={mover && (mover.isOwn ? "you" : "them")}>
        {isNewRematch && w.duel.isRematch + w.space}
        {mover &&
          (mover.isOwn
            ? w.duel.yourMove
            : w.duel.waitingFor(seatName(w, mover)))}
      </p>
      {match.mayClaim && (
        <ButtonForm screen={screen}>
          <button id="claim" {...commandAttributes(screen, "claim")}>
            {w.duel.claim}
          </button>
        </ButtonForm>
      )}
      <a href={`/matches/${match.id}`} data-match>{w.duel.standingsShort}</a>
    </div>
  );
}

/** Without script nothing else brings a friend's move. */
export function DuelControls({ screen, match }: Props): Html {
  return (
    <>
      {!match.computer && (
        <ButtonForm screen={screen}>
          <button
            id="refresh"
            class="without-script"
            {...commandAttributes(screen, "status")}
          >
            <Icon name="restart" />
            <span>{screen.w.match.refresh}</span>
          </button>
        </ButtonForm>
      )}
    </>
  );
}

/** Worked out once for a board, and not for each of its cells. */
const turnByView = new WeakMap<GameScreen["view"], OpponentsTurn | undefined>();

/** A mine has its finder's shape. What the opponent has just done is marked, and the computer's moves come one by one. */
export function duelCell(
  { w, view }: GameScreen,
  { rows, computer }: DuelView,
  cell: Cell,
): CellInMatch | undefined {
  const touch = view.seating?.touches[cell];
  if (!touch && !view.seating?.lastMoves.some((move) => move.cell === cell)) {
    return undefined;
  }
  if (!turnByView.has(view)) turnByView.set(view, opponentsTurn(view));
  const turn = turnByView.get(view);
  const finder = touch && view.cells[cell] === "found"
    ? rows[touch.seat]
    : undefined;
  const step = turn && touch && touch.version > turn.since
    ? touch.version - turn.since
    : undefined;
  const isMarked = turn?.last === cell ||
    (step !== undefined && finder !== undefined);
  if (!finder && !isMarked && !(step && computer)) return undefined;
  return {
    label: [
      ...finder
        ? [finder.isOwn ? w.duel.yours : w.duel.foundBy(seatName(w, finder))]
        : [],
      ...isMarked ? [w.duel.justNow] : [],
    ].join(w.comma),
    badges: [
      ...finder && touch ? [<OwnerMark seat={touch.seat} />] : [],
      ...isMarked ? [<i class="lately"></i>] : [],
      ...step && computer
        ? [<i class="cover" data-step={Math.min(step, STEPS_SHOWN)}></i>]
        : [],
    ],
  };
}
