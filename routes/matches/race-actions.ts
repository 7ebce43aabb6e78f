// What a racer can do in a race.
import { Hono } from "hono";
import { z } from "zod";
import {
  phaseOf,
  type Race,
  raceBoard,
  type Racer,
  racerOf,
  startedRace,
  withRacers,
} from "../../engine/matches/race.ts";
import { LEVEL_NAMES } from "../../engine/rules/levels.ts";
import { loadPlayer } from "../../store/accounts/players.ts";
import type { Transaction } from "../../store/database/transaction.ts";
import { loadGame } from "../../store/games/games.ts";
import { loadRace, writeRace } from "../../store/matches/races.ts";
import { type Ctx, type Env, transact } from "../http/context.ts";
import { checkedForm, optional, readName } from "../http/forms.ts";
import { Refused } from "../http/refusals.ts";
import { goTo } from "../http/replies.tsx";
import { gameId } from "../play/access.ts";
import { dealSharedBoard } from "../play/shared-board.ts";
import { newGameId } from "../play/start.ts";
import { hostRace, raceOptions } from "./new-race.tsx";
import { showRace } from "./race.tsx";
import { followRematches } from "./rematch.ts";
import { enterRace, mayStart, raceOrNotFound, takeSeat } from "./seats.ts";

const joinForm = z.object({ name: z.string().optional() })
  .transform((form, ctx) => ({
    name: form.name === undefined ? undefined : readName(ctx, form.name),
  }));
const startForm = z.object({ level: optional(z.enum(LEVEL_NAMES)) });

/** Changes a race, and leads to the address that this gives, or else back to the race. */
async function changeRace(
  c: Ctx,
  change: (tx: Transaction, race: Race) => Promise<string | undefined>,
): Promise<Response> {
  const id = c.req.param("id");
  const to = await transact(
    c,
    async (tx) => change(tx, await raceOrNotFound(tx, id)),
  );
  return goTo(c, to ?? `/races/${id}`);
}

function ownSeat(c: Ctx, race: Race): Racer {
  const racer = racerOf(race, c.get("caller").player);
  if (!racer) throw new Refused(409, (w) => w.race.notSeated);
  return racer;
}

export const raceActionRoutes = new Hono<Env>()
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
        return enterRace(c, tx, await takeSeat(c, tx, race, { name }));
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
        if (phase !== "lobby") return enterRace(c, tx, race);
        if (!await mayStart(c, tx, race)) {
          throw new Refused(409, (w) => w.race.notHost);
        }
        const { level } = c.req.valid("form");
        const options = level ? raceOptions(level) : race.options;
        const board = raceBoard(options, await dealSharedBoard(c, options));
        writeRace(tx, startedRace(race, { options, board }, tx.now), race);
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
      const followed = await followRematches(c, tx, race);
      if (followed) return followed;
      const { level } = race.options;
      const options = raceOptions(level === "custom" ? "beginner" : level);
      writeRace(tx, { ...race, next: id }, race);
      await hostRace(c, tx, {
        id,
        start: race.start,
        options,
        previous: race.id,
      }, name);
      return `/races/${id}`;
    });
  });
