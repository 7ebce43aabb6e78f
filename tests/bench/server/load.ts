import { startKvConnect } from "../../support/kv-connect.ts";
import { startServer } from "../../support/server.ts";
import { sleep } from "../../support/sleep.ts";
import { storedIn } from "../../support/stored.ts";
import { median, ms, quantile, row } from "../report.ts";
import { connect, timedMs } from "./connection.ts";
import { expertPlayer, residentMb, startBare } from "./rig.ts";

export const POSTS = 400;
/** More at once on a disk file has brought a small machine down. */
export const CONNECTIONS = 16;

export async function expertPlayers(rig, count) {
  const players = [];
  while (players.length < count) players.push(await expertPlayer(rig));
  return players;
}

async function movesPerSecond(rig, server) {
  const players = await expertPlayers(rig, CONNECTIONS);
  const from = performance.now();
  await Promise.all(players.map(async ({ id, cookie, next }) => {
    const link = await connect(server.url, cookie);
    for (let i = 0; i < POSTS; i++) {
      await link.post(`/games/${id}/moves`, next());
    }
    link.close();
  }));
  return CONNECTIONS * POSTS * 1000 / (performance.now() - from);
}

export async function throughput(rig) {
  const [ours, bare] = [[], []];
  for (let round = 0; round < 4; round++) {
    ours.push(await movesPerSecond(rig, rig.game));
    bare.push(await movesPerSecond(rig, rig.bare));
  }
  // The first round warms both up.
  const [rate, floor] = [ours, bare].map((rates) => median(rates.slice(1)));
  row(
    `Moves a second, ${CONNECTIONS} connections, file KV`,
    `${rate.toFixed(0)} (${(rate / floor).toFixed(2)} ×)`,
    "≥ 0.8 ×",
    `${floor.toFixed(0)}, the bare server`,
    rate / floor >= 0.8,
  );
}

export async function distantKv() {
  const database = startKvConnect(undefined, { awayMs: 20 });
  const kv = await database.open();
  const game = await startServer(database.env);
  const bare = await startBare(database.env);
  const { id, cookie, next } = await expertPlayer({
    game,
    stored: storedIn(kv),
  });
  const links = await Promise.all(
    [game, bare].map(({ url }) => connect(url, cookie)),
  );
  const [ours, floor] = [[], []];
  for (let i = 0; i < 200; i++) {
    ours.push(await timedMs(() => links[0].post(`/games/${id}/moves`, next())));
    floor.push(await timedMs(() => links[1].post("/commit/bare", {})));
  }
  await Promise.all([game.stop(), bare.stop()]);
  for (const each of [...links, kv]) each.close();
  await database.stop();
  const ratio = median(ours) / median(floor);
  row(
    "A move with KV Connect 20 ms away, median",
    `${ms(median(ours))} (${ratio.toFixed(2)} ×)`,
    "≤ 1.2 ×",
    `${ms(median(floor))}, one bare commit`,
    ratio <= 1.2,
  );
}

const MINUTES = [1, 2, 3, 4];

/**
 * The players share the connections, as behind a proxy. Latency counts from
 * when a request was due, so a backlog is not hidden.
 */
export async function crowd(rig) {
  const players = await expertPlayers(rig, 300);
  const latencies = [];
  const from = performance.now() + 500;
  const memory = MINUTES.map(async (minute) => {
    await sleep(minute * 60_000);
    return residentMb(rig.game.pid);
  });
  const shares = Map.groupBy(players.entries(), ([i]) => i % CONNECTIONS);
  await Promise.all([...shares.values()].map(async (share) => {
    const link = await connect(rig.game.url);
    for (let round = 0; round < MINUTES.length * 180; round++) {
      for (const [i, { id, cookie, next, posts }] of share) {
        const due = from + (round + i / players.length) * 1000 / 3;
        await sleep(due - performance.now());
        const lateMs = Math.max(0, performance.now() - due);
        link.become(cookie);
        latencies.push(
          lateMs +
            await timedMs(() =>
              (round + i) % 3
                ? link.post(`/games/${id}/moves`, next())
                : link.get(`/games/${id}/clock?seen=${posts() + 1}`)
            ),
        );
      }
    }
    link.close();
  }));
  let [sent, kept] = [0, 0];
  for (const { id, posts } of players) {
    sent += posts();
    kept += (await rig.stored.game(id)).game.moves - 1;
  }
  const [p99, mb] = [quantile(latencies, 0.99), await Promise.all(memory)];
  row(
    "300 players at 2 moves and 1 poll a second",
    `p99 ${ms(p99)}; ${kept} of ${sent} moves stored`,
    "p99 ≤ 100 ms, nothing lost",
    "",
    p99 <= 100 && kept === sent,
  );
  row(
    "Their memory after each of four minutes",
    `${mb.map(Math.round).join(", ")} MB`,
    "level within 10%",
    "",
    Math.max(...mb) <= 1.1 * Math.min(...mb),
  );
}
