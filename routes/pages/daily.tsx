import { Hono } from "hono";
import type { SharedBoard } from "../../engine/board/layout.ts";
import { dayOf } from "../../engine/rules/days.ts";
import { openedGame } from "../../engine/rules/shared-board.ts";
import { see } from "../../engine/rules/view.ts";
import { compared, isComparable } from "../../engine/scoring/daily-times.ts";
import { DAILY, dailyOptions } from "../../engine/scoring/daily.ts";
import { currentStreak } from "../../engine/scoring/streak.ts";
import { loadDaily, loadTimes, writeDaily } from "../../store/games/daily.ts";
import { peekGames } from "../../store/games/games.ts";
import type { Transaction } from "../../store/kv/transaction.ts";
import { loadPlayer } from "../../store/players/players.ts";
import { startGame } from "../../store/players/progress.ts";
import { unfinishedDaily } from "../../store/players/unfinished.ts";
import { DailyPage } from "../../views/pages/daily.tsx";
import { dealtFor } from "../game/racing.ts";
import { newGameId } from "../game/start.ts";
import { type Ctx, type Env, transact } from "../http/context.ts";
import { goTo, page } from "../http/replies.tsx";

/** Whoever asks first deals. The commit's check lets only one deal stand. */
async function todaysBoard(c: Ctx, tx: Transaction): Promise<SharedBoard> {
  const stored = await loadDaily(tx, dayOf(tx.now));
  if (stored) return stored;
  const dealt = await dealtFor(c, DAILY);
  writeDaily(tx, dayOf(tx.now), dealt);
  return dealt;
}

export const dailyRoutes = new Hono<Env>()
  .get("/daily", async (c) => {
    const visitor = c.get("caller");
    const facts = await transact(c, async (tx) => {
      const { daily, streak } = await loadPlayer(
        tx,
        visitor.player,
      );
      const today = dayOf(tx.now);
      const [saved] = await peekGames(
        tx,
        daily?.day === today ? [daily.game] : [],
      );
      const yesterdays = await unfinishedDaily(tx, visitor.player, today - 1);
      return {
        now: tx.now,
        link: `${visitor.origin}/daily`,
        comparison: saved?.game.result && compared(
          await loadTimes(tx, today),
          isComparable(saved.game) ? saved.game.elapsedMs : undefined,
        ),
        yesterdays: yesterdays?.id,
        streak: { days: currentStreak(streak, today), best: streak.best },
        game: saved &&
          {
            id: saved.id,
            view: see(saved.game, tx.now),

            isCompared: isComparable(saved.game),
          },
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
      const { game, played } = openedGame(dailyOptions(day), board, tx.now);
      await startGame(tx, { id, player: playerId, game }, played);
      return id;
    });
    return goTo(c, `/games/${started}`);
  });
