import { Hono } from "hono";
import type { Cell } from "../../engine/board/grid.ts";
import { fitsMbf, writeMbf } from "../../engine/formats/mbf.ts";
import { writeText } from "../../engine/formats/text.ts";
import { firstOpened } from "../../engine/replays/replay.ts";
import { isNoGuess, startCellOf } from "../../engine/rules/source.ts";
import { skipIfUnreadable } from "../../store/database/record.ts";
import type { SavedGame } from "../../store/games/game-record.ts";
import { type Ctx, type Env, transact } from "../http/context.ts";
import { Refused } from "../http/refusals.ts";
import { endedGame } from "./access.ts";
import { movesOf } from "./stored-moves.ts";

export const downloadRoutes = new Hono<Env>()
  .get("/games/:id/board.txt", async (c) => {
    const { saved, layout } = await transact(c, (tx) => endedGame(c, tx));
    nameDownload(c, saved, "txt");
    return c.text(writeText(layout, await startCell(c, saved)));
  })
  .get("/games/:id/board.mbf", async (c) => {
    const { saved, layout } = await transact(c, (tx) => endedGame(c, tx));
    if (!fitsMbf(layout)) throw new Refused(409, (w) => w.grids.noMbf);
    nameDownload(c, saved, "mbf");
    return c.body(writeMbf(layout), 200, {
      "Content-Type": "application/octet-stream",
    });
  });

function nameDownload(c: Ctx, { id }: SavedGame, ending: string): void {
  const file = `minesweeper-${id}.${ending}`;
  c.header("Content-Disposition", `attachment; filename="${file}"`);
}

/** A no-guess board needs no guess only from the cell that it was dealt around. */
async function startCell(c: Ctx, saved: SavedGame): Promise<Cell | undefined> {
  const start = startCellOf(saved.game.options);
  if (start !== undefined || !isNoGuess(saved.game.options)) return start;
  const moves = await movesOf(c, saved).catch(skipIfUnreadable);
  return moves && firstOpened(saved.game, moves);
}
