// An expedition's items and points, and its boards, which its replay needs.
import { z } from "zod";
import { cellCount, type Size } from "../../../engine/board/grid.ts";
import type { Layout } from "../../../engine/board/layout.ts";
import type { ExpeditionState } from "../../../engine/variants/expedition.ts";
import { bytes, count, mapDense, positional } from "../../database/record.ts";
import { cellsWith } from "../cells.ts";
import { packBits, unpackBits } from "../packing.ts";

const stateFields = positional({
  round: count.min(1),
  points: count,
  suits: count,
  detectors: count,
  hasBonus: z.boolean(),
  since: count,
  later: z.array(z.tuple([bytes, count])),
  first: bytes.optional(),
});

/** A cell is stored as its list's index here plus 1, or 0 if it is in none. */
const LISTS = ["mines", "suits", "detectors"] as const;

function packLayout(layout: Layout): Uint8Array {
  const codes = new Uint8Array(cellCount(layout));
  LISTS.forEach((list, at) =>
    layout[list].forEach((cell) => codes[cell] = at + 1)
  );
  return packBits(codes, 2);
}

function unpackLayout({ width, height }: Size, packed: Uint8Array): Layout {
  const codes = unpackBits(packed, 2, width * height);
  const [mines, suits, detectors] = LISTS.map((_, at) =>
    cellsWith(codes, at + 1)
  );
  return { width, height, mines, suits, detectors };
}

function packState(state: ExpeditionState): unknown[] {
  return stateFields.toList({
    ...state,
    first: state.first && packLayout(state.first),
    later: mapDense(
      state.later,
      ({ layout, start }) => [packLayout(layout), start],
    ),
  });
}

function unpackState(size: Size, list: unknown): ExpeditionState {
  const { first, later, ...state } = stateFields.fromList(list);
  const isWhole = later.length === state.round - 1 &&
    (first === undefined) === (state.round === 1) &&
    later.every(([, start]) => start < cellCount(size));
  if (!isWhole) throw new RangeError("The boards do not fit the round.");
  return {
    ...state,
    first: first && unpackLayout(size, first),
    later: later.map(([packed, start]) => ({
      layout: unpackLayout(size, packed),
      start,
    })),
  };
}

export const expeditionCodec = { pack: packState, unpack: unpackState };
