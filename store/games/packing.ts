import {
  isCellVerb,
  type Move,
  type TimedMove,
} from "../../engine/rules/move.ts";
import { MAX_SEATS } from "../../engine/rules/seating.ts";
import { readVarints, writeVarint } from "./varints.ts";

/** Packs small numbers, `bits` bits each, lowest bit first. */
export function packBits(values: ArrayLike<number>, bits: number): Uint8Array {
  const packed = new Uint8Array(Math.ceil(values.length * bits / 8));
  for (let i = 0, at = 0; i < values.length; i++, at += bits) {
    const shifted = values[i] << (at & 7);
    packed[at >> 3] |= shifted;
    if (shifted > 255) packed[(at >> 3) + 1] |= shifted >> 8;
  }
  return packed;
}

export function unpackBits(
  packed: Uint8Array,
  bits: number,
  length: number,
): Uint8Array {
  if (packed.length !== Math.ceil(length * bits / 8)) {
    throw new RangeError("The cells do not fit the board.");
  }
  const values = new Uint8Array(length);
  for (let i = 0, at = 0; i < length; i++, at += bits) {
    const next = (at & 7) + bits > 8 ? packed[(at >> 3) + 1] << 8 : 0;
    values[i] = ((packed[at >> 3] | next) >> (at & 7)) & ((1 << bits) - 1);
  }
  return values;
}

/** A verb is stored as its place in this list, which may only be added to. */
const VERBS = [
  "open",
  "flag",
  "question",
  "unmark",
  "chord",
  "detect",
  "pause",
  "resume",
  "end",
  "hint",
  "odds",
  "nudge",
  "why",
  "undo",
  "time",
  "suit",
  "detector",
  "bonus",
  "point",
  "join",
  "leave",
  "bomb",
  "claim",
  "warn",
] as const satisfies Move["verb"][];
const VERB_ROOM = 16;
/** The verbs from this place on have no cell, so the cell's bits tell them apart. */
const LAST_PLACE = VERB_ROOM - 1;
/**
 * Turning the odds off is stored as `odds` with a 1 in the cell's bits. An older
 * release reads that as a request for the odds, which changes no result.
 */
const ODDS_OFF_CODE = VERB_ROOM + VERBS.indexOf("odds");

/** Begins a move in the long form. No other move has this code. */
const LONG_CODE = VERB_ROOM + VERBS.indexOf("resume");

/**
 * Two varints a move: its cell and verb, and the ms since the move before. One
 * that does not fit has five: `LONG_CODE`, its seat + 1, its verb, cell and ms.
 */
export function packMoves(
  moves: readonly TimedMove[],
  fromMs: number,
): number[] {
  const packed: number[] = [];
  for (const { move, elapsedMs } of moves) {
    const codes = fitsShortForm(move) ? [codeOfMove(move)] : [
      LONG_CODE,
      (move.seat ?? -1) + 1,
      VERBS.findIndex((verb) => verb === move.verb),
      "cell" in move ? move.cell : 0,
    ];
    for (const code of codes) writeVarint(packed, code);
    writeVarint(packed, elapsedMs - fromMs);
    fromMs = elapsedMs;
  }
  return packed;
}

export function unpackMoves(
  packed: ArrayLike<number>,
  cells: number,
): TimedMove[] {
  const values = readVarints(packed);
  let at = 0;
  const read = (): number => {
    if (at === values.length) throw new RangeError("The moves are cut short.");
    return values[at++];
  };
  const moves: TimedMove[] = [];
  // Equal moves share one object, which saves memory in a long game.
  const known = new Map<number, Move>();
  for (let elapsedMs = 0; at < values.length;) {
    const code = read();
    const move = code === LONG_CODE
      ? longMove(read(), read(), read(), cells)
      : known.get(code) ?? moveOfCode(code, cells);
    known.set(code, move);
    elapsedMs += read();
    moves.push({ move, elapsedMs });
  }
  return moves;
}

function fitsShortForm(move: Move): boolean {
  return move.seat === undefined &&
    !("cell" in move && VERBS.indexOf(move.verb) >= LAST_PLACE);
}

function longMove(
  seatCode: number,
  place: number,
  cell: number,
  cells: number,
): Move {
  const verb = VERBS.at(place);
  if (!verb || cell >= cells || seatCode > MAX_SEATS) {
    throw new RangeError("A move is unknown.");
  }
  const move = isCellVerb(verb) ? { verb, cell } : { verb };
  return seatCode === 0 ? move : { ...move, seat: seatCode - 1 };
}

function codeOfMove(move: Move): number {
  if (move.verb === "odds off") return ODDS_OFF_CODE;
  const place = VERBS.indexOf(move.verb);
  const cell = "cell" in move ? move.cell : Math.max(0, place - LAST_PLACE);
  return cell * VERB_ROOM + Math.min(place, LAST_PLACE);
}

function moveOfCode(code: number, cells: number): Move {
  if (code === ODDS_OFF_CODE) return { verb: "odds off" };
  const [place, cell] = [code % VERB_ROOM, Math.floor(code / VERB_ROOM)];
  const verb = VERBS[place === LAST_PLACE ? place + cell : place];
  if (!verb || cell >= cells) throw new RangeError("A move is unknown.");
  return isCellVerb(verb) ? { verb, cell } : { verb };
}

/** About how much a stored board and its moves take. */
export function roughBytes(cells: number, moves: number): number {
  return cells + 3 * moves;
}
