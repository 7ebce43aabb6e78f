import { expect, test } from "vitest";
import { GRIDS } from "../../../engine/board/adjacency.ts";
import { allCells, neighbours } from "../../../engine/board/grid.ts";
import { touch } from "./touch.ts";

test.each(GRIDS)(
  "a cell's neighbours are the cells that touch it: %s",
  (grid) => {
    for (const [width, height] of [[4, 4], [5, 4], [4, 7], [9, 9]]) {
      const size = { width, height, grid };
      const cells = allCells(size);
      expect(cells.map((cell) => neighbours(size, cell).sort((a, b) => a - b)))
        .toEqual(cells.map((a) => cells.filter((b) => touch(size, a, b))));
    }
  },
);
