import { Hono } from "hono";
import type { Player } from "../../engine/accounts/player.ts";
import { NO_LEARNING } from "../../engine/learn/learning.ts";
import {
  type Suggestion,
  suggestionFor,
} from "../../engine/learn/suggestion.ts";
import {
  DAY_MS,
  dayOf,
  GRACE_HOURS,
  HOUR_MS,
} from "../../engine/rules/days.ts";
import { dailyStreak, unfinishedDaily } from "../../store/daily/unfinished.ts";
import { skipIfDamaged } from "../../store/database/record.ts";
import type { Transaction } from "../../store/database/transaction.ts";
import type { SavedGame } from "../../store/games/game-record.ts";
import { peekGames } from "../../store/games/games.ts";
import { gamesToResume } from "../../store/games/unfinished.ts";
import { loadLearning } from "../../store/learn/learning.ts";
import { loadOwnMatches } from "../../store/matches/kinds.ts";
import { allStatistics } from "../../store/records/statistics.ts";
import type { DailyFacts, UnfinishedGame } from "../../views/site/today.tsx";
import { WelcomePage } from "../../views/site/welcome.tsx";
import { type Env, transact } from "../http/context.ts";
import { page } from "../http/replies.tsx";
import { updateRecords } from "../records/housekeeping.ts";

function unfinishedGame({ id, game }: SavedGame): UnfinishedGame {
  return {
    id,
    options: game.options,
    isPaused: game.status === "paused",
    openedCells: game.counts.safe,
    movedAt: game.movedAt,
  };
}

async function dailyState(
  tx: Transaction,
  { daily }: Player,
): Promise<DailyFacts["state"]> {
  if (daily?.day !== dayOf(tx.now)) return "new";
  const [saved] = await peekGames(tx, [daily.game]);
  if (saved && !saved.game.result) return "begun";
  return saved?.game.status === "won" ? "won" : "over";
}

async function dailyFacts(
  tx: Transaction,
  id: string,
  player: Player,
): Promise<DailyFacts> {
  const today = dayOf(tx.now);
  const untilTomorrowMs = (today + 1) * DAY_MS - tx.now;
  // Whoever has never started a daily board has nothing more to read.
  if (!player.daily && player.streak.best === 0) {
    return { state: "new", streakDays: 0, expiresInMs: untilTomorrowMs };
  }
  const [state, streak, yesterdays] = await Promise.all([
    dailyState(tx, player),
    dailyStreak(tx, id),
    unfinishedDaily(tx, id, today - 1),
  ]);
  // The streak waits for yesterday's board only for the first part of the day.
  const expiresInMs = yesterdays
    ? today * DAY_MS + GRACE_HOURS * HOUR_MS - tx.now
    : untilTomorrowMs;
  return { state, streakDays: streak.days, expiresInMs };
}

/** A damaged record costs only the suggestion, and never the front page. */
async function suggestion(
  tx: Transaction,
  id: string,
  { latest }: Player,
): Promise<Suggestion | undefined> {
  // Lessons, drills and wins all come of games that have ended.
  if (latest.length === 0) return suggestionFor(NO_LEARNING, { hasWon: false });
  const [learning, statistics] = await Promise.all([
    loadLearning(tx, id).catch(skipIfDamaged),
    allStatistics(tx, id).catch(skipIfDamaged),
  ]);
  const hasWon = statistics?.some(({ wins }) => wins > 0) ?? false;
  return suggestionFor(learning ?? NO_LEARNING, { hasWon });
}

export const homeRoutes = new Hono<Env>()
  .get("/", async (c) => {
    const visitor = c.get("caller");
    const id = visitor.player;
    const player = await updateRecords(c);
    const [games, daily, next, matches] = await transact(
      c,
      (tx) =>
        Promise.all([
          gamesToResume(tx, id, player),
          dailyFacts(tx, id, player),
          suggestion(tx, id, player),
          loadOwnMatches(tx, id, (match) =>
            match.kind === "duel" && tx.now < match.endsAt),
        ]),
    );
    // "Any key" resumes a game only if that is the last thing the player did.
    const resumesGame = games.length > 0 && !games[0].isLeft &&
      !visitor.settings.level_is_new &&
      games[0].game.movedAt >= (player.latest.at(0)?.endedAt ?? 0);
    return page(
      c,
      <WelcomePage
        {...{ visitor, resumesGame, daily, matches }}
        name={player.name}
        isNewcomer={games.length === 0 && player.latest.length === 0}
        unfinished={games.map(unfinishedGame)}
        suggestion={next}
      />,
    );
  });
