import { Hono } from "hono";
import type { Player } from "../../engine/accounts/player.ts";
import type { LocalTime } from "../../engine/daily/dates.ts";
import { NO_LEARNING } from "../../engine/learn/learning.ts";
import {
  type Suggestion,
  suggestionFor,
} from "../../engine/learn/suggestion.ts";
import { skipIfDamaged } from "../../store/database/record.ts";
import type { Transaction } from "../../store/database/transaction.ts";
import type { SavedGame } from "../../store/games/game-record.ts";
import { gamesToResume } from "../../store/games/unfinished.ts";
import { loadLearning } from "../../store/learn/learning.ts";
import { loadOwnMatches } from "../../store/matches/kinds.ts";
import { allStatistics } from "../../store/records/statistics.ts";
import type { UnfinishedGame } from "../../views/site/today.tsx";
import { WelcomePage } from "../../views/site/welcome.tsx";
import { localTime, todaysStanding } from "../daily/standing.ts";
import { type Env, transact } from "../http/context.ts";
import { page } from "../http/replies.tsx";
import { rulesOf } from "../matches/kinds.ts";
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

/** A damaged record costs only the suggestion, and never the front page. */
async function suggestion(
  tx: Transaction,
  id: string,
  { latest, unfinished }: Player,
  time: LocalTime,
): Promise<Suggestion> {
  // Lessons, puzzles, drills and wins all come of games that were started.
  if (latest.length + unfinished.length === 0) {
    return suggestionFor(NO_LEARNING, { hasWon: false, time });
  }
  const [learning, statistics] = await Promise.all([
    loadLearning(tx, id).catch(skipIfDamaged),
    latest.length > 0 ? allStatistics(tx, id).catch(skipIfDamaged) : [],
  ]);
  const hasWon = statistics?.some(({ wins }) => wins > 0) ?? false;
  return suggestionFor(learning ?? NO_LEARNING, { hasWon, time });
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
          todaysStanding(c, tx, player),
          suggestion(tx, id, player, localTime(c, tx)),
          loadOwnMatches(tx, id, (match) =>
            rulesOf(match).mayHaveNews?.(match, id, tx.now) ?? false),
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
