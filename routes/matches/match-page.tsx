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
import {
  openStream,
  type Push,
  STANDINGS_GAP_MS,
  wantsStream,
} from "../http/streams.ts";
import { rulesOf } from "./kinds.ts";
import {
  currentRematch,
  rematchToFollow,
  shouldFollowRematch,
} from "./rematch.ts";
import {
  matchOrNotFound,
  matchPath,
  pathAfterJoining,
  takeSeat,
} from "./seats.ts";

async function factsOf(
  c: Ctx,
  tx: Transaction,
  match: Match,
): Promise<MatchFacts> {
  const { player } = c.get("caller");
  const rules = rulesOf(match);
  const rematch = seatOf(match, player)
    ? undefined
    : await currentRematch(tx, match);
  rules.noteSeen?.(c, tx, match);
  return {
    match: await loadMatchView(tx, match, player),
    path: matchPath(c, match.id),
    mayStart: await rules.mayStart(c, tx, match),
    hasLeft: match.seats.some((seat) => seat.player === player && seat.hasLeft),
    wasRemoved: rules.wasRemoved?.(c, match),
    rematchPath: rematch && matchPath(c, rematch.id),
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
  const rematch = await rematchToFollow(tx, match, player);
  if (rematch) {
    return pathAfterJoining(
      c,
      tx,
      await takeSeat(c, tx, rematch, { name: seat.name }),
    );
  }
  if (match.startsAt === undefined) return undefined;
  // A page that waited for the start says so, as another tab may have made the game.
  const hasWaited = c.req.query("waited") === "on";
  const rules = rulesOf(match);
  if (!hasWaited && !await rules.hasStartedWithout(tx, match, player)) {
    return undefined;
  }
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

function isStale(c: Ctx, facts: MatchFacts): boolean {
  const stage = c.req.query("stage");
  return stage !== undefined && stage !== stageOf(facts);
}

/**
 * A page whose forms have changed must reload. Only its poll can redirect it.
 */
async function pushTo(c: Ctx, tx: Transaction, id: string): Promise<Push> {
  const facts = await factsOf(c, tx, await matchOrNotFound(tx, id));
  const isFollowing = facts.match.own && facts.match.next;
  if (isFollowing || isStale(c, facts)) return "poll";
  return { html: <MatchPageChanges visitor={c.get("caller")} {...facts} /> };
}

export const matchPageRoutes = new Hono<Env>()
  .get("/:id", (c) => showMatch(c))
  .get("/:id/events", async (c) => {
    const { id } = await transact(
      c,
      (tx) => matchOrNotFound(tx, c.req.param("id")),
    );
    if (!wantsStream(c)) return goTo(c, matchPath(c, id));
    return openStream(c, {
      topic: id,
      gapMs: STANDINGS_GAP_MS,
      draw: (tx) => pushTo(c, tx, id),
    });
  })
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
    const hasWaited = !stage?.match(/^(running|ended)/);
    return isStale(c, facts) ||
        (stage && await shouldFollowRematch(c, facts.match))
      ? goTo(c, hasWaited ? pathAfterWaiting(facts.path) : facts.path)
      : send(c, <MatchPageChanges visitor={visitor} {...facts} />);
  });
