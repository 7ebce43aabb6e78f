import { expect } from "vitest";
import { range } from "../playing.ts";
import { pick } from "./choices.ts";
import { FAULTS, PASSING_FAULTS } from "./cluster.ts";
import { Game } from "./game.ts";

const RULES = { width: 9, height: 9, mines: 10, race: true };
const CLOSING_MS = 300_000;

/** Three racers whose every request may meet a fault. Gives their games. */
export async function simulateRace(cluster, host) {
  const { random } = cluster;
  /** Sends a request until it is answered, as a player who reloads does. */
  async function insist(player, request, faults = FAULTS, landed?) {
    for (;;) {
      const fault = pick(random, [undefined, ...faults]);
      const { reply } = await cluster.send(player, request, { fault, landed });
      while (cluster.strays.length > 0) await cluster.landStray();
      if (reply) return reply;
    }
  }

  const made = (tab) => tab.post("/races", { name: "racer 0" });
  const path = (await insist(host, made, PASSING_FAULTS)).location;
  const players = [host, ...range(2).map(() => cluster.instances[0].player())];
  for (const [n, player] of players.entries()) {
    await player.get("/help");
    await insist(
      player,
      (tab) => tab.post(`${path}/join`, { name: `racer ${n}` }),
    );
  }
  let startsAt;
  const started = (now) => startsAt ??= now + 5000;
  await insist(host, (tab) => tab.post(`${path}/start`), FAULTS, started);
  // Past the countdown, by every instance's clock.
  cluster.now += 16_000;

  const games = [];
  function onWin() {
    const models = games.map(({ model }) => model);
    const winners = models.filter(({ status }) => status === "won");
    const firstMs = Math.min(...winners.map(({ clockMs }) => clockMs));
    const bestMs = Math.min(
      ...winners.map(({ clockMs, penaltyMs }) => clockMs + penaltyMs),
    );
    for (const model of models) {
      model.limitMs = Math.max(firstMs + CLOSING_MS, bestMs);
    }
  }
  for (const player of players) {
    const page = await insist(player, (tab) => tab.get(path));
    const address = page.location ??
      page.find("[data-own-game]").getAttribute("href");
    const game = new Game(cluster, player, { rules: RULES, onWin });
    await game.begin(address.split("/").at(-1), startsAt);
    // A race does not wait long for a racer who has made no move.
    const [mine] = (await game.stored.cells(game.id)).mines;
    await game.deliver({ fields: { command: `flag ${mine}` } });
    games.push(game);
  }
  for (let running = games; running.length > 0;) {
    const isClosing = games.some(({ model }) => model.status === "won");
    if (isClosing && random(20) === 0) cluster.now += CLOSING_MS;
    await pick(random, running).step();
    running = games.filter((game) => game.goesOn);
  }
  for (const game of games) await game.finish();

  const page = await insist(host, (tab) => tab.get(`${path}/standings`));
  const shown = page.all("[data-rank]").map((row) => ({
    model: games[row.querySelector("bdi").textContent.at(-1)].model,
    isFinished: row.getAttribute("data-progress") === "100",
    mines: Number(row.lastElementChild.textContent),
  }));
  const order = ({ status, clockMs, penaltyMs, score }) =>
    status === "won" ? clockMs + penaltyMs : 1e9 - score;
  expect(new Set(shown.map(({ model }) => model)).size).toBe(games.length);
  // The model does not know who got to a tie first, so a tie may stand either way.
  expect(shown.map(({ model, ...row }) => ({ order: order(model), ...row })))
    .toEqual(
      shown.map(({ model }) => ({
        order: order(model),
        isFinished: model.status === "won",
        mines: model.exploded,
      })).sort((a, b) => a.order - b.order),
    );
  return games;
}
