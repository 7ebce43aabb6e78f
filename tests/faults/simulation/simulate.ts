import { expect } from "vitest";
import { seeded } from "../../support/random.ts";
import { storedIn } from "../../support/stored.ts";
import { range, records, storedRows, timedMoves } from "../playing.ts";
import { dump } from "../tapped-kv.ts";
import { pick, postOf, SETUPS } from "./choices.ts";
import { Cluster, FAULTS, PASSING_FAULTS } from "./cluster.ts";
import { Model } from "./model.ts";

const TABS = ["script", "script", "form", "keyless"];
const KEPT_SENDERS = 8;
const MOST_POSTS_A_GAME = 60;

/** One player's games under faults, each checked against the model. */
export async function simulate(seed, games, count) {
  const kv = await Deno.openKv(":memory:");
  try {
    const random = seeded(seed);
    const cluster = new Cluster(kv, random, count);
    await cluster.start();
    const player = cluster.instances[0].player();
    await player.get("/help");
    const played = [];
    for (const _ of range(games)) {
      // A day apart, so that each daily game is a new one.
      cluster.now = (Math.floor(cluster.now / 86_400_000) + 1.25) * 86_400_000;
      const game = new Game(cluster, player, pick(random, SETUPS));
      await game.play();
      played.push(game);
      await checkRecords(kv, played);
    }
  } finally {
    kv.close();
  }
}

class Game {
  posts = 0;
  /** The posts that were played, oldest first. */
  taken = [];

  constructor(cluster, player, setup) {
    Object.assign(this, { cluster, player, setup, random: cluster.random });
    this.stored = storedIn(cluster.kv, () => cluster.now);
  }

  async play() {
    const { cluster, random } = this;
    await this.start();
    const { model } = this;
    while (!model.ended && this.posts < MOST_POSTS_A_GAME) {
      cluster.now += random(25) === 0 ? random(60_000) : random(1500);
      if (random(8) === 0) await this.sendAgain();
      else await this.post(random(2) === 0 ? pick(random, FAULTS) : undefined);
      if (random(3) === 0) await cluster.landStray();
      await this.checkPage();
    }
    await this.deliver({ fields: { command: "end" } });
    while (cluster.strays.length > 0) await cluster.landStray();
    await this.checkPage();
    expect(await timedMoves(cluster.kv, this.id, cluster.now))
      .toEqual(model.log);
    if (this.table && model.status === "won" && !model.arcade) {
      await this.sendThrough(`/games/${this.id}/score`, { name: "Ada" });
    }
    cluster.count(`${model.arcade ? "arcade" : "classic"} ${model.status}`);
    if (model.clockMs === model.limitMs) cluster.count("out of time");
    cluster.count("moves", model.log.length);
  }

  get table() {
    const { layout, arcade, pauses } = this.model;
    return layout && (arcade || pauses === 0) ? this.setup.table : undefined;
  }

  sendThrough(path, fields) {
    const fault = pick(this.random, [undefined, ...PASSING_FAULTS]);
    const request = (tab) => tab.post(path, fields);
    return this.cluster.send(this.player, request, { fault });
  }

  async start() {
    const { path = "/games", fields, rules } = this.setup;
    const { reply, now } = await this.sendThrough(path, fields);
    this.id = reply.location.split("/").at(-1);
    this.model = new Model(rules, now);
    const { start } = (await this.stored.game(this.id)).game.options;
    if (start === undefined) return;
    await this.apply({ fields: { cell: this.model.cells[start] } }, now);
  }

  /** A new post from a tab that is not waiting for an answer. */
  async post(fault, waiting = []) {
    const { random } = this;
    const tab = pick(random, range(4).filter((t) => !waiting.includes(t)));
    const n = ++this.posts;
    const key = { script: `tab${tab}-${n}`, form: `form${n}` }[TABS[tab]];
    const post = {
      fields: { ...postOf(random, this.model), ...key && { key } },
      sender: TABS[tab] === "script" ? tab : `post ${n}`,
    };
    const others = async (most) => {
      for (const _ of range(random(most + 1))) {
        this.cluster.now += random(50);
        await this.post(undefined, [tab]);
      }
    };
    if (await this.deliver(post, fault, others) || !key) return;
    // No answer came, so the tab sends the identical post again.
    await others(2);
    if (random(2) === 0) await this.cluster.landStray();
    await this.deliver(post);
  }

