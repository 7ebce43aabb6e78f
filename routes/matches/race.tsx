import { Hono } from "hono";
import { type Race, racerOf } from "../../engine/matches/race.ts";
import { seeRace } from "../../engine/matches/standings.ts";
import { loadPlayer } from "../../store/accounts/players.ts";
import type { Transaction } from "../../store/database/transaction.ts";
import { loadGame } from "../../store/games/games.ts";
import { loadProgress } from "../../store/matches/races.ts";
import {
  type RaceFacts,
  RacePage,
  RacePageChanges,
  racePath,
  stageOf,
  StandingsPage,
} from "../../views/matches/race.tsx";
import type { FormState } from "../../views/parts/fields.tsx";
import { type Ctx, type Env, transact } from "../http/context.ts";
import { goTo, isHtmx, page, send } from "../http/replies.tsx";
import { isRematchOpen, openRematch } from "./rematch.ts";
import { enterRace, mayStart, raceOrNotFound, takeSeat } from "./seats.ts";

async function factsOf(
  c: Ctx,
  tx: Transaction,
  race: Race,
): Promise<RaceFacts> {
  const { player, origin } = c.get("caller");
  const view = seeRace(race, await loadProgress(tx, race.id), player, tx.now);
  const hasBegun = view.rows.some((row) => row.isOwn && row.hasBegun);
  return {
    race: view,
    link: `${origin}/races/${race.id}`,
    ownGame: hasBegun ? racerOf(race, player)?.game : undefined,
    mayStart: await mayStart(c, tx, race),
  };
}

/**
 * The address to send a racer on to: their game once the race has started, or
 * its rematch. A GET does this, since a page without script can only reload
 * itself.
 */
async function redirectForRacer(
  c: Ctx,
  tx: Transaction,
  race: Race,
): Promise<string | undefined> {
  const { player } = c.get("caller");
  const racer = racerOf(race, player);
  if (!racer) return undefined;
  const rematch = await openRematch(tx, race, player);
  if (rematch) {
    await takeSeat(c, tx, rematch, { name: racer.name });
    return `/races/${rematch.id}`;
  }
  if (race.startsAt === undefined) return undefined;
  // A page that waited for the start says so, as another tab may have made the game.
  const hasWaited = c.req.query("waited") === "on";
  if (!hasWaited && await loadGame(tx, racer.game)) return undefined;
  return await enterRace(c, tx, race);
}

export async function showRace(
  c: Ctx,
  form?: FormState,
  status?: 400 | 413,
): Promise<Response> {
  const visitor = c.get("caller");
  const shown = await transact(c, async (tx) => {
    const race = await raceOrNotFound(tx, c.req.param("id"));
    const due = await redirectForRacer(c, tx, race);
    if (due) return due;
    const { name } = await loadPlayer(tx, visitor.player);
    return {
      ...await factsOf(c, tx, race),
      form: form ?? { values: { name } },
    };
  });
  if (typeof shown === "string") return goTo(c, shown);
  return page(c, <RacePage visitor={visitor} {...shown} />, status);
}

export const raceRoutes = new Hono<Env>()
  .get("/races/:id", (c) => showRace(c))
  .get("/races/:id/standings", async (c) => {
    const visitor = c.get("caller");
    const facts = await transact(
      c,
      async (tx) => factsOf(c, tx, await raceOrNotFound(tx, c.req.param("id"))),
    );
    if (!isHtmx(c)) {
      return page(c, <StandingsPage visitor={visitor} {...facts} />);
    }
    const stage = c.req.query("stage");
    const isStale = stage !== undefined && stage !== stageOf(facts);
    return isStale || (stage && await isRematchOpen(c, facts.race))
      ? goTo(c, racePath(facts.race.id, !stage?.match(/^(running|ended)/)))
      : send(c, <RacePageChanges w={visitor.w} race={facts.race} />);
  });
