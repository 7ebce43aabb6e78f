// A match's own page: its invitation, its lobby and its results.
import { Hono } from "hono";
import { type Match, seatOf } from "../../engine/matches/match.ts";
import { loadPlayer } from "../../store/accounts/players.ts";
import type { Transaction } from "../../store/database/transaction.ts";
import { loadMatchView } from "../../store/matches/kinds.ts";
import type { MatchFacts } from "../../views/matches/kind-view.ts";
import {
  MatchPage,
  MatchPageChanges,
  pathAfterWaiting,
  stageOf,
  StandingsPage,
} from "../../views/matches/match-page.tsx";
import type { FormState } from "../../views/parts/fields.tsx";
import { type Ctx, type Env, transact } from "../http/context.ts";
import { goTo, isHtmx, page, send } from "../http/replies.tsx";
import { rulesOf } from "./kinds.ts";
import { isRematchOpen, openRematch } from "./rematch.ts";
import { matchOrNotFound, matchPath, pathFromSeat, takeSeat } from "./seats.ts";

async function factsOf(
  c: Ctx,
  tx: Transaction,
  match: Match,
): Promise<MatchFacts> {
  return {
    match: await loadMatchView(tx, match, c.get("caller").player),
    path: matchPath(c, match.id),
    mayStart: await rulesOf(match).mayStart(c, tx, match),
  };
}

/**
 * The address to send a seated player on to: their game once the match has
 * started, or its rematch. A GET does this, since a page without script can
 * only reload itself.
 */
async function onwardPath(
  c: Ctx,
  tx: Transaction,
  match: Match,
): Promise<string | undefined> {
  const { player } = c.get("caller");
  const seat = seatOf(match, player);
  if (!seat) return undefined;
  const rematch = await openRematch(tx, match, player);
  if (rematch) {
    return pathFromSeat(
      c,
      tx,
      await takeSeat(c, tx, rematch, { name: seat.name }),
    );
  }
  if (match.startsAt === undefined) return undefined;
  // A page that waited for the start says so, as another tab may have made the game.
  const hasWaited = c.req.query("waited") === "on";
  const rules = rulesOf(match);
  if (!hasWaited && !await rules.waitsFor(tx, match, player)) return undefined;
  return await rules.enter(c, tx, match);
}

export async function showMatch(
  c: Ctx,
  form?: FormState,
  status?: 400 | 413,
): Promise<Response> {
  const visitor = c.get("caller");
  const shown = await transact(c, async (tx) => {
    const match = await matchOrNotFound(tx, c.req.param("id"));
    const onward = await onwardPath(c, tx, match);
    if (onward) return onward;
    const { name } = await loadPlayer(tx, visitor.player);
    return {
      ...await factsOf(c, tx, match),
      form: form ?? { values: { name } },
    };
  });
  if (typeof shown === "string") return goTo(c, shown);
  return page(c, <MatchPage visitor={visitor} {...shown} />, status);
}

export const matchPageRoutes = new Hono<Env>()
  .get("/:id", (c) => showMatch(c))
  .get("/:id/standings", async (c) => {
    const visitor = c.get("caller");
    const facts = await transact(
      c,
      async (tx) =>
        factsOf(c, tx, await matchOrNotFound(tx, c.req.param("id"))),
    );
    if (!isHtmx(c)) {
      return page(c, <StandingsPage visitor={visitor} {...facts} />);
    }
    const stage = c.req.query("stage");
    const isStale = stage !== undefined && stage !== stageOf(facts);
    const hasWaited = !stage?.match(/^(running|ended)/);
    return isStale || (stage && await isRematchOpen(c, facts.match))
      ? goTo(c, hasWaited ? pathAfterWaiting(facts.path) : facts.path)
      : send(c, <MatchPageChanges visitor={visitor} {...facts} />);
  });
