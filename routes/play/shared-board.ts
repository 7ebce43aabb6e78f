import type { SharedBoard } from "../../engine/board/layout.ts";
import { dealShared } from "../../engine/rules/deal.ts";
import type { Options } from "../../engine/rules/game.ts";
import { postBudget } from "../../engine/solver/budget.ts";
import type { Ctx } from "../http/context.ts";
import { Refused } from "../http/refusals.ts";
import { inSlices } from "../http/slow-work.ts";

/** Deals a board that several are to play, or says that none was found. */
export async function dealSharedBoard(
  c: Ctx,
  options: Options,
): Promise<SharedBoard> {
  const { random } = c.get("services");
  const board = await inSlices(c, dealShared(options, random, postBudget()));
  if (!board) throw new Refused(503, (w) => w.race.notDealt);
  return board;
}

/** Whether a trial deal with these options succeeds within a post's budget. */
export async function canBeDealt(c: Ctx, options: Options): Promise<boolean> {
  const { random } = c.get("services");
  return !!await inSlices(c, dealShared(options, random, postBudget()));
}
