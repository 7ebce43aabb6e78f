import { Hono } from "hono";
import { z } from "zod";
import {
  isTooFast,
  PERIODS,
  PERMANENT_RANKS,
} from "../../engine/records/rows.ts";
import { isScored, TABLES } from "../../engine/variants/variants.ts";
import { endOverdueGames } from "../../store/games/overdue.ts";
import {
  loadPlayerRows,
  loadTopRows,
  rankOf,
  rowIn,
} from "../../store/records/rows.ts";
import { LeaderboardPage } from "../../views/records/leaderboard.tsx";
import { type Env, runner, transact } from "../http/context.ts";
import { checkedQuery, optional } from "../http/forms.ts";
import { page } from "../http/replies.tsx";
import { tryHousekeeping } from "./housekeeping.ts";

const tableQuery = z.object({
  table: optional(z.enum(TABLES)),
  period: optional(z.enum(PERIODS)),
  top: optional(z.enum(["10", "100"])),
});

export const leaderboardRoutes = new Hono<Env>().get(
  "/leaderboard",
  checkedQuery(tableQuery),
  async (c) => {
    const visitor = c.get("caller");
    const query = c.req.valid("query");
    const { table = "beginner", period = "all" } = query;
    const top = query.top === "100" ? 100 : 10;
    if (isScored(table)) {
      await tryHousekeeping(c, () => endOverdueGames(runner(c)));
    }
    const facts = await transact(c, async (tx) => {
      const [{ rows, fast }, playerRows] = await Promise.all([
        loadTopRows(tx, table, period, top),
        loadPlayerRows(tx, visitor.player, table),
      ]);
      const row = playerRows && rowIn(playerRows, period, tx.now);
      if (!row) return { now: tx.now, rows, fast };
      const section = isTooFast(table, row) ? fast : rows;
      const rank = section.findIndex(({ game }) => game === row.game) + 1 ||
        await rankOf(tx, table, period, row, PERMANENT_RANKS);
      return { now: tx.now, rows, fast, own: { ...row, rank } };
    });
    return page(
      c,
      <LeaderboardPage {...{ visitor, table, period, top }} {...facts} />,
    );
  },
);
