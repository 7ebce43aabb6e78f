import { Hono } from "hono";
import { z } from "zod";
import { DAILY, dailyOptions } from "../../engine/daily/daily.ts";
import { todayAt } from "../../engine/daily/dates.ts";
import { lastTry, triesLeft } from "../../engine/daily/day.ts";
import {
  beginTry,
  type DailyRecord,
  dayIn,
  mayPlay,
} from "../../engine/daily/record.ts";
import { gameWithStartOpened } from "../../engine/rules/shared-board.ts";
import { boardFor } from "../../store/daily/boards.ts";
import { carryOverDailyGames } from "../../store/daily/carry-over.ts";
import { loadDailyRecord, writeDailyRecord } from "../../store/daily/record.ts";
import type { Transaction } from "../../store/database/transaction.ts";
import { startGame } from "../../store/games/save.ts";
import { DailyPage } from "../../views/daily/daily.tsx";
import { clubMatesOn } from "../clubs/mates.tsx";
import { type Ctx, type Env, runner, transact } from "../http/context.ts";
import {
  checkbox,
  checkedForm,
  checkedQuery,
  optional,
  showOnlyMistake,
} from "../http/forms.ts";
import { Refused } from "../http/refusals.ts";
import { goTo, page } from "../http/replies.tsx";
import { dealSharedBoard } from "../play/shared-board.ts";
import { newGameId } from "../play/start.ts";
import { updateRecords } from "../records/housekeeping.ts";
import { dailyFacts, dateField, localTime } from "./standing.ts";

const CLOCK_SKEW_MS = 60_000;

const date = optional(dateField);

/** The date that was asked for, or else the caller's today. */
function playableDay(
  c: Ctx,
  tx: Transaction,
  record: DailyRecord,
  asked?: number,
): number {
  const time = localTime(c, tx);
  const today = todayAt(time);
  // Another instance, whose clock is ahead, may have begun the next date already.
  const soon = todayAt({ ...time, now: time.now + CLOCK_SKEW_MS });
  const day = asked ?? dayIn(record, soon)?.day ?? today;
  if (mayPlay(record, day, today)) return day;
  throw new Refused(404, (w) => day > today ? w.daily.notYet : w.daily.tooOld);
}

/** Starts the next try at a date, and gives its game's id. */
async function startTry(
  c: Ctx,
  tx: Transaction,
  before: DailyRecord,
  day: number,
): Promise<string> {
  const [id, { player }] = [newGameId(), c.get("caller")];
  const time = localTime(c, tx);
  const { record, source } = beginTry(before, { day, game: id }, time);
  const board = await boardFor(tx, source, () => dealSharedBoard(c, DAILY));
  const options = dailyOptions({ ...source, start: board.start });
  const { game, played } = gameWithStartOpened(options, board, tx.now);
  await startGame(tx, { id, player, game }, played);
  await writeDailyRecord(tx, player, record);
  return id;
}

export const dailyRoutes = new Hono<Env>()
  .get("/daily", checkedQuery(z.object({ date })), async (c) => {
    const visitor = c.get("caller");
    await updateRecords(c);
    const { days, facts } = await transact(c, async (tx) => {
      const record = await loadDailyRecord(tx, visitor.player);
      const day = playableDay(c, tx, record, c.req.valid("query").date);
      return { days: record.days, facts: await dailyFacts(c, tx, record, day) };
    });
    const clubs = await clubMatesOn(c, facts.day);
    return page(
      c,
      <DailyPage visitor={visitor} days={days} facts={{ ...facts, clubs }} />,
    );
  })
  .post(
    "/daily",
    checkedForm(z.object({ date, again: checkbox }), showOnlyMistake),
    async (c) => {
      const form = c.req.valid("form");
      const { player } = c.get("caller");
      // This cannot be put off, or a date could be played twice.
      await carryOverDailyGames(runner(c), player);
      const id = await transact(c, async (tx) => {
        const record = await loadDailyRecord(tx, player);
        const day = playableDay(c, tx, record, form.date);
        const played = dayIn(record, day);
        if (played) {
          // So a second press leads to the game that the first one started.
          const { game, ending } = lastTry(played);
          if (!form.again || !ending || triesLeft(played) === 0) return game;
        }
        return await startTry(c, tx, record, day);
      });
      return goTo(c, `/games/${id}`);
    },
  );
