// The place where any match is started, and where a player's own are listed.
import { Hono } from "hono";
import { z } from "zod";
import {
  MATCH_KINDS,
  MATCH_STARTS,
  type MatchKind,
} from "../../engine/matches/match.ts";
import { LEVEL_NAMES } from "../../engine/rules/levels.ts";
import { loadPlayer } from "../../store/accounts/players.ts";
import { skipIfUnreadable } from "../../store/database/record.ts";
import { loadMatchView } from "../../store/matches/kinds.ts";
import { loadMatch, matchesOf } from "../../store/matches/matches.ts";
import { TogetherPage } from "../../views/matches/together.tsx";
import type { FormState } from "../../views/parts/fields.tsx";
import { type Ctx, type Env, transact } from "../http/context.ts";
import { checkbox, checkedForm, optional, readName } from "../http/forms.ts";
import { goTo, page } from "../http/replies.tsx";
import { newGameId } from "../play/start.ts";
import { challenge } from "./challenge.ts";
import { raceOptions } from "./race.ts";
import { hostMatch, matchPath } from "./seats.ts";

const matchForm = z.object({
  kind: optional(z.enum(MATCH_KINDS)),
  name: z.string().optional(),
  level: optional(z.enum(LEVEL_NAMES)),
  start: optional(z.enum(MATCH_STARTS)),
  /** The id of an ended game, whose board is to be raced. */
  game: optional(z.string()),
  /** The form has no field for a name, so the player is asked if none is known. */
  ask: checkbox,
}).transform((form, ctx) => ({
  ...form,
  name: form.name === undefined ? undefined : readName(ctx, form.name),
}));

function kindNamed(typed: unknown): MatchKind {
  return MATCH_KINDS.find((kind) => kind === typed) ?? "race";
}

async function showTogether(
  c: Ctx,
  form: FormState,
  status?: 400 | 413,
): Promise<Response> {
  const visitor = c.get("caller");
  const { player, settings } = visitor;
  const { name, matches } = await transact(c, async (tx) => {
    const [{ name }, stored] = await Promise.all([
      loadPlayer(tx, player),
      matchesOf(tx, player),
    ]);
    const views = await Promise.all(
      stored.map((each) =>
        loadMatchView(tx, each, player).catch(skipIfUnreadable)
      ),
    );
    return { name, matches: views.filter((view) => view !== undefined) };
  });
  const values = { name, level: settings.level, ...form.values };
  return page(
    c,
    <TogetherPage
      visitor={visitor}
      kind={kindNamed(form.values.kind)}
      form={{ ...form, values }}
      matches={matches}
    />,
    status,
  );
}

export const togetherRoutes = new Hono<Env>()
  .get("/", (c) => showTogether(c, { values: c.req.query() }))
  .post("/", checkedForm(matchForm, showTogether), async (c) => {
    const { ask, ...form } = c.req.valid("form");
    const { player, w } = c.get("caller");
    const { kind = "race", level = "beginner", start = "together", game } =
      form;
    const name = form.name ??
      (await transact(c, (tx) => loadPlayer(tx, player))).name;
    if (name === undefined) {
      if (ask) {
        const query = game ? `?${new URLSearchParams({ game })}` : "";
        return goTo(c, c.req.path + query);
      }
      const mistake = { field: "name", sentence: w.problems.name.empty };
      return showTogether(c, { values: form, mistake }, 400);
    }
    const id = newGameId();
    const made = await transact(c, async (tx) => {
      // It is there if a commit that reported failure was applied.
      if (await loadMatch(tx, id)) return id;
      if (game) return await challenge(c, tx, { id, gameId: game, name });
      const options = raceOptions(level);
      await hostMatch(c, tx, { id, kind, start, options }, name);
      return id;
    });
    return goTo(c, matchPath(c, made));
  });
