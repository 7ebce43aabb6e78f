import { Hono } from "hono";
import { z } from "zod";
import { cellCount } from "../../engine/board/grid.ts";
import {
  canBeRaced,
  finishOf,
  newRace,
  type Race,
  RACE_STARTS,
  raceBoard,
} from "../../engine/matches/race.ts";
import { progressOf } from "../../engine/matches/standings.ts";
import { firstOpened } from "../../engine/replays/replay.ts";
import { isBeforeDailyDeadline } from "../../engine/rules/days.ts";
import type { Options } from "../../engine/rules/game.ts";
import { type Level, LEVEL_NAMES } from "../../engine/rules/levels.ts";
import { tableOf } from "../../engine/rules/state.ts";
import { classicOptions } from "../../engine/variants/options.ts";
import { loadPlayer } from "../../store/accounts/players.ts";
import type { Transaction } from "../../store/database/transaction.ts";
import { extendGameLife } from "../../store/games/expiry.ts";
import { expiryOf } from "../../store/games/game-record.ts";
import { writeGame } from "../../store/games/games.ts";
import { loadMoves } from "../../store/games/moves.ts";
import { endIfTimeIsUp } from "../../store/games/progress.ts";
import {
  loadRace,
  raceExpiry,
  writeProgress,
} from "../../store/matches/races.ts";
import { NewRacePage } from "../../views/matches/new-race.tsx";
import { type Ctx, type Env, transact } from "../http/context.ts";
import {
  checkbox,
  checkedForm,
  optional,
  readName,
  type ShowAgain,
} from "../http/forms.ts";
import { Refused } from "../http/refusals.ts";
import { goTo, page } from "../http/replies.tsx";
import { endedGame, ownGame } from "../play/access.ts";
import { isBoardSecretFrom } from "../play/secrecy.ts";
import { dealSharedBoard } from "../play/shared-board.ts";
import { newGameId } from "../play/start.ts";
import { takeSeat } from "./seats.ts";

const raceForm = z.object({
  name: z.string().optional(),
  level: optional(z.enum(LEVEL_NAMES)),
  game: optional(z.string()),
  start: optional(z.enum(RACE_STARTS)),
  /** The form has no field for a name, so the player is asked if none is known. */
  ask: checkbox,
}).transform((form, ctx) => ({
  ...form,
  name: form.name === undefined ? undefined : readName(ctx, form.name),
}));

const showAgain: ShowAgain = (c, form, status) =>
  page(c, <NewRacePage visitor={c.get("caller")} form={form} />, status);

export function raceOptions(level: Level): Options {
  return classicOptions(level, { deal: "no-guess" });
}

/** A race on a fresh board, with the caller as its host. */
export async function hostRace(
  c: Ctx,
  tx: Transaction,
  chosen: Pick<Race, "id" | "start" | "options" | "previous">,
  name?: string,
): Promise<void> {
  const { start, options } = chosen;
  const board = start === "anytime"
    ? raceBoard(options, await dealSharedBoard(c, options))
    : undefined;
  await takeSeat(c, tx, newRace({ ...chosen, board }, tx.now), { name });
}

/** Makes a race from the caller's own game, and gives its id. */
async function challenge(
  c: Ctx,
  tx: Transaction,
  { id, gameId, name }: { id: string; gameId: string; name: string },
): Promise<string> {
  // The game is written back below, so it must not be one whose ending was undone.
  const own = await endIfTimeIsUp(tx, await ownGame(c, tx, gameId));
  if (!own.game.result) throw new Refused(404, (w) => w.errors.notEnded);
  const { saved, layout } = await endedGame(c, tx, gameId);
  const { game } = saved;
  const { level, width, height, mines, chain, secretUntil } = game.options;
  const { day } = secretUntil;
  // Until then, a friend might still have to clear that daily board.
  const isDailyDue = day !== undefined && isBeforeDailyDeadline(day, tx.now);
  if (isDailyDue || await isBoardSecretFrom(tx, saved)) {
    // Pressed twice, it is one challenge.
    if (secretUntil.race) return secretUntil.race;
    throw new Refused(409, (w) => w.race.stillSecret);
  }
  const start = firstOpened(game, await loadMoves(tx, saved));
  if (!canBeRaced(game.options) || start === undefined) {
    throw new Refused(409, (w) => w.race.notClassic);
  }
  const shape = { width, height, mines };
  const options = { ...classicOptions(shape, { chain }), level };
  const board = raceBoard(options, { layout, start });
  if (
    layout.mines.includes(start) || board.given === cellCount(shape) - mines
  ) {
    throw new Refused(409, (w) => w.race.overAtOnce);
  }
  const race = await takeSeat(
    c,
    tx,
    newRace({ id, start: "anytime", options, board }, tx.now),
    {
      name,
      game: saved.id,
      finish: finishOf(game),
      challenge: tableOf(game) ? "ranked" : "practice",
    },
  );
  writeProgress(tx, race, progressOf(saved.id, game));
  const raced = {
    ...game,
    options: { ...game.options, secretUntil: { ...secretUntil, race: id } },
    isFinal: true as const,
  };
  const isShortLived = (expiryOf(saved) ?? Infinity) < raceExpiry(race);
  const lasting = isShortLived
    ? await extendGameLife(tx, saved, raceExpiry(race))
    : saved;
  writeGame(tx, { ...lasting, game: raced }, saved);
  return id;
}

export const newRaceRoutes = new Hono<Env>()
  .get("/races", async (c) => {
    const visitor = c.get("caller");
    const { name } = await transact(c, (tx) => loadPlayer(tx, visitor.player));
    const values = { name, level: visitor.settings.level, ...c.req.query() };
    return page(c, <NewRacePage visitor={visitor} form={{ values }} />);
  })
  .post("/races", checkedForm(raceForm, showAgain), async (c) => {
    const { ask, ...form } = c.req.valid("form");
    const { player, w } = c.get("caller");
    const { level = "beginner", start = "together", game } = form;
    const name = form.name ??
      (await transact(c, (tx) => loadPlayer(tx, player))).name;
    if (name === undefined) {
      if (ask) {
        return goTo(
          c,
          game ? `/races?${new URLSearchParams({ game })}` : "/races",
        );
      }
      const mistake = { field: "name", sentence: w.problems.name.empty };
      return showAgain(c, { values: form, mistake }, 400);
    }
    const id = newGameId();
    const made = await transact(c, async (tx) => {
      // It is there if a commit that reported failure was applied.
      if (await loadRace(tx, id)) return id;
      if (game) return await challenge(c, tx, { id, gameId: game, name });
      await hostRace(c, tx, { id, start, options: raceOptions(level) }, name);
      return id;
    });
    return goTo(c, `/races/${made}`);
  });
