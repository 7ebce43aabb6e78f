// Who did what in a shared game, as its record holds it.
import { z } from "zod";
import { cellCount, type Size } from "../../engine/board/grid.ts";
import {
  MAX_SEATS,
  SEAT_EVENTS,
  type Seating,
  type Touch,
} from "../../engine/rules/seating.ts";
import { bytes, count, positional } from "../database/record.ts";
import { readVarints, writeVarint } from "./varints.ts";

const seat = count.max(MAX_SEATS - 1);

const seatingFields = positional({
  /** A varint for each cell: 0 if nobody has touched it. */
  touches: bytes,
  secondFlags: z.array(z.tuple([seat, count])),
  lastMoves: z.array(z.tuple([seat, count, count])),
  events: z.array(
    z.tuple([seat, count, z.enum(SEAT_EVENTS), count.nullable()]),
  ),
  statusSince: count,
});

export function packSeating(seating: Seating): unknown[] {
  const touches: number[] = [];
  for (const by of seating.touches) {
    writeVarint(touches, by ? by.version * MAX_SEATS + by.seat : 0);
  }
  return seatingFields.toList({
    touches: Uint8Array.from(touches),
    secondFlags: seating.secondFlags.map(({ seat, cell }) => [seat, cell]),
    lastMoves: seating.lastMoves
      .map(({ seat, version, cell }) => [seat, version, cell]),
    events: seating.events
      .map((
        { seat, version, kind, cell },
      ) => [seat, version, kind, cell ?? null]),
    statusSince: seating.statusSince,
  });
}

function touchOf(code: number): Touch | undefined {
  if (code === 0) return undefined;
  return { seat: code % MAX_SEATS, version: Math.floor(code / MAX_SEATS) };
}

export function unpackSeating(size: Size, list: unknown): Seating {
  const stored = seatingFields.fromList(list);
  const seating = {
    touches: readVarints(stored.touches).map(touchOf),
    secondFlags: stored.secondFlags.map(([seat, cell]) => ({ seat, cell })),
    lastMoves: stored.lastMoves
      .map(([seat, version, cell]) => ({ seat, version, cell })),
    events: stored.events.map(([seat, version, kind, cell]) => ({
      ...{ seat, version, kind },
      ...cell !== null && { cell },
    })),
    statusSince: stored.statusSince,
  };
  const cells = cellCount(size);
  const fits = seating.touches.length === cells &&
    [...seating.lastMoves, ...seating.events]
      .every(({ cell = 0 }) => cell < cells);
  if (!fits) throw new RangeError("The seating does not fit the board.");
  return seating;
}
