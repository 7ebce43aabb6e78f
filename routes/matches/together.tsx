// The place where any match is started, and where a player's own are listed.
import { Hono } from "hono";
import { z } from "zod";
import {
  MATCH_KINDS,
  MATCH_STARTS,
  type MatchKind,
} from "../../engine/matches/match.ts";
import { RIVALS } from "../../engine/matches/rival.ts";
import { LEVEL_NAMES } from "../../engine/rules/levels.ts";
import { COMPUTER_LEVELS } from "../../engine/variants/duel/constants.ts";
import { classicOptions } from "../../engine/variants/options.ts";
import { loadPlayer } from "../../store/accounts/players.ts";
import { clubsOf } from "../../store/clubs/clubs.ts";
import { loadOwnMatches } from "../../store/matches/kinds.ts";
import { loadMatch } from "../../store/matches/matches.ts";
import { ComputerPage } from "../../views/matches/computer.tsx";
import { TogetherPage } from "../../views/matches/together.tsx";
import type { FormState } from "../../views/parts/fields.tsx";
import { listMatchInClub } from "../clubs/matches.ts";
import { type Ctx, type Env, transact } from "../http/context.ts";
import {
  checkbox,
  checkedForm,
  complain,
  optional,
  readName,
  readShape,
  shapeFields,
} from "../http/forms.ts";
import { goTo, page } from "../http/replies.tsx";
import { checkGrid, gridField } from "../play/classic-choices.ts";
import { newGameId } from "../play/start.ts";
import { challenge } from "./challenge.ts";
import { rulesOf } from "./kinds.ts";
import { hostMatch, matchPath, pathAfterJoining } from "./seats.ts";

const matchForm = z.object({
  kind: optional(z.enum(MATCH_KINDS)),
  name: z.string().optional(),
  level: optional(z.enum([...LEVEL_NAMES, "custom"])),
  ...shapeFields,
  no_guess: checkbox,
  grid: gridField,
  opponent: optional(z.enum(["friend", ...COMPUTER_LEVELS])),
  rival: optional(z.enum(RIVALS)),
  start: optional(z.enum(MATCH_STARTS)),
  /** The id of an ended game, whose board is to be raced. */
  game: optional(z.string()),
  /** The link of the club on whose page it is started. */
  club: optional(z.string()),
  /** The form has no field for a name, so the player is asked if none is known. */
  ask: checkbox,
}).transform((form, ctx) => {
  const { kind = "race", level = "beginner" } = form;
  const name = form.name === undefined ? undefined : readName(ctx, form.name);
  const { boards, allowsGrids, computerField } = rulesOf({ kind });
  if (level === "custom" && boards !== "any") {
    return complain(ctx, "level", (w) => w.problems.field("level"));
  }
  const board = level === "custom" ? readShape(ctx, form) : level;
  if (!board) return z.NEVER;
  const { grid = "square" } = form;
  if (grid !== "square" && !allowsGrids) {
    return complain(ctx, "grid", (w) => w.grids.onlyClassic);
  }
  const deal = boards === "any" && form.no_guess === false
    ? "random"
    : "no-guess";
  const opponent = computerField && form[computerField];
  const computer = opponent === "friend" ? undefined : opponent;
  const options = classicOptions(board, { deal, grid });
  if (!checkGrid(ctx, options)) return z.NEVER;
  return { ...form, kind, name, computer, options };
});

function kindToShow(c: Ctx, { kind, game }: FormState["values"]): MatchKind {
  const isRace = game || c.req.method === "POST" || c.req.path === "/races";
  return MATCH_KINDS.find((each) => each === kind) ??
    (isRace ? "race" : MATCH_KINDS[0]);
}

async function showTogether(
  c: Ctx,
  form: FormState,
  status?: 400 | 413,
): Promise<Response> {
  const visitor = c.get("caller");
  const { player, settings: { level, width, height, mines } } = visitor;
  const [{ name }, matches] = await transact(
    c,
    (tx) => Promise.all([loadPlayer(tx, player), loadOwnMatches(tx, player)]),
  );
  const clubs = await transact(c, (tx) => clubsOf(tx, player));
  const values = { name, level, width, height, mines, ...form.values };
  return page(
    c,
    <TogetherPage
      visitor={visitor}
      kind={kindToShow(c, form.values)}
      form={{ ...form, values }}
      matches={matches}
      clubs={clubs}
    />,
    status,
  );
}

export const togetherRoutes = new Hono<Env>()
  .get("/", (c) => showTogether(c, { values: c.req.query() }))
  .get("/computer", (c) => page(c, <ComputerPage visitor={c.get("caller")} />))
  .post("/", checkedForm(matchForm, showTogether), async (c) => {
    const { ask, ...form } = c.req.valid("form");
    const { player, w } = c.get("caller");
    const { kind, options, computer, start = "together", game } = form;
    const name = form.name ??
      (await transact(c, (tx) => loadPlayer(tx, player))).name;
    // The computer needs no name to know its opponent by.
    if (name === undefined && (!computer || game)) {
      if (ask) {
        const query = game ? `?${new URLSearchParams({ game })}` : "";
        return goTo(c, c.req.path + query);
      }
      const mistake = { field: "name", sentence: w.problems.name.empty };
      return showTogether(c, { values: form, mistake }, 400);
    }
    const id = newGameId();
    return goTo(
      c,
      await transact(c, async (tx) => {
        // It is there if a commit that reported failure was applied.
        const made = await loadMatch(tx, id);
        if (!made && game && name) {
          return matchPath(
            c,
            await challenge(c, tx, { id, gameId: game, name }),
          );
        }
        if (!made && form.club) {
          await listMatchInClub(c, tx, { link: form.club, match: id });
        }
        const plan = { id, kind, start, options, computer };
        return pathAfterJoining(
          c,
          tx,
          made ?? await hostMatch(c, tx, plan, name),
        );
      }),
    );
  });
