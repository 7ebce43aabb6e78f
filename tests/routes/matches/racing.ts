import { testApp } from "../../support/app.ts";
import { attribute, handle, text } from "../support.ts";

/** A race that its host, Ada, has made and these others have joined. */
export async function newRace(names, fields = {}, services = {}) {
  const world = await testApp(services);
  const host = world.player();
  const { location: path } = await host.post("/races", {
    name: "Ada",
    ...fields,
  });
  const players = [host];
  const join = (player, name) => player.post(`${path}/join`, { name });
  for (const name of names) {
    players.push(world.player());
    await join(players.at(-1), name);
  }
  /** A racer's game, reached as the race's page offers it. */
  async function gameOf(player, at = path) {
    const page = await player.get(at);
    const address = page.location ??
      attribute(page, "a[data-own-game]", "href");
    return handle(world, player, address.split("/").at(-1));
  }
  return {
    ...world,
    world,
    path,
    host,
    players,
    join,
    gameOf,
    /** Starts the countdown, waits for it, and gives everyone's game. */
    async run(at = path) {
      await host.post(`${at}/start`);
      world.clock.now += 5000;
      const games = [];
      for (const player of players) games.push(await gameOf(player, at));
      return games;
    },
    standings: async (player = host) =>
      standingsIn(await player.get(`${path}/standings`)),
  };
}

export const standingsIn = (reply) =>
  reply.all("[data-rank]").map((row) =>
    `${text(row.querySelector("bdi"))} ${row.getAttribute("data-progress")}`
  );

/** The statuses that a player gets for every way to a game's layout. */
export async function waysTo(player, { id, path }) {
  await player.get("/");
  const replies = await Promise.all([
    ...["/replay", "/replay?move=999", "/board.txt", "/board.mbf"]
      .map((part) => player.get(path + part)),
    player.submit("/games", { retry: id }),
    player.submit("/games", { retry: id, move: 2 }),
  ]);
  return [...new Set(replies.map(({ status }) => status))];
}

/** Makes the least move there is, which shows that the racer is at their board. */
export async function showUp(game) {
  const [mine] = (await game.cells()).mines;
  await game.move(`flag ${mine}; unmark ${mine}`);
}

export const stateOf = async (player, path) =>
  text((await player.get(path)).find("#state"));
export const newsOf = (reply) => text(reply.find("#race-news"));
