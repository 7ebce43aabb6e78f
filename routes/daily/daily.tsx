import { Hono } from "hono";
import type { SharedBoard } from "../../engine/board/layout.ts";
import { DAILY, dailyOptions } from "../../engine/daily/daily.ts";
import {
  compared,
  hasComparison,
  isComparable,
} from "../../engine/daily/times.ts";
import { dayOf } from "../../engine/rules/days.ts";
import { gameWithStartOpened } from "../../engine/rules/shared-board.ts";
import { dailyDayOf } from "../../engine/rules/source.ts";
import { see } from "../../engine/rules/view.ts";
import { loadPlayer } from "../../store/accounts/players.ts";
import { loadDaily, loadTimes, writeDaily } from "../../store/daily/daily.ts";
import { dailyStreak, unfinishedDaily } from "../../store/daily/unfinished.ts";
import { skipIfDamaged } from "../../store/database/record.ts";
import type { Transaction } from "../../store/database/transaction.ts";
import { peekGames } from "../../store/games/games.ts";
import { startGame } from "../../store/games/save.ts";
import type { DailyGame } from "../../views/daily/daily-result.tsx";
import { DailyPage } from "../../views/daily/daily.tsx";
import { type Ctx, type Env, transact } from "../http/context.ts";
import { goTo, page } from "../http/replies.tsx";
import { dealSharedBoard } from "../play/shared-board.ts";
import { newGameId } from "../play/start.ts";

/** Whoever asks first deals. The commit's check lets only one deal stand. */
async function todaysBoard(c: Ctx, tx: Transaction): Promise<SharedBoard> {
  const stored = await loadDaily(tx, dayOf(tx.now));
  if (stored) return stored;
  const dealt = await dealSharedBoard(c, DAILY);
  writeDaily(tx, dayOf(tx.now), dealt);
  return dealt;
}

/** A player's newest daily games, as long as their days' times are kept. */
async function recentGames(tx: Transaction, id: string): Promise<DailyGame[]> {
  const { daily, latest } = await loadPlayer(tx, id);
  const ended = latest.filter(({ origin }) => origin === "daily");
  const ids = [daily, ...ended].flatMap((each) => each?.game ?? []);
  return (await peekGames(tx, [...new Set(ids)]))
    .filter(({ game }) => hasComparison(game.options, tx.now))
    .map(({ id, game }) => ({
      id,
      day: dailyDayOf(game.options) ?? 0,
      view: see(game, tx.now),
      isHelped: game.helped,
      isCompared: isComparable(game),
    }));
}

export const dailyRoutes = new Hono<Env>()
  .get("/daily", async (c) => {
    const visitor = c.get("caller");
    const { player, origin } = visitor;
    const facts = await transact(c, async (tx) => {
      const today = dayOf(tx.now);
      const games = await recentGames(tx, player);
      const ended = games.find(({ view }) => view.result);
      const times = ended &&
        await loadTimes(tx, ended.day).catch(skipIfDamaged);
      return {
        now: tx.now,
        link: `${origin}/daily`,
        game: games.find(({ day }) => day === today),
        ended,
        areTimesDamaged: ended !== undefined && !times,
        comparison: ended && times && compared(
          times,
          ended.isCompared ? ended.view.elapsedMs : undefined,
        ),
        yesterdays: (await unfinishedDaily(tx, player, today - 1))?.id,
        streak: await dailyStreak(tx, player),
      };
    });
    return page(c, <DailyPage visitor={visitor} {...facts} />);
  })
  .post("/daily", async (c) => {
    const playerId = c.get("caller").player;
    const started = await transact(c, async (tx) => {
      const day = dayOf(tx.now);
      const player = await loadPlayer(tx, playerId);
      if (player.daily && player.daily.day >= day) return player.daily.game;

      const board = await todaysBoard(c, tx);
      const id = newGameId();
      const { game, played } = gameWithStartOpened(
        dailyOptions(day, board.start),
        board,
        tx.now,
      );
      await startGame(tx, { id, player: playerId, game }, played);
      return id;
    });
    return goTo(c, `/games/${started}`);
  });
