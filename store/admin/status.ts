// `minesweeper status`: how much a site is used, and how much it stores.
import { Buffer } from "node:buffer";
import { DAY_MS } from "../../engine/rules/days.ts";
import { playerCodec } from "../accounts/players.ts";
import type { Backend } from "../database/backend.ts";
import { unwrapIfReadable } from "../database/record.ts";
import { gameCodec } from "../games/game-record.ts";
import { recordLine } from "./backup-file.ts";
import { allPages } from "./backup.ts";

/** The games that were made within a span of time, and the players who made them. */
type Activity = {
  readonly spanMs: number;
  games: number;
  readonly players: Set<string>;
};

const activityIn = (days: number): Activity => ({
  spanMs: days * DAY_MS,
  games: 0,
  players: new Set(),
});

/** Reads every record once. Nothing is counted during play, where it would cost a write. */
export async function statusReport(
  backend: Backend,
  now: number,
): Promise<string> {
  const totals = { players: 0, games: 0, records: 0, bytes: 0 };
  const [day, week] = [activityIn(1), activityIn(7)];
  for await (const page of allPages(backend)) {
    for (const entry of page) {
      totals.records++;
      totals.bytes += Buffer.byteLength(recordLine(entry));
      const [kind] = entry.key;
      if (kind === "player" && unwrapIfReadable(entry, playerCodec, now)) {
        totals.players++;
      }
      const saved = kind === "game" && unwrapIfReadable(entry, gameCodec, now);
      if (!saved) continue;
      totals.games++;
      for (const activity of [day, week]) {
        if (now - saved.createdAt >= activity.spanMs) continue;
        activity.games++;
        activity.players.add(saved.player);
      }
    }
  }
  const told = ({ games, players }: Activity): string =>
    `${counted(games, "game")} by ${counted(players.size, "player")}`;
  return Object.entries({
    "Players": totals.players.toLocaleString("en"),
    "Games": totals.games.toLocaleString("en"),
    "Last day": told(day),
    "Last week": told(week),
    "Size": `${counted(totals.records, "record")}, ${
      formatBytes(totals.bytes)
    } as a backup`,
  }).map(([name, figure]) => name.padEnd(11) + figure).join("\n");
}

function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

function formatBytes(bytes: number): string {
  return bytes < 1e6
    ? `${Math.ceil(bytes / 1e3)} KB`
    : `${(bytes / 1e6).toFixed(1)} MB`;
}
