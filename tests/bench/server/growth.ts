import { DatabaseSync } from "node:sqlite";
import { rankOrder } from "../../../engine/records/ranking.ts";
import { keys } from "../../../store/database/keys.ts";
import { wrap } from "../../../store/database/record.ts";
import { rowCodec } from "../../../store/records/rows.ts";
import { seeded } from "../../support/random.ts";
import { median, ms, row } from "../report.ts";
import { connect, timedMs } from "./connection.ts";
import { expertPlayer, withServers } from "./rig.ts";

function ratioRow(figure, large, small, smallIs) {
  const ratio = median(large) / median(small);
  row(
    figure,
    `${ms(median(large))} (${ratio.toFixed(2)} ×)`,
    "≤ 1.2 ×",
    `${ms(median(small))} ${smallIs}`,
    ratio <= 1.2,
  );
}

export async function sizes(rig) {
  const { id, player, next } = await expertPlayer(rig);
  const file = new DatabaseSync(rig.path, { readOnly: true });
  const stored = file.prepare(
    "select length(k) + length(v) as bytes from kv where instr(k, cast(? as blob))",
  );
  let [reply, record] = [0, 0];
  for (let i = 0; i < 600; i++) {
    const { command, ...fields } = next();
    const key = `tab${i % 8}-${i}`;
    const { bytes } = await player.move(id, command, { ...fields, key });
    reply = Math.max(reply, bytes.length);
    record = Math.max(record, stored.get(`\x02game\0\x02${id}`).bytes);
  }
  file.close();
  row(
    "An ordinary move's reply, the largest of 600",
    `${reply} B raw`,
    "≤ 1 KB",
    "371 KB, the best htmx peer (not run here)",
    reply <= 1000,
  );
  const poll = await player.get(`/games/${id}/clock?seen=0`);
  const sent = await player.request(`/games/${id}/clock?seen=0`, {
    method: "HEAD",
    headers: { "Accept-Encoding": "br" },
  });
  row(
    "An out-of-date poll on Expert, as sent",
    `${sent.headers.get("Content-Length")} B`,
    "compressed",
    `${poll.bytes.length} B raw`,
    sent.headers.get("Content-Length") < poll.bytes.length / 10,
  );
  row(
    "Stored Expert record with its key, the largest in 600 moves from 8 tabs",
    `${record} B`,
    "≤ 1 KiB",
    "one write unit",
    record <= 1024,
  );
}

export async function longGames(rig) {
  const times = { 50: [], 5000: [] };
  for (let pair = 0; pair < 10; pair++) {
    const games = [];
    for (const moves of [50, 5000]) {
      const { id, player, cookie } = await expertPlayer(rig);
      const [mine] = (await rig.stored.cells(id)).mines;
      let seen;
      for (let made = 0; made < moves; made += 50) {
        seen = (await player.move(id, `f ${mine};u ${mine};`.repeat(25)))
          .seen();
      }
      games.push({
        moves,
        id,
        mine,
        seen,
        link: await connect(rig.game.url, cookie),
      });
    }
    for (let i = 0; i < 40; i++) {
      for (
        const { moves, id, mine, seen, link } of i % 2
          ? games
          : games.toReversed()
      ) {
        const fields = {
          command: `${"fu"[i % 2]} ${mine}`,
          key: `bench-${i}`,
          seen: seen + i,
        };
        times[moves].push(
          await timedMs(() => link.post(`/games/${id}/moves`, fields)),
        );
      }
    }
    for (const { link } of games) link.close();
  }
  ratioRow(
    "A move at move 5,000, median",
    times[5000],
    times[50],
    "at move 50",
  );
}

async function fillTable(kv, count) {
  const random = seeded(count);
  for (let from = 0; from < count; from += 100) {
    const writes = kv.atomic();
    for (let i = from; i < from + 100; i++) {
      const game = i.toString(16).padStart(16, "0");
      const played = {
        won: true,
        score: 381,
        pauses: 0,
        elapsedMs: 40_000 + random(900_000),
        bbbv: 170,
        endedAt: 1.8e12 + i,
      };
      const value = wrap({ ...played, game, name: `Player ${i}` }, rowCodec);
      writes.set(
        [...keys.rows("expert"), ...rankOrder("expert", played), game],
        value,
      );
      writes.set(keys.best(`player-${i}`, "expert"), value);
    }
    await writes.commit();
  }
}

export function largeTables(small) {
  return withServers(async (large) => {
    await fillTable(small.kv, 100);
    await fillTable(large.kv, 100_000);
    const links = await Promise.all(
      [large, small].map(({ game }) => connect(game.url, "")),
    );
    const times = [[], []];
    for (let i = 0; i < 1200; i++) {
      const tookMs = await timedMs(() =>
        links[i % 2].get("/leaderboard?table=expert&top=100")
      );
      if (i >= 400) times[i % 2].push(tookMs);
    }
    for (const link of links) link.close();
    ratioRow(
      "A table's top 100 of 100,000 scores, median",
      ...times,
      "of 100 scores",
    );
  });
}
