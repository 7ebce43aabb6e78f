// The fields of `POST /games` that say which game is wanted.
import { z } from "zod";
import { gridOf } from "../../engine/board/grid.ts";
import type { Layout } from "../../engine/board/layout.ts";
import { readBoard } from "../../engine/formats/read.ts";
import { PUZZLE_REQUESTS } from "../../engine/learn/puzzles/next.ts";
import { recordedStart } from "../../engine/replays/recorded.ts";
import type { Options, Variant } from "../../engine/rules/game.ts";
import { type Lesson, LESSON_NAMES } from "../../engine/rules/source.ts";
import {
  classicOptions,
  importedOptions,
  scoredOptions,
} from "../../engine/variants/options.ts";
import {
  currentVariant,
  variantName,
  VARIANTS,
} from "../../engine/variants/variants.ts";
import {
  checkbox,
  complain,
  optional,
  readName,
  readShape,
  shapeFields,
  wholeNumber,
} from "../http/forms.ts";
import { CHOICES } from "../http/settings-cookie.ts";
import {
  complainOfBoard,
  hasFileAndText,
  importedBytes,
  importFields,
} from "./import-fields.ts";
import {
  checkGrid,
  dealFields,
  gridField,
  readDeal,
  wantsFair,
} from "./classic-choices.ts";

export type Setup = { options: Options; layout?: Layout };

/** A game that can be set up at once, or one that has to be looked up or dealt. */
export type Wanted =
  | Setup
  | { retry: string; move?: number }
  | { lesson: Lesson }
  | { drill: string; again?: boolean };

const STARTABLE = VARIANTS.filter(({ boards, scored }) =>
  boards === "any" || scored
).map(
  variantName,
);

export const setupFields = z.object({
  mode: optional(z.enum(STARTABLE)),
  level: optional(CHOICES.level),
  ...shapeFields,
  chain: checkbox,
  grid: gridField,
  ...dealFields.shape,
  name: z.string().optional(),
  limit: optional(z.enum(["70", "none"])),
  ...importFields.shape,
  /** The id of an ended game whose board is to be played again. */
  retry: optional(z.string()),
  /** After how many of that game's moves. */
  move: optional(wholeNumber),
  lesson: optional(z.enum(LESSON_NAMES)),
  puzzle: optional(z.enum(PUZZLE_REQUESTS)),
  /** The id of the lost game that left a drill. */
  drill: optional(z.string()),
  /** The drill is wanted even if it has been solved or dropped since. */
  again: checkbox,
});
type Fields = z.infer<typeof setupFields>;

export async function readWanted(
  form: Fields,
  ctx: z.RefinementCtx,
): Promise<Wanted | undefined> {
  const { retry, move, lesson, drill, again, puzzle } = form;
  if (retry !== undefined || lesson || drill || puzzle) {
    if (wantsFair(form)) return complain(ctx, "fair", (w) => w.fair.onlyDealt);
    if (form.grid && form.grid !== "square") {
      const why = lesson || puzzle ? "onlyClassic" : "setByBoard";
      return complain(ctx, "grid", (w) => w.grids[why]);
    }
  }
  if (retry !== undefined) return { retry, move };
  if (move !== undefined) {
    complain(ctx, "move", (w) => w.problems.moveAlone);
    return undefined;
  }
  if (lesson) return { lesson };
  return drill ? { drill, again } : await readSetup(form, ctx);
}

async function readSetup(
  form: Fields,
  ctx: z.RefinementCtx,
): Promise<Setup | undefined> {
  if (hasFileAndText(form)) return complain(ctx, "file", (w) => w.boards.both);
  const imported = await importedBytes(form);
  const variant = currentVariant(form.mode ?? "classic");
  if (variant.boards === "own" && imported) {
    return complain(ctx, "mode", (w) => w.expedition.ownBoards);
  }
  if (wantsFair(form) && (imported || variant.scored)) {
    return complain(ctx, "fair", (w) => w.fair.onlyDealt);
  }
  const chosen = variant.scored ? readScored(form, ctx, variant) : readClassic(
    imported ? { ...form, level: "beginner", grid: "square" } : form,
    ctx,
    variant,
  );
  if (!chosen) return undefined;
  if (!imported) return { options: chosen };

  const read = readBoard(imported.bytes, {
    items: variant.verbs.has("detect"),
  });
  if ("problem" in read) {
    return complainOfBoard(ctx, imported.field, read.problem);
  }
  const { layout, start = recordedStart(imported.bytes) } = read;
  if (form.grid && form.grid !== gridOf(layout)) {
    return complain(ctx, "grid", (w) => w.grids.setByBoard);
  }
  if (variant.scored && gridOf(layout) !== "square") {
    return complain(ctx, "mode", (w) => w.grids.onlyClassic);
  }
  return { options: importedOptions(chosen, layout, start), layout };
}

function readScored(
  form: Fields,
  ctx: z.RefinementCtx,
  variant: Variant,
): Options | undefined {
  if (form.grid && form.grid !== "square") {
    return complain(ctx, "grid", (w) => w.grids.onlyClassic);
  }
  const name = readName(ctx, form.name);
  if (name === undefined) return undefined;
  return scoredOptions(variant, name, form.limit !== "none");
}

function readClassic(
  form: Fields,
  ctx: z.RefinementCtx,
  variant: Variant,
): Options | undefined {
  const { level = "beginner", chain, grid } = form;
  const board = level === "custom" ? readShape(ctx, form) : level;
  const deal = board && readDeal(ctx, form);
  if (!deal) return undefined;
  const options = { ...classicOptions(board, { chain, deal, grid }), variant };
  return checkGrid(ctx, options) ? options : undefined;
}