  /** An old post arrives once more, while the game still knows its sender. */
  async sendAgain() {
    const senders = new Set(this.taken.map((p) => p.sender).reverse());
    const known = [...senders].slice(0, KEPT_SENDERS);
    const post = pick(
      this.random,
      this.taken.filter((p) => p.fields.key && known.includes(p.sender)),
    );
    if (!post) return;
    this.cluster.count("old posts sent again");
    await this.deliver(post);
  }

  async deliver(post, fault?, meanwhile?) {
    const headers = this.random(2) === 0 ? { "HX-Request": "true" } : {};
    const { reply, now } = await this.cluster.send(
      this.player,
      (tab) => tab.post(`/games/${this.id}/moves`, post.fields, headers),
      { fault, meanwhile, landed: (now) => this.apply(post, now) },
    );
    // An answer is a promise, whether or not a commit was seen.
    if (reply) await this.apply(post, now);
    return reply;
  }

  /** Plays a post on the model: once, however often KV or the player sees it. */
  async apply(post, now) {
    const { model } = this;
    const { command, cell, tool = "open" } = post.fields;
    model.look(now);
    if (this.taken.includes(post)) return;
    const isDealt = !model.layout &&
      (await this.stored.game(this.id)).game.field;
    const layout = isDealt && await this.stored.cells(this.id);
    const deal = (first) => {
      expect(layout.mines).toHaveLength(model.mines);
      expect(layout.mines).not.toContain(first);
      return layout;
    };
    const before = model.log.length;
    for (const each of command?.split(";") ?? [model.click(cell, tool)]) {
      model.play(each, now, deal);
    }
    if (model.log.length > before) this.taken.push(post);
  }

  async checkPage() {
    const { model } = this;
    const { reply, now } = await this.cluster.send(
      this.player,
      (tab) => tab.get(`/games/${this.id}/clock?seen=999999`),
      { fault: pick(this.random, [undefined, undefined, ...PASSING_FAULTS]) },
    );
    model.look(now);
    const counters = {
      "clock": model.clockAt(now),
      "mines-left": model.minesLeft,
      ...model.arcade &&
        { lives: model.lives, score: model.score, detectors: model.detectors },
    };
    expect({
      status: reply.gameStatus(),
      cells: reply.all("[name=cell]").map((c) => c.getAttribute("data-state")),
      ...Object.fromEntries(
        Object.keys(counters).map((id) => [id, reply.value(id)]),
      ),
    }).toEqual({
      status: model.status,
      cells: model.cells.map((cell) => model.state(cell)),
      ...counters,
    });
  }
}

/** Every game was made once and counted once, and each table has the best. */
async function checkRecords(kv, games) {
  expect(await dump(kv, ["owned"])).toHaveLength(games.length);
  expect(await dump(kv, ["due"])).toEqual([]);
  const dealt = games.filter(({ setup, model }) => setup.table && model.layout);
  const tables = Map.groupBy(dealt, ({ setup }) => setup.table);
  const statistics = await records(kv, "stats");
  expect(statistics).toHaveLength(tables.size);
  for (const [table, begun] of tables) {
    // A classic game that was paused is practice, and counts as abandoned.
    const counted = begun.filter((game) => game.table);
    const isWon = ({ model }) => model.status === "won";
    expect(statistics.find((each) => each.table === table)).toMatchObject({
      games: begun.length,
      abandoned: begun.length - counted.length,
      wins: counted.filter(isWon).length,
    });
    const time = (game) => isWon(game) ? game.model.clockMs : 0;
    const best = counted
      .filter((game) => game.model.arcade || isWon(game))
      .sort((a, b) =>
        b.model.score - a.model.score || a.model.pauses - b.model.pauses ||
        time(a) - time(b)
      )
      .slice(0, 1);
    expect((await storedRows(kv, table)).map((row) => row.game))
      .toEqual(best.map((game) => game.id));
  }
}
