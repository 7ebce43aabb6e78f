import { Hono } from "hono";
import { z } from "zod";
import { LEVEL_NAMES } from "../../engine/rules/options.ts";
import {
  HOST_AWAY_MS,
  phaseOf,
  type Race,
  raceBoard,
  type Racer,
  racerOf,
  started,
  withRacers,
} from "../../engine/scoring/race.ts";
import { seeRace } from "../../engine/scoring/standings.ts";
import { loadGame } from "../../store/games/games.ts";
import {
  hostSeenAt,
  loadProgress,
  loadRace,
  noteHostSeen,
  writeRace,
} from "../../store/games/races.ts";
import { Transaction } from "../../store/kv/transaction.ts";
import { loadPlayer } from "../../store/players/players.ts";
import {
  type RaceFacts,
  RacePage,
  RacePageChanges,
  stageOf,
  StandingsPage,
} from "../../views/pages/race.tsx";
import type { FormState } from "../../views/parts/fields.tsx";
import { gameId } from "../game/access.ts";
import {
  dealtFor,
  enterRace,
  isRematchOpen,
  knownRace,
  openRematch,
  seated,
} from "../game/racing.ts";
import { newGameId } from "../game/start.ts";
import { type Ctx, type Env, transact } from "../http/context.ts";
import { checkedForm, optional, readName } from "../http/forms.ts";
import { Refused } from "../http/refusals.ts";
import { goTo, isHtmx, page, send } from "../http/replies.tsx";
import { hostRace, raceOptions } from "./new-race.tsx";

/** A waiting host is noted no more often than this. */
const HOST_NOTED_MS = HOST_AWAY_MS / 4;

const joinForm = z.object({ name: z.string().optional() })
  .transform((form, ctx) => ({
    name: form.name === undefined ? undefined : readName(ctx, form.name),
  }));
const startForm = z.object({ level: optional(z.enum(LEVEL_NAMES)) });

/** Whether the caller may start a race: they host it, or its host is away. */
async function mayStart(c: Ctx, tx: Transaction, race: Race): Promise<boolean> {
  const racer = racerOf(race, c.get("caller").player);
  if (!racer || phaseOf(race, tx.now) !== "lobby") return false;
  const awayMs = tx.now - await hostSeenAt(tx, race);
  if (racer !== race.racers[0]) return awayMs >= HOST_AWAY_MS;
  if (awayMs >= HOST_NOTED_MS) noteHostSeen(tx, race);
  return true;
}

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
 * Where a racer is due: in their game once a race has started without them, or
 * in its rematch. Looking at the race is what takes them there, as it is all
 * that a page without script can do by itself.
 */
async function whereDue(
  c: Ctx,
  tx: Transaction,
  race: Race,
): Promise<string | undefined> {
  const { player } = c.get("caller");
  const racer = racerOf(race, player);
  if (!racer) return undefined;
  const rematch = await openRematch(tx, race.next, player);
  if (rematch) {
    await seated(c, tx, rematch, { name: racer.name });
    return `/races/${rematch.id}`;
  }
  if (race.startsAt === undefined || await loadGame(tx, racer.game)) return;
  return await toOwnGame(c, tx, race);
}

