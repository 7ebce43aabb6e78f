// What only the host of a race can do: remove a racer, add the computer, and close it.
import { Hono } from "hono";
import { z } from "zod";
import { phaseOf } from "../../engine/matches/match.ts";
import {
  handleOf,
  isRace,
  isRemovable,
  type Race,
} from "../../engine/matches/race.ts";
import { RIVALS } from "../../engine/matches/rival.ts";
import type { Transaction } from "../../store/database/transaction.ts";
import { writeMatch } from "../../store/matches/matches.ts";
import { replaceRacers } from "../../store/matches/races.ts";
import type { Ctx, Env } from "../http/context.ts";
import { checkedForm } from "../http/forms.ts";
import { Refused } from "../http/refusals.ts";
import { changeMatch } from "./actions.ts";
import { showMatch } from "./match-page.tsx";
import { removalHash } from "./race.ts";

/** A race forgets earlier removals than these, which bounds its record. */
const KEPT_REMOVALS = 100;

const removeForm = z.object({ racer: z.string() });
const rivalForm = z.object({ rival: z.enum(RIVALS) });

function asHost(
  c: Ctx,
  change: (tx: Transaction, race: Race) => void | Promise<void>,
): Promise<Response> {
  return changeMatch(c, async (tx, match) => {
    if (!isRace(match) || match.seats[0]?.player !== c.get("caller").player) {
      throw new Refused(409, (w) => w.race.onlyHost);
    }
    await change(tx, match);
    return undefined;
  });
}

function refuseIfStarted(tx: Transaction, race: Race): void {
  if (phaseOf(race, tx.now) !== "lobby") {
    throw new Refused(409, (w) => w.race.onlyInLobby);
  }
}

/** Somebody who is gone already needs no removing, so a second press does nothing. */
async function remove(
  tx: Transaction,
  race: Race,
  handle: string,
): Promise<void> {
  if (race.rivals?.some(({ computer }) => computer === handle)) {
    refuseIfStarted(tx, race);
    const rivals = race.rivals.filter(({ computer }) => computer !== handle);
    const after: Race = { ...race, rivals };
    return writeMatch(tx, after, race);
  }
  const racer = race.seats.find((each) => handleOf(each) === handle);
  if (!racer) return;
  if (!isRemovable(race, racer, tx.now)) {
    throw new Refused(409, (w) => w.race.notRemovable);
  }
  const removed = [...race.removed ?? [], removalHash(race, racer.player)]
    .slice(-KEPT_REMOVALS);
  await replaceRacers(
    tx,
    { ...race, removed },
    race.seats.filter((each) => each !== racer),
  );
}

export const hostingRoutes = new Hono<Env>()
  .post(
    "/:id/remove",
    checkedForm(removeForm, showMatch),
    (c) => asHost(c, (tx, race) => remove(tx, race, c.req.valid("form").racer)),
  )
  .post(
    "/:id/rival",
    checkedForm(rivalForm, showMatch),
    (c) =>
      asHost(c, (tx, race) => {
        refuseIfStarted(tx, race);
        const { rivals = [] } = race;
        const computer = c.req.valid("form").rival;
        if (rivals.some((rival) => rival.computer === computer)) return;
        const after: Race = {
          ...race,
          rivals: [...rivals, { computer, wins: 0 }],
        };
        writeMatch(tx, after, race);
      }),
  )
  .post("/:id/close", (c) =>
    asHost(c, (tx, race) => {
      if (race.start !== "anytime") {
        throw new Refused(409, (w) => w.race.closesByItself);
      }
      writeMatch(tx, { ...race, endsAt: Math.min(race.endsAt, tx.now) }, race);
    }));
