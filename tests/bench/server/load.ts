import { median, ms, quantile, row } from "../report.ts";
import { connect, timedMs } from "./connection.ts";
import { expertPlayer, residentMb } from "./rig.ts";

const POSTS = 200;

const sleep = (ms) => new Promise((go) => setTimeout(go, ms));

async function expertPlayers(rig, count) {
  const players = [];
  while (players.length < count) players.push(await expertPlayer(rig));
  return players;
}

async function movesPerSecond(rig, server) {
  const players = await expertPlayers(rig, 32);
  const from = performance.now();
  await Promise.all(players.map(async ({ id, cookie, next }) => {
    const link = await connect(server.url, cookie);
    for (let i = 0; i < POSTS; i++) {
      await link.post(`/games/${id}/moves`, next());
    }
    link.close();
  }));
  return 32 * POSTS * 1000 / (performance.now() - from);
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
    "Moves a second, 32 connections, file KV",
    `${rate.toFixed(0)} (${(rate / floor).toFixed(2)} ×)`,
    "≥ 0.7 ×",
    `${floor.toFixed(0)}, the bare server`,
    rate / floor >= 0.7,
  );
}

/** Latency counts from when a request was due, so a backlog is not hidden. */
async function crowdOn(rig, server) {
  const players = await expertPlayers(rig, 300);
  const latencies = [];
  const from = performance.now() + 500;
  async function every(gapMs, offset, cookie, request) {
    const link = await connect(server.url, cookie);
    for (let due = offset * gapMs; due < 60_000; due += gapMs) {
      await sleep(from + due - performance.now());
      const lateMs = Math.max(0, performance.now() - from - due);
      latencies.push(lateMs + await timedMs(() => request(link)));
    }
    link.close();
  }
  const memory = [20, 40, 60].map(async (second) => {
    await sleep(second * 1000);
    return residentMb(server.pid);
  });
  await Promise.all(players.flatMap(({ id, cookie, next, posts }, i) => [
    every(
      500,
      i / 300,
      cookie,
      (link) => link.post(`/games/${id}/moves`, next()),
    ),
    // Half a step from the player's moves, so that `seen` is current.
    every(
      1000,
      (i / 600 + 0.25) % 1,
      cookie,
      (link) => link.get(`/games/${id}/clock?seen=${posts() + 1}`),
    ),
  ]));
  return {
    players,
    p99: quantile(latencies, 0.99),
    memory: await Promise.all(memory),
  };
}

export async function crowd(rig) {
  const ours = await crowdOn(rig, rig.game);
  let [sent, kept] = [0, 0];
  for (const { id, posts } of ours.players) {
    sent += posts();
    kept += (await rig.stored.game(id)).game.moves - 1;
  }
  const bare = await crowdOn(rig, rig.bare);
  const words = ({ p99, memory }) =>
    `p99 ${ms(p99)}; ${
      memory.map((mb) => mb.toFixed(0)).join(", ")
    } MB at 20, 40, 60 s`;
  row(
    "300 players at 2 moves and 1 poll a second, for a minute",
    `${words(ours)}; ${kept} of ${sent} moves stored`,
    "p99 ≤ 100 ms, memory flat (≤ 1.1 × from 20 s), nothing lost",
    words(bare),
    ours.p99 <= 100 && kept === sent && ours.memory[2] <= 1.1 * ours.memory[0],
  );
}