async function showRace(
  c: Ctx,
  form?: FormState,
  status?: 400 | 413,
): Promise<Response> {
  const visitor = c.get("caller");
  const shown = await transact(c, async (tx) => {
    const race = await knownRace(tx, c.req.param("id"));
    const due = await whereDue(c, tx, race);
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

/** Changes a race, and leads to the address that this gives, or else back to the race. */
async function changeRace(
  c: Ctx,
  change: (tx: Transaction, race: Race) => Promise<string | undefined>,
): Promise<Response> {
  const id = c.req.param("id");
  const to = await transact(
    c,
    async (tx) => change(tx, await knownRace(tx, id)),
  );
  return goTo(c, to ?? `/races/${id}`);
}

async function toOwnGame(
  c: Ctx,
  tx: Transaction,
  race: Race,
): Promise<string | undefined> {
  const game = await enterRace(c, tx, race);
  return game && `/games/${game}`;
}

function ownSeat(c: Ctx, race: Race): Racer {
  const racer = racerOf(race, c.get("caller").player);
  if (!racer) throw new Refused(409, (w) => w.race.notSeated);
  return racer;
}

export const raceRoutes = new Hono<Env>()
  .get("/races/:id", (c) => showRace(c))
  .get("/races/:id/standings", async (c) => {
    const visitor = c.get("caller");
    const facts = await transact(
      c,
      async (tx) => factsOf(c, tx, await knownRace(tx, c.req.param("id"))),
    );
    if (!isHtmx(c)) {
      return page(c, <StandingsPage visitor={visitor} {...facts} />);
    }
    const stage = c.req.query("stage");
    const isStale = stage !== undefined && stage !== stageOf(facts);
    return isStale || (stage && await isRematchOpen(c, facts.race))
      ? goTo(c, `/races/${facts.race.id}`)
      : send(c, <RacePageChanges w={visitor.w} race={facts.race} />);
  })
  .on(
    "GET",
    ["join", "start", "leave", "rematch"].map((act) => `/races/:id/${act}`),
    (c) => goTo(c, `/races/${gameId(c.req.param("id"))}`),
  )
  .post(
    "/races/:id/join",
    checkedForm(joinForm, showRace),
    (c) =>
      changeRace(c, async (tx, race) => {
        const { player } = c.get("caller");
        const name = c.req.valid("form").name ??
          (await loadPlayer(tx, player)).name;
        if (name === undefined && !racerOf(race, player)) {
          throw new Refused(400, (w) => w.problems.name.empty);
        }
        return toOwnGame(c, tx, await seated(c, tx, race, { name }));
      }),
  )
  .post(
    "/races/:id/start",
    checkedForm(startForm, showRace),
    (c) =>
      changeRace(c, async (tx, race) => {
        ownSeat(c, race);
        const phase = phaseOf(race, tx.now);
        if (phase === "ended") throw new Refused(409, (w) => w.race.ended);
        if (phase !== "lobby") return toOwnGame(c, tx, race);
        if (!await mayStart(c, tx, race)) {
          throw new Refused(409, (w) => w.race.notHost);
        }
        const { level } = c.req.valid("form");
        const options = level ? raceOptions(level) : race.options;
        const board = raceBoard(options, await dealtFor(c, options));
        writeRace(tx, started(race, { options, board }, tx.now), race);
        return undefined;
      }),
  )
  .post("/races/:id/leave", async (c) => {
    await transact(c, async (tx) => {
      const race = await loadRace(tx, gameId(c.req.param("id")));
      const racer = race && racerOf(race, c.get("caller").player);
      if (!race || !racer) return;
      if (phaseOf(race, tx.now) === "ended" || await loadGame(tx, racer.game)) {
        throw new Refused(409, (w) => w.race.tooLateToLeave);
      }
      const others = race.racers.filter((each) => each !== racer);
      writeRace(tx, withRacers(race, others, tx.now), race);
    });
    return goTo(c, "/");
  })
  .post("/races/:id/rematch", (c) => {
    const id = newGameId();
    return changeRace(c, async (tx, race) => {
      const { name } = ownSeat(c, race);
      if (phaseOf(race, tx.now) !== "ended") {
        throw new Refused(409, (w) => w.race.notEnded);
      }
      const next = race.next && await loadRace(tx, race.next);
      if (next) {
        const isOver = phaseOf(next, tx.now) === "ended";
        if (!isOver) await seated(c, tx, next, { name });
        return `/races/${next.id}`;
      }
      const { level } = race.options;
      const options = raceOptions(level === "custom" ? "beginner" : level);
      await hostRace(c, tx, {
        id,
        start: race.start,
        options,
        previous: race.id,
      }, name);
      writeRace(tx, { ...race, next: id }, race);
      return `/races/${id}`;
    });
  });
