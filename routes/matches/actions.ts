// What a player can do in a match.
import { Hono } from "hono";
import { z } from "zod";
import {
  type Match,
  phaseOf,
  type Seat,
  seatOf,
} from "../../engine/matches/match.ts";
import { LEVEL_NAMES } from "../../engine/rules/levels.ts";
import { loadPlayer } from "../../store/accounts/players.ts";
import type { Transaction } from "../../store/database/transaction.ts";
import { loadMatch, writeMatch } from "../../store/matches/matches.ts";
import { matchWords } from "../../views/matches/kinds.ts";
import { type Ctx, type Env, transact } from "../http/context.ts";
import { checkbox, checkedForm, optional, readName } from "../http/forms.ts";
import { Refused } from "../http/refusals.ts";
import { goTo } from "../http/replies.tsx";
import { gameId } from "../play/access.ts";
import { newGameId } from "../play/start.ts";
import { rulesOf } from "./kinds.ts";
import { showMatch } from "./match-page.tsx";
import { currentRematch, followRematches } from "./rematch.ts";
import {
  hostMatch,
  matchOrNotFound,
  matchPath,
  pathAfterJoining,
  takeSeat,
} from "./seats.ts";

const ACTIONS = [
  "join",
  "start",
  "leave",
  "rematch",
  "remove",
  "rival",
  "close",
];

const joinForm = z.object({ name: z.string().optional() })
  .transform((form, ctx) => ({
    name: form.name === undefined ? undefined : readName(ctx, form.name),
  }));
const leaveForm = z.object({
  /** Leads to the match's page, where one press undoes it, and not to the front page. */
  stay: checkbox,
});
const startForm = z.object({ level: optional(z.enum(LEVEL_NAMES)) });

/**
 * Changes a match, then redirects to the path that `change` returns, or else
 * back to the match.
 */
export async function changeMatch(
  c: Ctx,
  change: (tx: Transaction, match: Match) => Promise<string | undefined>,
): Promise<Response> {
  const id = c.req.param("id") ?? "";
  const to = await transact(
    c,
    async (tx) => change(tx, await matchOrNotFound(tx, id)),
    // Queued with the moves of a shared game, which has the same id, to avoid
    // conflicts.
    id,
  );
  return goTo(c, to ?? matchPath(c, id));
}

function ownSeat(c: Ctx, match: Match): Seat {
  const seat = seatOf(match, c.get("caller").player);
  if (!seat) throw new Refused(409, (w) => matchWords(w, match).notSeated);
  return seat;
}

export const actionRoutes = new Hono<Env>()
  .on(
    "GET",
    ACTIONS.map((action) => `/:id/${action}`),
    (c) => goTo(c, matchPath(c, gameId(c.req.param("id")))),
  )
  .post(
    "/:id/join",
    checkedForm(joinForm, showMatch),
    (c) =>
      changeMatch(c, async (tx, match) => {
        const { player } = c.get("caller");
        const name = c.req.valid("form").name ??
          (await loadPlayer(tx, player)).name;
        if (name === undefined && !seatOf(match, player)) {
          throw new Refused(400, (w) => w.problems.name.empty);
        }
        // The form may be on a page that was left open while the others went on.
        const rematch = seatOf(match, player)
          ? undefined
          : await currentRematch(tx, match);
        const wanted = rematch ? await matchOrNotFound(tx, rematch.id) : match;
        const joined = await takeSeat(c, tx, wanted, { name });
        return await rulesOf(match).enter(c, tx, joined) ??
          matchPath(c, joined.id);
      }),
  )
  .post(
    "/:id/start",
    checkedForm(startForm, showMatch),
    (c) =>
      changeMatch(c, async (tx, match) => {
        ownSeat(c, match);
        const [phase, rules] = [phaseOf(match, tx.now), rulesOf(match)];
        if (phase === "ended") {
          throw new Refused(409, (w) => matchWords(w, match).ended);
        }
        if (phase !== "lobby") return rules.enter(c, tx, match);
        await rules.start?.(c, tx, match, c.req.valid("form").level);
        return undefined;
      }),
  )
  .post("/:id/leave", checkedForm(leaveForm, showMatch), async (c) => {
    const id = gameId(c.req.param("id"));
    await transact(c, async (tx) => {
      const match = await loadMatch(tx, id);
      if (match) await rulesOf(match).leave(c, tx, match);
    });
    return goTo(c, c.req.valid("form").stay ? matchPath(c, id) : "/");
  })
  .post("/:id/rematch", (c) => {
    const id = newGameId();
    return changeMatch(c, async (tx, match) => {
      const { name } = ownSeat(c, match);
      if (phaseOf(match, tx.now) !== "ended") {
        throw new Refused(409, (w) => matchWords(w, match).notEnded);
      }
      const followed = await followRematches(c, tx, match);
      if (followed) return pathAfterJoining(c, tx, followed);
      const { kind, start, computer } = match;
      const options = rulesOf(match).rematchOptions(match);
      const plan = { id, kind, start, options, computer, previous: match.id };
      writeMatch(tx, { ...match, next: id }, match);
      return pathAfterJoining(c, tx, await hostMatch(c, tx, plan, name));
    });
  });
