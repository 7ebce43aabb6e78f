import { zValidator } from "@hono/zod-validator";
import type { MiddlewareHandler } from "hono";
import { z } from "zod";
import { nameProblem } from "../../engine/accounts/name.ts";
import { MAX_SIDE, MIN_SIDE } from "../../engine/board/grid.ts";
import type { Shape } from "../../engine/rules/levels.ts";
import type { FormState } from "../../views/parts/fields.tsx";
import type { Words } from "../../views/words/en.ts";
import { MAX_FORM_BYTES, readForm } from "./body.ts";
import { isFromOwnPage } from "./caller.ts";
import type { Ctx, Env } from "./context.ts";
import { malformed, Refused } from "./refusals.ts";

/** A refused form is shown again up to this size, which the largest board fits. */
const MAX_ECHOED_CHARACTERS = 50_000;
const SHORT_VALUE = 1000;

type Complaint = { say: (w: Words) => string; status: 400 | 413 };

/** Shows a form again, with what was typed and what is wrong with it. */
export type ShowAgain = (
  c: Ctx,
  form: Required<FormState>,
  status: 400 | 413,
) => Promise<Response>;

type Checked<Schema extends z.ZodType> = MiddlewareHandler<
  Env,
  string,
  { in: { form: z.input<Schema> }; out: { form: z.output<Schema> } }
>;

const FORM_TYPE =
  /^(application\/x-www-form-urlencoded|multipart\/form-data)\s*(;|$)/i;

/**
 * Refuses another site's post, and one that is no form. Hono's `csrf` would
 * pass the second kind unchecked.
 */
export const ownFormsOnly: MiddlewareHandler<Env> = (c, next) => {
  if (!isFromOwnPage(c)) throw new Refused(403, (w) => w.errors.crossSite);
  const type = c.req.header("Content-Type");
  if (type && !FORM_TYPE.test(type)) {
    throw malformed();
  }
  return next();
};

/** Lets through a post that is small enough and that `schema` accepts. */
export function checkedForm<Schema extends z.ZodType>(
  schema: Schema,
  showAgain: ShowAgain,
  maxBytes = MAX_FORM_BYTES,
): Checked<Schema> {
  const validate = zValidator("form", schema, (result, context) => {
    if (result.success) return undefined;
    const c = context as Ctx;
    const { w } = c.get("caller");
    const [issue] = result.error.issues;
    const field = String(issue.path[0]);
    const complaint = "params" in issue ? issue.params as Complaint : undefined;
    const sentence = complaint?.say(w) ?? w.problems.field(field);
    // After a failure, `data` holds the fields as they were posted.
    const form = formToShowAgain(w, Object(result.data), { field, sentence });
    return showAgain(c, form, complaint?.status ?? 400);
  }) as unknown as Checked<Schema>;

  return async (c, next) => {
    // Hono's validator uses this cached form, and so never reads a body past our limits.
    c.req.bodyCache.formData = await readForm(c, maxBytes);
    if (c.req.bodyCache.formData) return await validate(c, next);
    const { w } = c.get("caller");
    // An upload's limit has room for the other fields, and is no round number.
    const sentence = maxBytes > MAX_FORM_BYTES
      ? w.boards.tooLarge
      : w.errors.tooLarge(maxBytes / 1024);
    return showAgain(c, { values: {}, mistake: { field: "", sentence } }, 413);
  };
}

/** For a form in which nothing is typed, so that there is nothing to show again. */
export const showOnlyMistake: ShowAgain = (_c, { mistake }, status) => {
  throw new Refused(status, () => mistake.sentence);
};

/** Lets through a query that `schema` accepts, and names the field that it does not. */
export function checkedQuery<Schema extends z.ZodType>(
  schema: Schema,
): MiddlewareHandler<
  Env,
  string,
  { in: { query: z.input<Schema> }; out: { query: z.output<Schema> } }
> {
  return zValidator("query", schema, (result) => {
    if (result.success) return;
    const field = String(result.error.issues[0].path[0]);
    throw new Refused(400, (w) => w.problems.field(field));
  }) as unknown as ReturnType<typeof checkedQuery<Schema>>;
}

/** A form to show again, without its long values if they would swell the page. */
function formToShowAgain(
  w: Words,
  values: FormState["values"],
  { field, sentence }: Required<FormState>["mistake"],
): Required<FormState> {
  if (Object.values(values).join("").length <= MAX_ECHOED_CHARACTERS) {
    return { values, mistake: { field, sentence } };
  }
  const short = Object.entries(values).map((
    [name, value],
  ) => [name, String(value).length > SHORT_VALUE ? "" : value]);
  return {
    values: Object.fromEntries(short),
    mistake: { field, sentence: sentence + w.space + w.errors.notEchoed },
  };
}

/** Records what is wrong with a field, from within a schema's transform. */
export function complain(
  ctx: z.RefinementCtx,
  field: string,
  say: Complaint["say"],
  status: Complaint["status"] = 400,
): never {
  ctx.addIssue({ code: "custom", path: [field], params: { say, status } });
  return z.NEVER;
}

/** A field that a form may leave out, or send empty. */
export function optional<Schema extends z.ZodType>(
  schema: Schema,
): z.ZodType<z.output<Schema> | undefined> {
  return z.preprocess((v) => v === "" ? undefined : v, schema.optional());
}

export const checkbox = optional(z.enum(["on", "off"]))
  .transform((given) => given && given === "on");

export const wholeNumber = z.string().regex(/^\d{1,15}$/).transform(Number);

export function readName(ctx: z.RefinementCtx, typed = ""): string | undefined {
  const name = typed.trim();
  const problem = nameProblem(name);
  if (!problem) return name;
  complain(ctx, "name", (w) => w.problems.name[problem]);
  return undefined;
}

export const shapeFields = {
  width: z.string().optional(),
  height: z.string().optional(),
  mines: z.string().optional(),
};

export function readShape(
  ctx: z.RefinementCtx,
  typed: Partial<Record<keyof Shape, string>>,
): Shape | undefined {
  const within = (text = "", least: number, most: number): number => {
    const digits = text.normalize("NFKC").trim();
    const value = /^\d+$/.test(digits) ? Number(digits) : 0;
    return value >= least && value <= most ? value : 0;
  };
  const width = within(typed.width, MIN_SIDE, MAX_SIDE);
  const height = within(typed.height, MIN_SIDE, MAX_SIDE);
  const most = width * height - 1;
  const mines = within(typed.mines, 1, most);
  if (mines) return { width, height, mines };
  if (width && height) {
    complain(ctx, "mines", (w) => w.problems.mines(most));
  } else {
    const side = width ? "height" : "width";
    complain(ctx, side, (w) => w.problems.side(w.form[side]));
  }
  return undefined;
}
