// A board's covers, mines and items, packed a few bits a cell.
import { z } from "zod";
import { type Field, fieldOf, ITEMS } from "../../engine/board/field.ts";
import {
  type Cell,
  cellCount,
  MAX_SIDE,
  MIN_SIDE,
  type Size,
  sizeOf,
} from "../../engine/board/grid.ts";
import { type Cover, COVERS } from "../../engine/rules/covers.ts";
import type { Options } from "../../engine/rules/game.ts";
import { packBits, unpackBits } from "./packing.ts";

/** A board's width or height. */
export const side = z.int().min(MIN_SIDE).max(MAX_SIDE);

export function packCovers(covers: readonly Cover[]): Uint8Array {
  return packBits(covers.map((cover) => COVERS.indexOf(cover)), 3);
}

export function packItems({ mined, items }: Field): Uint8Array {
  const codes = new Uint8Array(mined.length);
  for (const [cell, item] of items) codes[cell] = ITEMS.indexOf(item) + 1;
  return packBits(codes, 2);
}

export function unpackCovers(size: Size, packed: Uint8Array): Cover[] {
  const covers: Cover[] = [];
  for (const code of unpackBits(packed, 3, cellCount(size))) {
    if (code >= COVERS.length) throw new RangeError("A cover is unknown.");
    covers.push(COVERS[code]);
  }
  return covers;
}

export function unpackField(
  options: Options,
  packedMines: Uint8Array,
  packedItems?: Uint8Array,
): Field {
  const cells = cellCount(options);
  const mines = unpackCells(options, packedMines);
  if (mines.length !== options.mines) throw new RangeError("Mines are amiss.");
  const items = packedItems ? unpackBits(packedItems, 2, cells) : [];
  const [suits, detectors] = [cellsWith(items, 1), cellsWith(items, 2)];
  return fieldOf({ ...sizeOf(options), mines, suits, detectors });
}

export function packCells(size: Size, cells: readonly Cell[]): Uint8Array {
  const bits = new Uint8Array(cellCount(size));
  for (const cell of cells) bits[cell] = 1;
  return packBits(bits, 1);
}

export function unpackCells(size: Size, packed: Uint8Array): Cell[] {
  return cellsWith(unpackBits(packed, 1, cellCount(size)), 1);
}

export function cellsWith(codes: ArrayLike<number>, code: number): Cell[] {
  const cells: Cell[] = [];
  for (let cell = 0; cell < codes.length; cell++) {
    if (codes[cell] === code) cells.push(cell);
  }
  return cells;
}
