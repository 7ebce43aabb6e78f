// A tab that posts each batch at once, with those before it. Its posts and their
// replies arrive in any order, twice, or not at all.
import { expect } from "vitest";
import { HTMX } from "../../routes/support.ts";
import { range } from "../playing.ts";
import { command, pick } from "./choices.ts";
import { FAULTS } from "./cluster.ts";

export const REORDERINGS = ["overtaken posts", "overtaken replies"];

function shuffled(random, list) {
  const left = [...list];
  return list.map(() => left.splice(random(left.length), 1)[0]);
}

const cellsIn = (reply) =>
  Object.fromEntries(
    reply.all("[name=cell]").map((c) => [c.id, c.getAttribute("data-state")]),
  );

export async function playBurst(game) {
  const { cluster, random, model, player, id } = game;
  const sender = `burst${++game.posts}`;
  const batches = range(2 + random(4)).map(() =>
    range(1 + random(2)).map(() => command(random, model)).join(";")
  );
  const { reply: loaded } = await cluster.send(
    player,
    (tab) => tab.get(`/games/${id}/clock?seen=999999`),
  );
  const page = { answered: 0, version: loaded.seen(), cells: cellsIn(loaded) };
  // The model does not know that a move made on an earlier board is refused.
  const seen = model.round ? "" : page.version;
  let playedUpTo = 0;

  async function apply(count, now) {
    const commands = batches.slice(playedUpTo, count).join(";");
    model.look(now);
    if (!commands || !await game.playOnModel({ command: commands }, now)) {
      return;
    }
    playedUpTo = count;
    game.taken.push({ sender, fields: {} });
  }

  async function deliver(count, fault?) {
    const fields = {
      key: `${sender}-${count}`,
      command: batches[count - 1],
      earlier: JSON.stringify(batches.slice(0, count - 1)),
      seen,
    };
    const { reply, now } = await cluster.send(
      player,
      (tab) => tab.post(`/games/${id}/moves`, fields, HTMX),
      { fault, landed: (now) => apply(count, now) },
    );
    if (!reply) return [];
    expect(reply.status).toBe(count < playedUpTo ? 204 : 200);
    if (reply.status === 204) {
      cluster.count("overtaken posts");
      return [];
    }
    await apply(count, now);
    expect(reply.all("#news p")).toHaveLength(count);
    return [{ count, reply }];
  }

  const counts = range(batches.length).map((i) => i + 1);
  const replies = [];
  for (const count of shuffled(random, [...counts, pick(random, counts)])) {
    cluster.now += random(100);
    const fault = random(3) === 0 ? pick(random, FAULTS) : undefined;
    replies.push(...await deliver(count, fault));
    if (random(6) === 0) await game.post();
  }
  const [last] = await deliver(batches.length);

  for (const { count, reply } of [...shuffled(random, replies), last]) {
    if (count < page.answered) cluster.count("overtaken replies");
    if (count <= page.answered) continue;
    page.answered = count;
    if (reply.seen() < page.version) continue;
    page.version = reply.seen();
    const isWhole = reply.find("#board tbody") !== null;
    page.cells = { ...!isWhole && page.cells, ...cellsIn(reply) };
  }
  // Otherwise another tab or the clock has changed the game since, and a poll follows.
  if (page.version !== last.reply.seen()) return;
  expect(Object.values(page.cells))
    .toEqual(model.cells.map((cell) => model.state(cell)));
}
