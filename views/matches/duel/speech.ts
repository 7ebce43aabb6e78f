// What is said of a duel. It needs no names, so it is made from the game's view alone.
import { type Cell, cellName } from "../../../engine/board/grid.ts";
import {
  cellsTouchedSince,
  lastMovedAt,
} from "../../../engine/rules/seating.ts";
import type { View } from "../../../engine/rules/view.ts";
import { sentences } from "../../parts/sentences.ts";
import { stateWords } from "../../play/speech/cell.ts";
import type { Words } from "../../words/en.ts";

/** What the opponent has done since the last move of whoever looks. */
export type OpponentsTurn = {
  /** The version after which it began. */
  readonly since: number;
  readonly mines: readonly Cell[];
  /** Where their last move was aimed. */
  readonly last: Cell;
  readonly opened: number;
  readonly isBomb: boolean;
};

export function opponentsTurn(
  { seating, seat, cells }: View,
): OpponentsTurn | undefined {
  if (!seating || seat === undefined) return undefined;
  const since = lastMovedAt(seating, seat);
  const last = seating.lastMoves.find(({ version }) => version > since);
  if (!last) return undefined;
  const touched = cellsTouchedSince(seating, since)
    .sort((a, b) => seating.touches[a]!.version - seating.touches[b]!.version);
  const mines = touched.filter((cell) => cells[cell] === "found");
  const isBomb = seating.events.some(({ kind, version }) =>
    kind === "bomb" && version > since
  );
  return {
    since,
    mines,
    last: last.cell,
    opened: touched.length - mines.length,
    isBomb,
  };
}

function opponentWords(w: Words, view: View): string | false {
  const turn = opponentsTurn(view);
  if (!turn) return false;
  const { mines, last, opened, isBomb } = turn;
  const name = (cell: Cell): string => cellName(view.options, cell);
  const say = w.duel.did;
  return say.sentence(
    view.turns?.computerSeat === undefined ? say.friend : say.computer,
    [
      ...isBomb ? [say.bombed(name(last))] : [],
      ...mines.length > 0 ? [say.found(mines.map(name))] : [],
      ...isBomb || opened === 0 ? [] : [
        opened > 1
          ? say.flooded(name(last), opened)
          : say.opened(name(last), stateWords(w, view.cells[last])),
      ],
    ],
  );
}

export function scoreWords(w: Words, { turns, seat }: View): string {
  if (!turns) return "";
  const [own, theirs] = [
    turns.scores[seat ?? 0],
    turns.scores[1 - (seat ?? 0)],
  ];
  return seat === undefined
    ? w.duel.score(own, theirs)
    : w.duel.ownScore(own, theirs);
}

/** Whose move it is, what the opponent did, and the score. */
export function turnWords(w: Words, view: View): string {
  const { turns, seat, moves } = view;
  if (seat === undefined) return "";
  return sentences(w, [
    turns?.seat === seat ? w.duel.yourMove : w.duel.theirMove,
    opponentWords(w, view),
    moves > 0 ? scoreWords(w, view) : w.duel.goal,
  ]);
}

export function endingWords(w: Words, view: View): string {
  const winner = view.turns?.winner;
  if (!winner || view.seat === undefined) {
    return sentences(w, [w.duel.ended, scoreWords(w, view)]);
  }
  const verdict =
    w.duel.endings[winner.by][winner.seat === view.seat ? "won" : "lost"];
  return winner.by === "score"
    ? sentences(w, [verdict, scoreWords(w, view), opponentWords(w, view)])
    : verdict;
}
