// The fields that choose a classic game's grid, and what it does about guessing.
import { z } from "zod";
import { GEOMETRY, GRIDS } from "../../engine/board/adjacency.ts";
import { fitsGrid, gridOf, type Size } from "../../engine/board/grid.ts";
import { type Deal, PLAIN_DEALS } from "../../engine/rules/source.ts";
import { DIFFICULTIES } from "../../engine/solver/clear.ts";
import { checkbox, complain, optional } from "../http/forms.ts";

export const gridField = optional(z.enum(GRIDS));

export const dealFields = z.object({
  no_guess: checkbox,
  fair: checkbox,
  /** The same two as one choice of three, for a form's radio buttons. */
  deal: optional(z.enum(PLAIN_DEALS)),
  difficulty: optional(z.enum(DIFFICULTIES)),
});
type DealFields = z.infer<typeof dealFields>;

export function wantsFair({ fair, deal }: DealFields): boolean {
  return fair || deal === "fair";
}

export function readDeal(
  ctx: z.RefinementCtx,
  form: DealFields,
): Deal | undefined {
  const isNoGuess = form.no_guess || form.deal === "no-guess";
  const noGuess = form.difficulty ?? (isNoGuess ? "no-guess" : undefined);
  if (!wantsFair(form)) return noGuess ?? "random";
  if (!noGuess) return "fair";
  complain(ctx, "fair", (w) => w.fair.notBoth);
  return undefined;
}

/** Whether a board is large enough for its grid. If not, the form is told so. */
export function checkGrid(ctx: z.RefinementCtx, size: Size): boolean {
  if (fitsGrid(size)) return true;
  const { leastSide } = GEOMETRY[gridOf(size)];
  const side = size.width < size.height ? "width" : "height";
  complain(ctx, side, (w) => w.grids.tooSmall(leastSide));
  return false;
}
