import { expect } from "vitest";
import { namesOf } from "../../support/games.ts";
import { storedIn } from "../../support/stored.ts";
import { range, timedMoves } from "../playing.ts";
import { playBurst } from "./burst.ts";
import { pick, postOf } from "./choices.ts";
import { FAULTS, PASSING_FAULTS } from "./cluster.ts";
import { Model } from "./model.ts";

const TABS = ["script", "script", "form", "keyless"];
const KEPT_SENDERS = 8;
const MOST_POSTS_A_GAME = 60;

/** One game, as its player and the model see it. */
export class Game {
  posts = 0;
  /** The posts that were played, oldest first. */
  taken = [];

  constructor(cluster, player, setup) {
    Object.assign(this, { cluster, player, setup, random: cluster.random });
    this.stored = storedIn(cluster.kv, () => cluster.now);
  }

  async play() {
    await this.start();
    while (this.goesOn) await this.step();
    await this.finish();
  }

  get goesOn() {
    return !this.model.ended && this.posts < MOST_POSTS_A_GAME;
  }

  async step() {
    const { cluster, random } = this;
    cluster.now += random(25) === 0 ? random(60_000) : random(1500);
    if (random(8) === 0) await this.sendAgain();
    else if (random(6) === 0) await playBurst(this);
    else await this.post(random(2) === 0 ? pick(random, FAULTS) : undefined);
    if (random(3) === 0) await cluster.landStray();
    await this.checkPage();
  }

  async finish() {
    const { cluster, model } = this;
    await this.deliver({ fields: { command: "end" } });
    while (cluster.strays.length > 0) await cluster.landStray();
    await this.checkPage();
    expect(await timedMoves(cluster.kv, this.id, cluster.now))
      .toEqual(model.log);
    if (this.table && model.status === "won" && !model.hasItems) {
      await this.sendThrough(`/games/${this.id}/score`, { name: "Ada" });
    }
    const mode = model.race ? "race" : this.setup.fields?.mode ?? "classic";
    if (model.round > 1) cluster.count("rewards", model.round - 1);
    cluster.count(`${mode} ${model.status}`);
    if (model.clockMs === model.limitMs) cluster.count("out of time");
    cluster.count("moves", model.log.length);
  }

  get table() {
    const { layout, hasItems, pauses } = this.model;
    return layout && (hasItems || pauses === 0) ? this.setup.table : undefined;
  }

  sendThrough(path, fields) {
    const fault = pick(this.random, [undefined, ...PASSING_FAULTS]);
    const request = (tab) => tab.post(path, fields);
    return this.cluster.send(this.player, request, { fault });
  }

  async start() {
    const { path = "/games", fields } = this.setup;
    const { reply, now } = await this.sendThrough(path, fields);
    await this.begin(reply.location.split("/").at(-1), now);
  }

  /** Takes up a game that the server made at `now`. */
  async begin(id, now) {
    this.id = id;
    this.model = new (this.setup.Model ?? Model)(this.setup.rules, now);
    const { start } = (await this.stored.game(this.id)).game.options.source;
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
    this.model.look(now);
    if (this.taken.includes(post)) return;
    if (await this.playOnModel(post.fields, now)) this.taken.push(post);
  }

  /** Gives whether the model took any move. */
  async playOnModel({ command, cell, tool = "open" }, now) {
    const { model } = this;
    const { field, variantState } = (await this.stored.game(this.id)).game;
    model.laterBoards = variantState?.later.map(({ layout, start }) => ({
      ...namesOf(layout),
      start: model.cells[start],
    }));
    const deal = (first) => {
      const layout = namesOf(variantState?.first ?? field.layout);
      expect(layout.mines).toHaveLength(model.mines);
      expect(layout.mines).not.toContain(first);
      return layout;
    };
    const before = model.log.length;
    for (const each of command?.split(";") ?? [model.click(cell, tool)]) {
      model.play(each, now, deal);
    }
    if (model.log.length === before) return false;
    if (model.status === "won") this.setup.onWin?.();
    return true;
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
      "clock": model.round && model.limitMs < Infinity
        ? model.limitMs - model.clockAt(now)
        : model.clockAt(now) + model.penaltyMs,
      ...model.round && { round: model.round },
      "mines-left": model.minesLeft,
      ...model.hasItems &&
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
